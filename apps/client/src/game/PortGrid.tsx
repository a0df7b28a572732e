import type { ReactNode, Ref } from 'react';
import { Orbit } from 'lucide-react';
import { Planet } from '../art/Planet.tsx';
import styles from './PortGrid.module.css';

/** A grid for a dozen ports. Each child is a link or a button that holds a `PortTile`. */
export function PortGrid({
  label,
  isCompact,
  ref,
  children,
}: {
  label: string;
  /** If true, a phone fits five or six tiles in a row, and not three or four. */
  isCompact?: boolean;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      ref={ref}
      tabIndex={ref ? -1 : undefined}
      role="group"
      aria-label={label}
      className={styles.grid}
      data-compact={isCompact || undefined}
    >
      {children}
    </div>
  );
}

/** An empty `portId` stands for every port. */
export function PortTile({
  portId,
  name,
  detail,
}: {
  portId: string;
  name: string;
  detail?: string | undefined;
}): ReactNode {
  return (
    <>
      {portId ? <Planet portId={portId} size={40} /> : <Orbit aria-hidden strokeWidth={1.25} />}
      <span>{name}</span> {detail && <small>{detail}</small>}
    </>
  );
}
