import { countStagesBuilt, getPortState } from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Flyby } from '../../art/Flyby.tsx';
import { Hangar } from '../../art/Hangar.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import styles from './fleet.module.css';

/** The ship near its destination if in flight, otherwise in a hangar at its port. */
export function ShipPicture({ game, ship }: { game: Game; ship: Ship }): ReactNode {
  const { trip, portId, modelId } = ship;
  const { bays } = getPortState(game, portId);
  return (
    <div className={styles.picture}>
      {trip ? (
        <Flyby portId={trip.toId} modelId={modelId} shipId={ship.id} />
      ) : (
        <>
          <div className={styles.outside}>
            <PortScene portId={portId} stage={countStagesBuilt(game, portId)} bays={bays} />
          </div>
          <Hangar modelId={modelId} shipId={ship.id} />
        </>
      )}
    </div>
  );
}
