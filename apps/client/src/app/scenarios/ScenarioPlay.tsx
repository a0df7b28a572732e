import { scenariosText } from '@deadhead/content/scenarios';
import { isCommandTypeAllowed } from '@deadhead/sim/queries';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { createScenarioSession, type ScenarioSession } from '../../engine/scenario-session.ts';
import { loadRun, storeRun } from '../../engine/scenario-store.ts';
import { CallSheet } from '../../features/calls/CallSheet.tsx';
import { formatStorageError } from '../../features/saves/actions.ts';
import { GoalBar } from '../../features/scenarios/GoalBar.tsx';
import { allowsMotion, showStorageError } from '../../features/scenarios/hooks.ts';
import { OwnResult } from '../../features/scenarios/OwnResult.tsx';
import { ScenarioProvider } from '../../features/scenarios/ScenarioProvider.tsx';
import { TimeControls } from '../../features/scenarios/TimeControls.tsx';
import { useHost } from '../../game/host-context.ts';
import { links } from '../../game/links.ts';
import { Notice, Screen, showToast, usePath } from '../../ui/index.ts';
import { Screens } from '../Play.tsx';

function ScenarioScreens({ session }: { session: ScenarioSession }): ReactNode {
  const isAtResult = usePath() === links.scenarioResult;
  // Memoized, so that navigation re-renders only the components that read the URL.
  const screens = useMemo(
    () => (
      <>
        <Screens
          header={<GoalBar session={session} />}
          footer={<TimeControls session={session} />}
          // Without `dispatch`, no job on the board can be loaded.
          tabHrefs={
            isCommandTypeAllowed(session.getGame(), 'dispatch')
              ? undefined
              : { contracts: links.charters }
          }
        />
        <CallSheet />
      </>
    ),
    [session],
  );
  return isAtResult ? <OwnResult session={session} /> : screens;
}

/** Resumes the stored run of `setup` in the game's own screens. */
export function ScenarioPlay({ setup }: { setup: ScenarioSetup }): ReactNode {
  const { database } = useHost();
  const [session, setSession] = useState<ScenarioSession>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    loadRun(database, setup).then(
      ({ run, isTruncated }) => {
        if (isTruncated) showToast(scenariosText.brief.truncated, 'warning');
        setSession(
          createScenarioSession({
            run,
            store: (next) => storeRun(database, next),
            onWriteFailed: showStorageError,
            isAnimated: allowsMotion,
          }),
        );
      },
      (cause: unknown) => setError(formatStorageError(cause)),
    );
  }, [database, setup]);

  if (error)
    return (
      <Screen title={setup.scenario.title} backHref={links.scenarios}>
        <Notice tone="error">{error}</Notice>
      </Screen>
    );
  return (
    session && (
      <ScenarioProvider session={session}>
        <ScenarioScreens session={session} />
      </ScenarioProvider>
    )
  );
}
