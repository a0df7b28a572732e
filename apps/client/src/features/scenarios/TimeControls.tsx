import { scenariosText } from '@deadhead/content/scenarios';
import { isFinished } from '@deadhead/sim/scenarios';
import {
  ChevronsRight,
  FastForward,
  Flag,
  Medal,
  Pause,
  Play,
  Redo2,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { ScenarioSession } from '../../engine/scenario-session.ts';
import { links } from '../../game/links.ts';
import { Button, IconButton, navigate, showToast } from '../../ui/index.ts';
import { useScenarioView } from './hooks.ts';
import styles from './scenarios.module.css';

const text = scenariosText.play;

/** Unlike `Button`, it accepts quick repeated taps: each runs the clock further. */
function TimeButton({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => unknown;
}): ReactNode {
  return (
    <button type="button" className={styles.timeButton} onClick={onClick}>
      <Icon aria-hidden size={16} />
      {label}
    </button>
  );
}

export function TimeControls({ session }: { session: ScenarioSession }): ReactNode {
  const { run, isRunning } = useScenarioView(session);

  useEffect(
    () =>
      session.onStop((reason) => {
        if (reason === 'end') navigate(links.scenarioResult);
        else if (reason !== 'hour') showToast(text.stops[reason]);
      }),
    [session],
  );

  /** A long span is watched on the orrery. An hour runs in place, as when waiting for a board. */
  function runOnBridge(span: 'next' | 'end'): Promise<void> {
    navigate(links.bridge);
    return session.runTime(span);
  }

  return (
    <section
      aria-label={text.controls}
      className={styles.controls}
      data-running={isRunning || undefined}
    >
      <IconButton
        icon={Undo2}
        label={text.undo}
        onClick={() => void session.undo()}
        disabledReason={!isRunning && run.moveCount === 0 && text.nothingToUndo}
      />
      <IconButton
        icon={Redo2}
        label={text.redo}
        onClick={() => void session.redo()}
        disabledReason={(isRunning || run.moveCount === run.moves.length) && text.nothingToRedo}
      />
      {isFinished(run) ? (
        <Button variant="primary" icon={Medal} href={links.scenarioResult}>
          {text.result}
        </Button>
      ) : (
        <>
          <TimeButton icon={Play} label={text.hour} onClick={() => session.runTime('hour')} />
          <TimeButton
            icon={isRunning ? Pause : FastForward}
            label={isRunning ? text.pause : text.next}
            onClick={isRunning ? session.pause : () => runOnBridge('next')}
          />
          <TimeButton
            icon={isRunning ? ChevronsRight : Flag}
            label={isRunning ? text.skip : text.end}
            onClick={isRunning ? session.skip : () => runOnBridge('end')}
          />
        </>
      )}
    </section>
  );
}
