import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { FirstRun } from '../first-run/FirstRun.tsx';
import { isAccountPath, isScenarioLocation } from '../../game/links.ts';
import { usePath, useScope } from '../../ui/location.ts';
import { Splash } from './StatusPage.tsx';
import { loadGame, type GameModule } from './load-game.ts';
import { LOAD_TIMEOUT_MS } from './load-timeout.ts';
import { LoadFailure } from './LoadFailure.tsx';

interface AppProps {
  isNew: boolean;
  /** The name that the prerendered first screen suggests, if that is being hydrated. */
  prerenderedName?: string;
}

const subscribeToNothing = (): (() => void) => () => undefined;

/** The root of the entry chunk: it shows the first screen while the game chunk loads. */
export function App({ isNew, prerenderedName }: AppProps): ReactNode {
  const [game, setGame] = useState<GameModule>();
  const [hasTimedOut, setHasTimedOut] = useState(false);
  const { showBoundary } = useErrorBoundary();
  const isVacant = useSyncExternalStore(
    game?.host.subscribe ?? subscribeToNothing,
    () => (game ? game.host.getStatus().phase.name === 'vacant' : isNew),
    () => true,
  );
  const path = usePath();
  const needsCompany = !isScenarioLocation(useScope(), path) && !isAccountPath(path);

  useEffect(() => {
    loadGame().then(setGame, showBoundary);
    const timer = setTimeout(() => setHasTimedOut(true), LOAD_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [showBoundary]);

  if (hasTimedOut && !game) return <LoadFailure />;
  if (isVacant && needsCompany) return <FirstRun initialName={prerenderedName} />;
  return game ? <game.Shell host={game.host} /> : <Splash />;
}
