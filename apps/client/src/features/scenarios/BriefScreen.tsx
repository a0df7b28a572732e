import { scenariosText } from '@deadhead/content/scenarios';
import { createResultToken, createRun, RESULT_ROUTE } from '@deadhead/sim/scenarios';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import { Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { MedalArt } from '../../art/MedalArt.tsx';
import { PortScene } from '../../art/PortScene.tsx';
import type { ScenarioRecord } from '../../engine/scenario-records.ts';
import { parseMoves, storeRun } from '../../engine/scenario-store.ts';
import { formatDuration, formatMessage, formatNumber } from '../../format/index.ts';
import { useHost } from '../../game/host-context.ts';
import { links } from '../../game/links.ts';
import { Button, Card, navigate, Row, Screen, Stats, Text, useSheet } from '../../ui/index.ts';
import { formatMedal, formatScore, toMedal } from './format.ts';
import { GoalCard } from './GoalCard.tsx';
import { showStorageError, useRecords } from './hooks.ts';
import { readPlayerName } from './player-name.ts';
import { RestartSheet } from './RestartSheet.tsx';
import styles from './scenarios.module.css';

const text = scenariosText.brief;

function BestRow({
  setup,
  best,
}: {
  setup: ScenarioSetup;
  best: NonNullable<ScenarioRecord['best']>;
}): ReactNode {
  const medal = toMedal(best.medalRank);

  async function openReplay(): Promise<void> {
    const { moves } = createRun(setup, parseMoves(best.movesJson));
    navigate(`${RESULT_ROUTE}/${await createResultToken(setup, moves, readPlayerName(setup))}`);
  }

  return (
    <Row
      art={<MedalArt medal={medal} size={40} />}
      eyebrow={text.bestResult}
      title={formatScore(setup.scenario, best)}
      subtitle={formatMedal(medal)}
      // Under other rules the medal is kept, but its moves would give another score.
      onClick={best.rulesVersion === setup.rulesVersion ? openReplay : undefined}
    />
  );
}

export function BriefScreen({ setup }: { setup: ScenarioSetup }): ReactNode {
  const { database } = useHost();
  const records = useRecords();
  const restartSheet = useSheet('restart');
  if (!records) return null;

  const { scenario, game, durationMs } = setup;
  const { id, offers, company } = scenario;
  const { best, run } = records.find(({ scenarioId }) => scenarioId === id) ?? {};
  const hasRun = !!run && run.moveCount > 0;

  async function restartRun(): Promise<void> {
    await storeRun(database, createRun(setup)).then(() => {
      restartSheet.close();
      navigate(links.playScenario(id));
    }, showStorageError);
  }

  const resumeButton = (
    <Button
      block
      variant={run?.isFinished ? 'quiet' : 'primary'}
      icon={Play}
      href={links.playScenario(id)}
    >
      {hasRun ? text.resume : text.start}
    </Button>
  );
  const restartButton = (
    <Button
      block
      variant={run?.isFinished ? 'primary' : 'quiet'}
      icon={RotateCcw}
      onClick={run?.isFinished ? restartRun : () => restartSheet.open()}
    >
      {text.restart}
    </Button>
  );
  return (
    <Screen
      title={scenario.title}
      eyebrow={scenariosText.difficulties[scenario.difficulty - 1]}
      backHref={links.scenarios}
      dock={
        hasRun ? (
          <div className={styles.pair}>
            {run.isFinished ? resumeButton : restartButton}
            {run.isFinished ? restartButton : resumeButton}
          </div>
        ) : (
          resumeButton
        )
      }
    >
      <div className={styles.scene}>
        <PortScene portId={scenario.portId} stage={2} bays={4} />
      </div>
      <Text>{scenario.brief}</Text>
      <GoalCard setup={setup} />
      {best && <BestRow setup={setup} best={best} />}
      <Card>
        <Stats
          items={[
            { label: text.time, value: formatDuration(durationMs) },
            { label: text.ships, value: formatNumber(game.state.ships.length) },
            {
              label: text.charters,
              value: formatMessage(
                company.charterSlots < offers.length ? text.slots : text.offers,
                {
                  slots: company.charterSlots,
                  offers: offers.length,
                },
              ),
            },
          ]}
        />
      </Card>
      {restartSheet.isOpen && <RestartSheet onConfirm={restartRun} onClose={restartSheet.close} />}
    </Screen>
  );
}
