import { scenariosText } from '@deadhead/content/scenarios';
import { openResultLink, toFinishedRun } from '@deadhead/sim/scenarios';
import type { OpenLinkResult, VerifiedResult } from '@deadhead/sim/scenarios';
import { noop } from 'es-toolkit';
import { BadgeCheck, Link2Off, Swords } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { createScenarioSession } from '../../engine/scenario-session.ts';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Button, EmptyState, Notice, Screen, Text } from '../../ui/index.ts';
import { catalog } from './catalog.ts';
import { formatLinkProblem } from './format.ts';
import { allowsMotion } from './hooks.ts';
import { ResultScreen } from './ResultScreen.tsx';
import { writeRival } from './rival.ts';
import { ScenarioProvider } from './ScenarioProvider.tsx';

const text = scenariosText.result;

function VerifiedReplay({ result }: { result: VerifiedResult }): ReactNode {
  const { setup, playerName } = result;
  // This session stores nothing, so opening a link changes no record.
  const [session] = useState(() =>
    createScenarioSession({
      run: toFinishedRun(result),
      store: () => Promise.resolve(),
      onWriteFailed: noop,
      isAnimated: allowsMotion,
    }),
  );
  useEffect(() => {
    if (allowsMotion()) session.replay();
  }, [session]);

  return (
    <ScenarioProvider session={session}>
      <ResultScreen
        session={session}
        eyebrow={joinFacts(playerName || text.anonymous, setup.scenario.title)}
        backHref={links.scenarios}
        playerName={playerName}
        action={
          <Button
            block
            variant="primary"
            icon={Swords}
            href={links.scenario(setup.scenario.id)}
            onClick={() => writeRival(result)}
          >
            {text.beat}
          </Button>
        }
      >
        <Notice tone="good" icon={BadgeCheck}>
          {text.verified}
        </Notice>
      </ResultScreen>
    </ScenarioProvider>
  );
}

/** `token` is untrusted. Give it a `key`, so that another token mounts a new instance. */
export function LinkedResult({ token }: { token: string }): ReactNode {
  const [opened, setOpened] = useState<OpenLinkResult>();
  const { showBoundary } = useErrorBoundary();
  useEffect(
    () => void openResultLink(token, catalog.findSetup).then(setOpened, showBoundary),
    [token, showBoundary],
  );
  if (opened?.ok) return <VerifiedReplay result={opened.result} />;

  const scenario = opened?.setup?.scenario;
  return (
    <Screen title={text.title} backHref={links.scenarios}>
      {opened ? (
        <div role="alert">
          <EmptyState
            icon={Link2Off}
            title={scenariosText.links.refused}
            action={
              <Button
                variant="primary"
                href={scenario ? links.scenario(scenario.id) : links.scenarios}
              >
                {scenario
                  ? formatMessage(scenariosText.links.playAnyway, { title: scenario.title })
                  : scenariosText.allScenarios}
              </Button>
            }
          >
            {formatLinkProblem(opened.problem)}
          </EmptyState>
        </div>
      ) : (
        <Text tone="muted">{text.checking}</Text>
      )}
    </Screen>
  );
}
