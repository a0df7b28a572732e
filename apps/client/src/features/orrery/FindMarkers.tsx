import { findsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { findNextSighting } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { FindArt } from '../../art/FindArt.tsx';
import { formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { useClockValue } from '../../ui/index.ts';
import { useAction } from '../../ui/useAction.ts';
import { getDriftPosition, toPositionStyle } from './chart.ts';
import type { Chart } from './chart.ts';
import styles from '../finds/finds.module.css';

/** The find that is in reach, as a button in the orrery's sky. */
export function FindMarkers({ game, chart }: { game: Game; chart: Chart }): ReactNode {
  const run = useRun();
  const [scoop] = useAction(() => run({ type: 'scoop' }));
  const sighting = findNextSighting(game);
  const fromMs = toDeviceTimeMs(game.state, sighting?.fromMs ?? Infinity);
  if (!useClockValue((nowMs) => nowMs >= fromMs) || !sighting) return null;
  return (
    <button
      key={sighting.find.id}
      type="button"
      className={styles.flotsam}
      style={toPositionStyle(getDriftPosition(chart, game.state.findIds.length))}
      aria-label={formatMessage(findsText.scoop, { ship: sighting.ship.name })}
      onClick={scoop}
    >
      <FindArt findId={sighting.find.id} size={36} />
      {game.state.findIds.length === 0 && <span>{findsText.nudge}</span>}
    </button>
  );
}
