import { plan } from '../commands/execute.ts';
import type { CommandBatch } from '../commands/execute.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { findUncrewedShip } from '../rules/pilots/roster.ts';
import { compareFitRatings, createSeatFitLookup } from './pilot-fit.ts';

function canAssign(game: Game, pilot: Pilot, ship: Ship): boolean {
  return plan(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id }).ok;
}

/** Those with no ship first, then by how they fit `ship`, then by XP. */
function sortCrewOptions<Option extends { pilot: Pilot }>(
  game: Game,
  ship: Ship,
  options: Option[],
): Option[] {
  const getSeatFit = createSeatFitLookup(game);
  return options
    .map((option) => ({ option, pilot: option.pilot, fit: getSeatFit(option.pilot, ship) }))
    .sort(
      (a, b) =>
        Number(b.pilot.shipId === null) - Number(a.pilot.shipId === null) ||
        compareFitRatings(a.fit, b.fit) ||
        b.pilot.xp - a.pilot.xp,
    )
    .map(({ option }) => option);
}

/** The pilots who can be assigned to `ship` now: those with no ship first, then by fit and XP. */
export function listAssignablePilots(game: Game, ship: Ship): Pilot[] {
  const options = game.state.pilots.flatMap((pilot) =>
    canAssign(game, pilot, ship) ? { pilot } : [],
  );
  return sortCrewOptions(game, ship, options).map(({ pilot }) => pilot);
}

/** The pilots who can take over `ship` only through a queued order, sorted as `listAssignablePilots` is. */
export function listCrewOrderOptions(
  game: Game,
  ship: Ship,
): { pilot: Pilot; waitsInPort: boolean }[] {
  const options = game.state.pilots.flatMap((pilot) => {
    const order = { kind: 'crew', pilotId: pilot.id } as const;
    const result = plan(game, { type: 'queueShipOrder', shipId: ship.id, order });
    if (!result.ok || result.quote.startsNow || result.quote.order.kind !== 'crew') return [];
    return { pilot, waitsInPort: result.quote.order.waitsInPort };
  });
  return sortCrewOptions(game, ship, options);
}

/** The ships to which `pilot` can be assigned now, uncrewed ones first. */
export function listAssignableShips(game: Game, pilot: Pilot): Ship[] {
  return game.state.ships
    .filter((ship) => canAssign(game, pilot, ship))
    .sort((a, b) => Number(a.pilotId !== null) - Number(b.pilotId !== null));
}

/** The commands that hire `candidateId`, or else the agency's pilot, at `portId` and, if `shipId` is given, put them in that ship. */
export function listHireCommands(
  game: Game,
  portId: string,
  shipId?: number,
  candidateId?: string,
): CommandBatch {
  const hire = { type: 'hire', portId, ...(candidateId && { candidateId }) } as const;
  if (shipId === undefined || findUncrewedShip(game, portId)?.id === shipId) return [hire];
  return [hire, { type: 'assign', pilotId: game.state.nextPilotId, shipId }];
}

/** The refusal, with its end time, that a flying or resting pilot causes when `pilot` is assigned. */
export function findBusyPilotRefusal(game: Game, pilot: Pilot): Refusal | undefined {
  return game.state.ships
    .map((ship) => plan(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id }))
    .flatMap((result) => (result.ok ? [] : result.refusal))
    .find((refusal) => 'untilMs' in refusal && 'pilotId' in refusal);
}
