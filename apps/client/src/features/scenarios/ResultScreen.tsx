import { scenariosText } from '@deadhead/content/scenarios';
import { assertDefined } from '@deadhead/sim';
import { getElapsedMs, getScore } from '@deadhead/sim/scenarios';
import { ChevronsRight, Play, Share } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import type { ScenarioSession, ScenarioView } from '../../engine/scenario-session.ts';
import {
  formatCredits,
  formatDuration,
  formatMessage,
  formatPercent,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { Button, Card, Cluster, Screen, Stats, Text, useSheet } from '../../ui/index.ts';
import { Orrery } from '../orrery/Orrery.tsx';
import { formatMedal, formatScore } from './format.ts';
import { useScenarioView, useScore } from './hooks.ts';
import { renderPng } from './render-png.ts';
import { ResultPicture } from './ResultPicture.tsx';
import styles from './scenarios.module.css';
import { ShareSheet } from './ShareSheet.tsx';

const text = scenariosText.result;

function Replay({ view }: { view: ScenarioView }): ReactNode {
  const { setup } = view.run;
  const score = useScore(view);
  const remainingMs = setup.durationMs - getElapsedMs(setup, view.position);
  return (
    // Inert, because the orrery's links lead to screens that a replay does not have.
    <div inert className={styles.replay}>
      <Cluster spread>
        <Text strong size="lg">
          {formatScore(setup.scenario, score)}
        </Text>
        <Text tone="muted">
          {formatMessage(scenariosText.play.left, { time: formatDuration(remainingMs) })}
        </Text>
      </Cluster>
      <Orrery game={view.position.game} />
    </div>
  );
}

interface ResultScreenProps {
  /** Its run must be finished. */
  session: ScenarioSession;
  eyebrow: ReactNode;
  backHref: string;
  /** Set for a result from a link. */
  playerName?: string;
  /** The button beside Share. */
  action: ReactNode;
  children?: ReactNode;
}

export function ResultScreen({
  session,
  eyebrow,
  backHref,
  playerName,
  action,
  children,
}: ResultScreenProps): ReactNode {
  const view = useScenarioView(session);
  const shareSheet = useSheet('share');
  const picture = useRef<SVGSVGElement>(null);
  const { run, isRunning } = view;
  const { scenario } = run.setup;
  const score = useMemo(() => getScore(scenario, run.position.entries), [scenario, run]);
  const resultPicture = useMemo(
    () => <ResultPicture ref={picture} scenario={scenario} position={run.position} score={score} />,
    [scenario, run, score],
  );

  return (
    <Screen
      title={joinFacts(formatMedal(score.medal), formatScore(scenario, score))}
      eyebrow={eyebrow}
      backHref={backHref}
      isDockBelow
      pane={
        <div className={styles.stage}>
          {resultPicture}
          {isRunning && <Replay view={view} />}
        </div>
      }
      dock={
        <div className={styles.pair}>
          <Button
            block
            variant={playerName === undefined && score.medal ? 'primary' : 'secondary'}
            icon={Share}
            onClick={() => shareSheet.open()}
          >
            {text.share}
          </Button>
          {action}
        </div>
      }
    >
      <Card>
        <Stats
          items={[
            { label: text.profit, value: formatCredits(score.profit) },
            { label: text.delivered, value: formatTonnes(score.deliveredT) },
            { label: text.empty, value: formatPercent(score.emptyLegPct / 100) },
          ]}
        />
      </Card>
      {children}
      <Button
        block
        icon={isRunning ? ChevronsRight : Play}
        onClick={isRunning ? session.skip : session.replay}
      >
        {isRunning ? scenariosText.play.skip : text.watch}
      </Button>
      {shareSheet.isOpen && (
        <ShareSheet
          {...{ run, score, playerName }}
          renderPicture={() => renderPng(assertDefined(picture.current, 'result picture'))}
          onClose={shareSheet.close}
        />
      )}
    </Screen>
  );
}
