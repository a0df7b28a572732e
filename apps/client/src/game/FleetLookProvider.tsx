import { resolveLivery } from '@deadhead/sim/queries';
import { useMemo, type ReactNode } from 'react';
import { FleetLookContext, type FleetLook } from '../art/ships/fleet-look.ts';
import { useGame } from './hooks.ts';

/** Provides the company's livery and each ship's refits to the drawings in `children`. */
export function FleetLookProvider({ children }: { children: ReactNode }): ReactNode {
  const { rules, state } = useGame();
  const { livery, pattern } = resolveLivery(rules.content, state.livery);
  // `state.ships` changes on most commits. As a string, the refits redraw ships only when they differ.
  const refitsJson = JSON.stringify(
    Object.fromEntries(state.ships.map(({ id, refits }) => [id, refits])),
  );
  const look = useMemo(
    (): FleetLook => ({
      paint: { ...livery, patternId: pattern.id },
      refitsByShipId: JSON.parse(refitsJson) as FleetLook['refitsByShipId'],
    }),
    [livery, pattern, refitsJson],
  );
  return <FleetLookContext value={look}>{children}</FleetLookContext>;
}
