import { useEffect, type ReactNode } from 'react';
import type { ScenarioSession } from '../../engine/scenario-session.ts';
import { FleetLookProvider } from '../../game/FleetLookProvider.tsx';
import { SessionContext } from '../../game/hooks.ts';
import { ClockContext } from '../../ui/index.ts';

/** Gives the game's components a scenario's state and clock in place of the company's. */
export function ScenarioProvider({
  session,
  children,
}: {
  session: ScenarioSession;
  children: ReactNode;
}): ReactNode {
  // Stops the clock on unmount.
  useEffect(() => () => void session.pause(), [session]);
  return (
    <SessionContext value={session}>
      <ClockContext value={session}>
        <FleetLookProvider>{children}</FleetLookProvider>
      </ClockContext>
    </SessionContext>
  );
}
