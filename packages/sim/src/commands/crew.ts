import { findPilot, findShip, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { checkPilotIdle, checkShipIdle } from '../rules/fleet/availability.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { listCandidates, removeCandidate } from '../rules/pilots/market.ts';
import { reservePortrait } from '../rules/pilots/portraits.ts';
import { assignPilot, getRecruit, hirePilot } from '../rules/pilots/roster.ts';
import type { Recruit } from '../rules/pilots/roster.ts';
import { assertDefined } from '../utilities/assert.ts';
import { acceptFree, acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

/** Hires `candidateId` from the port's market or, if it is omitted, the agency's pilot. */
export function planHire(
  game: Game,
  { portId, candidateId }: { portId: string; candidateId?: string },
): CommandPlan<Recruit> {
  const { rules, state } = game;
  const refusal = checkHq(game, portId);
  if (refusal) return rejectCommand(refusal);
  const max = rules.tuning.pilots.maxPilots;
  if (state.pilots.length >= max) return rejectCommand({ code: 'roster-full', max });
  const recruit =
    candidateId === undefined
      ? getRecruit(game, assertDefined(rules.ports.get(portId), 'portId', portId))
      : listCandidates(game, portId).find(({ id }) => id === candidateId);
  if (!recruit) return rejectCommand({ code: 'candidate-gone' });
  return acceptIfAffordable(state.credits, recruit, () => {
    hirePilot(game, recruit, portId);
    incrementCounter(game, 'hires');
    if (candidateId === undefined) return;
    removeCandidate(game, candidateId);
    incrementCounter(game, 'marketHires');
  });
}

export function planDismiss(game: Game, { pilotId }: { pilotId: number }): CommandPlan<Priced> {
  const { state } = game;
  const pilot = findPilot(game, pilotId);
  if (!pilot) return rejectUnknownId(pilotId);
  const refusal = pilot.avatar ? ({ code: 'avatar' } as const) : checkPilotIdle(game, pilot);
  if (refusal) return rejectCommand(refusal);
  return acceptFree(() => {
    const ship = findShip(game, pilot.shipId);
    if (ship) ship.pilotId = null;
    state.pilots.splice(state.pilots.indexOf(pilot), 1);
    reservePortrait(state, pilot.portraitSeed);
    state.unusedRanks = state.unusedRanks.filter((unused) => unused.pilotId !== pilotId);
    appendLogbookEntry(game, {
      kind: 'dismissal',
      credits: 0,
      pilotId,
      name: pilot.name,
      portId: pilot.portId,
    });
  });
}

/** Assigns `pilotId` to `shipId`. If that ship has a pilot, the two pilots swap ships. */
export function planAssign(
  game: Game,
  { pilotId, shipId }: { pilotId: number; shipId: number },
): CommandPlan<Priced> {
  const pilot = findPilot(game, pilotId);
  const ship = findShip(game, shipId);
  if (!pilot) return rejectUnknownId(pilotId);
  if (!ship) return rejectUnknownId(shipId);
  if (pilot.shipId === shipId) return rejectCommand({ code: 'already-crew', shipId, pilotId });
  if (ship.loaned) return rejectCommand({ code: 'loaner' });
  const refusal = checkPilotIdle(game, pilot) ?? checkShipIdle(ship);
  if (refusal) return rejectCommand(refusal);
  return acceptFree(() => {
    const displaced = findPilot(game, ship.pilotId);
    const vacated = findShip(game, pilot.shipId);
    if (displaced) displaced.shipId = null;
    if (vacated) vacated.pilotId = null;
    if (displaced && vacated) assignPilot(displaced, vacated);
    assignPilot(pilot, ship);
  });
}
