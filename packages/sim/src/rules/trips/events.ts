import type { RadioCall, TripEvent } from '@deadhead/content';
import { getRandomInt, createRng, rollPercent, pickRandom } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { isEarlyGame } from '../company/early-game.ts';
import { isHop } from '../contracts/tariff.ts';
import type { Candidate } from '../../model/event-index.ts';
import { findCharter, findLoanedShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Ship, Trip } from '../../model/state.ts';
import { getPercentage, SECOND_MS } from '../../utilities/units.ts';
import { takeNextCall } from './call-rotation.ts';
import { isChainCallDue } from './chains.ts';

interface Flight {
  ship: Ship;
  trip: Trip;
  route: 'hop' | 'long';
}

function hasClientCargo(game: Game, trip: Trip, clientIds: 'any' | string[]): boolean {
  return trip.contracts.some(({ charterId }) => {
    const charter = charterId === undefined ? undefined : findCharter(game, charterId);
    return charter && (clientIds === 'any' || clientIds.includes(charter.clientId));
  });
}

function doesSuitFlight(
  game: Game,
  candidate: Candidate<TripEvent>,
  { ship, trip, route }: Flight,
): boolean {
  const { portIds, classIds, modelIds, clientIds } = candidate;
  return (
    (candidate.route ?? route) === route &&
    (!portIds || portIds.includes(trip.fromId) || portIds.includes(trip.toId)) &&
    (!modelIds || modelIds.includes(ship.modelId)) &&
    (!classIds || trip.contracts.some(({ classId }) => classIds.includes(classId))) &&
    (!clientIds || hasClientCargo(game, trip, clientIds)) &&
    (trip.kind === 'job' || !candidate.requiresCargo)
  );
}

function listSuitedCalls(game: Game, flight: Flight): RadioCall[] {
  const { rules } = game;
  // An Independent pilot's hop ends too soon for the player to notice a chain's call.
  const allowsChains = flight.route === 'long' || !flight.trip.independent;
  return rules.eventIndex.calls
    .filter(
      (call) =>
        doesSuitFlight(game, call, flight) &&
        (!call.isInChain || (allowsChains && isChainCallDue(game, call.event))),
    )
    .map(({ event }) => event);
}

/** A scheduled call (`isDue`) follows the table's order, so the opening is the same for everyone. */
function pickEvent(game: Game, flight: Flight, rng: Rng, isDue: boolean): TripEvent | undefined {
  const { eventIndex, tuning } = game.rules;
  const incidents = eventIndex.incidents.filter((event) => doesSuitFlight(game, event, flight));
  const prefersCall = isDue || incidents.length === 0 || rollPercent(rng, tuning.events.callPct);
  const calls = prefersCall ? listSuitedCalls(game, flight) : [];
  if (calls.length > 0) return takeNextCall(game, calls, isDue ? undefined : rng);
  return incidents.length > 0 ? pickRandom(rng, incidents).event : undefined;
}

/**
 * True for one launch in each batch. The batch size grows with the fleet, which keeps the call rate
 * constant.
 */
function isCallDue(game: Game, trip: Trip): boolean {
  const { rules, state } = game;
  const { loan, tutorial } = rules.tuning;
  // The first flights always get a call. In the loaned ship they stop after `loan.afterRuns`, or
  // their rewards would pay for a ship.
  if (trip.id < tutorial.flightsWithCalls && (trip.id < loan.afterRuns || !findLoanedShip(game)))
    return true;
  if (trip.kind !== 'job' || game.state.officeLevel > 0 || !isEarlyGame(game)) return false;
  const crews = state.ships.filter(({ pilotId }) => pilotId !== null).length;
  const batch = rules.tuning.young.callEveryRounds * crews;
  // Ships launch in rotation, so a fixed index in the batch would always select the same ship.
  const rng = createRng(state.seed, `call:${Math.floor(trip.id / batch)}`);
  return trip.id % batch === getRandomInt(rng, 0, batch - 1);
}

/** Draws the trip's event and its time at departure, from `trip.seed`. */
export function drawEvent(game: Game, ship: Ship, trip: Trip): Trip['event'] {
  const { rules, suppressesEvents } = game;
  if (suppressesEvents || trip.kind === 'tow') return null;
  const { events, tutorial } = rules.tuning;
  if (trip.id === 0 && rules.events.has(tutorial.firstCallId)) {
    const atMs = trip.departureMs + Math.ceil(tutorial.firstCallAfterSeconds * SECOND_MS);
    return { eventId: tutorial.firstCallId, atMs, deadlineMs: null };
  }
  const rng = createRng(trip.seed, 'event');
  const route = isHop(rules, trip.distanceKm) ? 'hop' : 'long';
  const isDue = route === 'hop' && isCallDue(game, trip);
  if (!isDue && !rollPercent(rng, route === 'hop' ? events.hopPct : events.longPct)) return null;
  const event = pickEvent(game, { ship, trip, route }, rng, isDue);
  if (!event) return null;
  const durationMs = trip.arrivalMs - trip.departureMs;
  // A call at mid-trip halves the longest idle time of a player with one ship.
  const afterMs =
    isDue && trip.id < tutorial.flightsWithCalls
      ? getPercentage(durationMs, tutorial.laterCallsAtPct)
      : getRandomInt(
          rng,
          getPercentage(durationMs, events.earliestPct),
          getPercentage(durationMs, events.latestPct),
        );
  return {
    eventId: event.id,
    atMs: trip.departureMs + Math.max(1, afterMs),
    deadlineMs: null,
  };
}
