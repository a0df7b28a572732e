import { shellText } from '@deadhead/content';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { formatPercent } from '../../format/index.ts';
import { overlayStack, Gauge } from '../../ui/index.ts';
import { moveToastsToTop } from '../../ui/modal.ts';
import { useStatus } from '../../game/host-context.ts';
import styles from './Shell.module.css';

const QUIET_MS = 500;

function Indicator({ fraction }: { fraction: number }): ReactNode {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    // On opening, no screen has yet put the layer on the page.
    moveToastsToTop();
    const timer = setTimeout(() => setIsSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  const label = shellText.catchingUp;
  return (
    isSlow &&
    createPortal(
      <div className={styles.catchingUp}>
        <p role="status">{label}</p>
        <Gauge bare label={label} value={fraction} max={1} valueText={formatPercent(fraction)} />
      </div>,
      overlayStack,
    )
  );
}

/** Shows only for a catch-up long enough to be noticed. */
export function CatchingUp(): ReactNode {
  const progress = useStatus('progress');
  return progress !== null && <Indicator fraction={progress} />;
}
