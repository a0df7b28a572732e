import { scenariosText } from '@deadhead/content/scenarios';
import { findHint, getElapsedMs, getMedalProgress } from '@deadhead/sim/scenarios';
import type { Hint } from '@deadhead/sim/scenarios';
import { ChevronRight, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MedalArt } from '../../art/MedalArt.tsx';
import type { ScenarioSession, ScenarioView } from '../../engine/scenario-session.ts';
import { formatDuration, formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import {
  Button,
  IconButton,
  Link,
  navigate,
  Sheet,
  Stack,
  Text,
  usePath,
  useSheet,
} from '../../ui/index.ts';
import { formatGoal, formatNextMedal, formatScore, formatScoreLabel } from './format.ts';
import { GoalCard } from './GoalCard.tsx';
import { useScenarioView, useScore } from './hooks.ts';
import { RestartSheet } from './RestartSheet.tsx';
import styles from './scenarios.module.css';

const text = scenariosText.play;

function getHintHref({ screen }: Hint): string | undefined {
  if (screen === 'newLine') return links.newLine();
  if (screen === 'charters') return links.charterView('offers');
  return screen === 'heldCharters' ? links.charterView('held') : screen && links[screen];
}

function HintBar({ view: { run, position } }: { view: ScenarioView }): ReactNode {
  const path = usePath();
  const hint = findHint(run.setup, position.game);
  if (!hint) return null;
  const href = getHintHref(hint);
  return (
    <div aria-live="polite">
      {href && href.split('?')[0] !== path ? (
        <Link href={href} className={styles.hint}>
          {hint.text}
          <ChevronRight aria-hidden size={20} />
        </Link>
      ) : (
        <p className={styles.hint}>{hint.text}</p>
      )}
    </div>
  );
}

/** The score, the next medal, the time left and the current hint. A tap opens the brief. */
export function GoalBar({ session }: { session: ScenarioSession }): ReactNode {
  const view = useScenarioView(session);
  const score = useScore(view);
  const briefSheet = useSheet('brief');
  const restartSheet = useSheet('restart');
  const { setup } = view.run;
  const { scenario } = setup;
  const remainingMs = setup.durationMs - getElapsedMs(setup, view.position);

  async function restartRun(): Promise<void> {
    await session.restart();
    briefSheet.close();
    navigate(links.bridge);
  }

  return (
    <aside aria-label={text.region} className={styles.goalBar}>
      <div className={styles.goalRow}>
        <IconButton icon={X} label={text.leave} href={links.scenarios} />
        <button type="button" className={styles.goal} onClick={() => briefSheet.open()}>
          <span className="visually-hidden">{formatGoal(setup)}</span>
          <MedalArt medal={score.medal} size={30} />
          <span>
            <b>{formatScore(scenario, score)}</b> {formatScoreLabel(setup)}{' '}
            <small>{formatNextMedal(scenario, score) ?? text.goldReached}</small>
          </span>{' '}
          <span className={styles.timeLeft}>
            {remainingMs > 0
              ? formatMessage(text.left, { time: formatDuration(remainingMs) })
              : text.over}
          </span>
        </button>
      </div>
      <div aria-hidden className={styles.progress}>
        <span style={{ scale: `${getMedalProgress(scenario, score)} 1` }} />
      </div>
      {remainingMs > 0 && <HintBar view={view} />}
      {briefSheet.isOpen && (
        <Sheet title={scenario.title} onClose={briefSheet.close}>
          <Stack gap="md">
            <Text>{scenario.brief}</Text>
            <GoalCard setup={setup} />
            <Text size="sm" tone="muted">
              {text.controlsHelp}
            </Text>
            <Button icon={RotateCcw} onClick={() => restartSheet.open()}>
              {scenariosText.brief.restart}
            </Button>
          </Stack>
        </Sheet>
      )}
      {restartSheet.isOpen && <RestartSheet onConfirm={restartRun} onClose={restartSheet.close} />}
    </aside>
  );
}
