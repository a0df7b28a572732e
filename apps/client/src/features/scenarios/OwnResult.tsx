import { scenarios, scenariosText } from '@deadhead/content/scenarios';
import { getScore, isFinished } from '@deadhead/sim/scenarios';
import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { MedalArt } from '../../art/MedalArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import type { ScenarioSession } from '../../engine/scenario-session.ts';
import { formatMessage } from '../../format/index.ts';
import { playFeedback } from '../../game/feedback.ts';
import { links } from '../../game/links.ts';
import { Button, Notice, Row } from '../../ui/index.ts';
import { formatNextMedal, formatScore } from './format.ts';
import { useScenarioView } from './hooks.ts';
import { ResultScreen } from './ResultScreen.tsx';
import { readRival } from './rival.ts';

const text = scenariosText.result;

function FinishedRun({ session }: { session: ScenarioSession }): ReactNode {
  const { setup, position } = session.getView().run;
  const { scenario } = setup;
  const [score] = useState(() => getScore(scenario, position.entries));
  const nextMedal = formatNextMedal(scenario, score);
  const rival = readRival(setup);
  const nextScenario = scenarios.includes(scenario)
    ? scenarios[scenarios.indexOf(scenario) + 1]
    : undefined;

  useEffect(() => {
    if (score.medal) playFeedback('fanfare');
    return () => void session.pause();
  }, [score, session]);

  return (
    <ResultScreen
      session={session}
      eyebrow={scenario.title}
      backHref={links.bridge}
      action={
        score.medal === 'gold' ? (
          <Button block href={links.scenarios}>
            {scenariosText.allScenarios}
          </Button>
        ) : (
          <Button
            block
            variant={score.medal ? 'secondary' : 'primary'}
            icon={RotateCcw}
            onClick={session.restart}
          >
            {text.tryAgain}
          </Button>
        )
      }
    >
      {rival && (
        <Notice tone={score.sortKey > rival.sortKey ? 'good' : 'info'}>
          {formatMessage(score.sortKey > rival.sortKey ? text.beatRival : text.behindRival, {
            name: rival.name,
            score: formatScore(scenario, rival),
          })}
        </Notice>
      )}
      {nextMedal && (
        <Row
          art={<MedalArt medal={null} size={40} />}
          title={nextMedal}
          subtitle={text.goBack}
          href={links.bridge}
        />
      )}
      {score.medal && nextScenario && (
        <Row
          art={<Planet portId={nextScenario.portId} size={40} />}
          title={formatMessage(text.nextScenario, { title: nextScenario.title })}
          subtitle={nextScenario.summary}
          href={links.scenario(nextScenario.id)}
        />
      )}
    </ResultScreen>
  );
}

/** The result of the player's run. It returns to the Bridge while the run is unfinished. */
export function OwnResult({ session }: { session: ScenarioSession }): ReactNode {
  const { run } = useScenarioView(session);
  return isFinished(run) ? (
    <FinishedRun session={session} />
  ) : (
    <Redirect to={links.bridge} replace />
  );
}
