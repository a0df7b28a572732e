import { isTutorial } from '@deadhead/sim/queries';
import {
  memo,
  useDeferredValue,
  useEffect,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { Route, Switch } from 'wouter';
import type { Session } from '../engine/session.ts';
import { ContractsScreen } from '../features/contracts/ContractsScreen.tsx';
import { Bridge } from './bridge/Bridge.tsx';
import { CallBanner } from '../features/calls/CallRow.tsx';
import { usePointsBadge } from '../features/pilots/usePointsBadge.ts';
import { FleetLookProvider } from '../game/FleetLookProvider.tsx';
import { SessionContext } from '../game/hooks.ts';
import { getKeptLoads } from '../game/kept-loads.ts';
import { AppFrame, HashRouter } from '../ui/index.ts';
import { LateFallback } from './late/LateFallback.tsx';
import { useLateChunk } from './late/load-late.ts';

const LOGBOOK_PREFETCH_DELAY_MS = 1000;

/** The tabs and their screens, for the company or for a scenario. */
export function Screens(
  frame: Pick<ComponentProps<typeof AppFrame>, 'header' | 'footer' | 'tabHrefs'>,
): ReactNode {
  const { late } = useLateChunk();
  return (
    <AppFrame {...frame} badges={{ pilots: usePointsBadge() }} notice={<CallBanner />}>
      <Switch>
        <Route path="/" component={Bridge} />
        <Route path="/contracts" component={ContractsScreen} />
        <Route component={late?.LateRoutes ?? LateFallback} />
      </Switch>
    </AppFrame>
  );
}

/**
 * The UI of an open company. Memoized, so that navigation re-renders only the components that read
 * the URL.
 */
export const Play = memo(function Play({ session }: { session: Session }): ReactNode {
  const { late } = useLateChunk();
  // Only a new company's screens are shown before the late chunk has loaded.
  const [isNewCompany] = useState(() => isTutorial(session.getGame()));
  return late || isNewCompany ? <CompanyScreens session={session} /> : <LateFallback />;
});

function CompanyScreens({ session }: { session: Session }): ReactNode {
  const { late } = useLateChunk();
  // The screens are deferred until the away report has painted, unless the URL opens a sheet that
  // must be under it.
  const showsScreens = useDeferredValue(true, !session.getAway() || location.hash.includes('?'));

  // Restores kept loads at startup, so that their contracts are held from pilots on every screen.
  useEffect(() => void getKeptLoads(session), [session]);

  // Prefetches the logbook, which takes too long to read when its screen opens.
  useEffect(() => {
    const timer = setTimeout(
      () => session.readLogbook().catch(reportError),
      LOGBOOK_PREFETCH_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [session]);

  return (
    <SessionContext value={session}>
      <FleetLookProvider>
        <HashRouter>
          {showsScreens && <Screens />}
          {late && <late.Overlays />}
        </HashRouter>
      </FleetLookProvider>
    </SessionContext>
  );
}
