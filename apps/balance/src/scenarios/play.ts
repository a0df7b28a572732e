import { HOUR_MS, plan as planCommand } from '@deadhead/sim';
import type { CharterOffer } from '@deadhead/sim';
import {
  countCharterSlots,
  createLineDraft,
  findCharter,
  findPilot,
  getFillUnits,
  getPortTerms,
  listOpenOffers,
} from '@deadhead/sim/queries';
import type { ScenarioSetup, Score } from '@deadhead/sim/scenarios';
import { listRouteLegs } from '../bots/network/routes.ts';
import { startNextShuttle } from '../bots/network/shuttles.ts';
import { flyOwnShip } from './own-ship.ts';
import type { Phase, Plan } from './plan.ts';
import { createRecorder } from './recorder.ts';
import type { Outcome, Recorder } from './recorder.ts';

const ONE_TAP_INTERVAL_MS = 12 * HOUR_MS;

/** The value of one tonne of `offer` for the scenario's goal. */
export function getTonneValue({ scenario: { goal } }: ScenarioSetup, offer: CharterOffer): number {
  if (goal.kind === 'profit') return offer.payPerT;
  const portId = goal.kind === 'tonnes' ? goal.portId : undefined;
  return Number((portId ?? offer.destinationId) === offer.destinationId);
}

function prepareFleet({ game, tryCommand }: Recorder, plan: Plan): void {
  const { crewSwaps = [], replacements = [], fuelPortId } = plan;
  // An id that no ship has makes the command fail.
  const getShipId = (pilotId: number): number => findPilot(game, pilotId)?.shipId ?? -1;
  for (const [pilotId, otherPilotId] of crewSwaps)
    tryCommand({ type: 'assign', pilotId, shipId: getShipId(otherPilotId) });
  for (const { pilotId, modelId } of replacements)
    tryCommand({ type: 'replaceShip', shipId: getShipId(pilotId), modelId });
  if (fuelPortId === undefined) return;
  const { ships } = game.state;
  const maxCents = getPortTerms(game, fuelPortId).fuelCents;
  const shipIds = ships.map(({ id }) => id);
  tryCommand({ type: 'setRefuelPolicy', shipIds, policy: { kind: 'cheap', maxCents } });
  for (const ship of ships) {
    if (getPortTerms(game, ship.portId).fuelCents <= maxCents)
      tryCommand({ type: 'buyFuel', shipId: ship.id, units: getFillUnits(game, ship) });
  }
}

/** Holds the most valuable charters on the legs of `lines`. Others are abandoned only to free a slot. */
function acceptLineCharters({ setup, game, tryCommand }: Recorder, { lines }: Phase): void {
  const { charters } = game.state;
  const slotCount = countCharterSlots(game);
  const legs = lines.flatMap(({ portIds }) => listRouteLegs(portIds));
  const getValue = (offer: CharterOffer): number =>
    getTonneValue(setup, offer) * offer.supplyTPerHour;
  const chosenIds = [...charters, ...listOpenOffers(game)]
    .filter(({ originId, destinationId }) =>
      legs.some(([fromId, toId]) => fromId === originId && toId === destinationId),
    )
    .sort((a, b) => getValue(b) - getValue(a))
    .slice(0, slotCount)
    .map(({ id }) => id);
  for (const charterId of chosenIds.filter((id) => !findCharter(game, id))) {
    const unused = charters.find(({ id }) => !chosenIds.includes(id));
    if (unused && charters.length >= slotCount)
      tryCommand({ type: 'abandonCharter', charterId: unused.id });
    tryCommand({ type: 'acceptCharter', charterId });
  }
}

/** Each line has the editor's default name, colour and waits. */
function replaceLines({ game, tryCommand }: Recorder, { lines }: Phase): void {
  for (const { id } of [...game.state.lines]) tryCommand({ type: 'deleteLine', lineId: id });
  for (const line of lines) {
    const command = { type: 'saveLine', ...createLineDraft(game, line.portIds) } as const;
    const pilotIds = line.pilotIds.filter(
      (id) => planCommand(game, { ...command, pilotIds: [id] }).ok,
    );
    if (pilotIds.length > 0) tryCommand({ ...command, pilotIds });
  }
}

/** Plays `plan` through the player's commands. A step that the rules refuse is skipped. */
export function playPlan(setup: ScenarioSetup, plan: Plan): Outcome {
  const recorder = createRecorder(setup);
  prepareFleet(recorder, plan);
  for (const phase of plan.phases) {
    recorder.advanceTo(setup.startMs + phase.atHour * HOUR_MS);
    acceptLineCharters(recorder, phase);
    replaceLines(recorder, phase);
  }
  if (plan.loading) flyOwnShip(recorder, plan.loading);
  return recorder.finishRun();
}

/**
 * The score of a player who takes the app's first suggestions: a one-tap shuttle for the top offer
 * twice a day while a slot and a pilot are free, and one job at a time in their own ship.
 */
export function scoreOneTapPlay(setup: ScenarioSetup): Score {
  const recorder = createRecorder(setup);
  const { game, advanceTo } = recorder;
  do {
    while (startNextShuttle(game));
    flyOwnShip(recorder, 'one-job');
  } while (advanceTo(game.state.nowMs + ONE_TAP_INTERVAL_MS));
  return recorder.finishRun().score;
}
