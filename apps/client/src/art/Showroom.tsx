import type { ReactNode } from 'react';
import { ShipArt } from './ShipArt.tsx';
import { Starfield } from './Starfield.tsx';
import styles from './Showroom.module.css';

/** A model under the lights, for the top of a sheet. */
export function Showroom({ modelId, shipId }: { modelId: string; shipId?: number }): ReactNode {
  return (
    <div className={styles.showroom}>
      <Starfield />
      <ShipArt key={modelId} modelId={modelId} shipId={shipId} width={280} flying />
    </div>
  );
}
