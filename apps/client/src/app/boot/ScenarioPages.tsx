import { lazy, Suspense, type ReactNode } from 'react';
import { LateFallback } from '../late/LateFallback.tsx';
import { useLateChunk } from '../late/load-late.ts';
import { LoadFailure } from './LoadFailure.tsx';
import { Splash } from './StatusPage.tsx';

const Routes = lazy(() =>
  import('../scenarios/ScenarioRoutes.tsx').then(
    ({ ScenarioRoutes }) => ({ default: ScenarioRoutes }),
    () => ({ default: LoadFailure }),
  ),
);

/** Loads the scenarios' chunk. These pages need no company, and leave an open one running. */
export function ScenarioPages(): ReactNode {
  // A scenario copies and hashes the content, so that must have its prose.
  if (!useLateChunk().late) return <LateFallback />;
  return (
    <Suspense fallback={<Splash />}>
      <Routes />
    </Suspense>
  );
}
