import TinyQueue from 'tinyqueue';
import { runShipOrders } from '../commands/ship-order-steps.ts';
import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { updateCharterOffers } from '../rules/charters/offers.ts';
import { endCharter } from '../rules/charters/term.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';
import { postBoards } from '../rules/contracts/board.ts';
import { hasPendingOrders } from '../model/ship-orders.ts';
import { postOwnerJobs } from '../rules/contracts/owner-jobs.ts';
import { finishRefit } from '../rules/fleet/shop.ts';
import { endRest } from '../rules/pilots/duty.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';
import { expireCall, startTripEvent } from '../rules/trips/calls.ts';
import { finishTrip } from '../rules/trips/landing.ts';
import { runPilotDecision } from './pilot-decision.ts';
import {
  compareEvents,
  EventKind,
  findPilotEvent,
  findShipEvent,
  getPeriodEvent,
  listScheduledEvents,
} from './schedule.ts';
import type { ScheduledEvent } from './schedule.ts';

/** The events after which a waiting ship order may have become executable. */
const ORDER_TRIGGERS: ReadonlySet<number> = new Set([
  EventKind.arrival,
  EventKind.restEnd,
  EventKind.refitEnd,
  EventKind.shipOrders,
]);

export interface AdvanceOptions {
  /** Stop after this many events; call again to go on. */
  maxEvents?: number;
  /** Called after each event is resolved. */
  onEvent?: (event: ScheduledEvent) => void;
  /** Called for each pilot whose ship or activity a queued ship order changed. */
  onShipOrder?: (pilot: Pilot) => void;
}

export interface AdvanceResult {
  /** False if it stopped at `maxEvents`, short of the time asked for. */
  done: boolean;
  events: number;
}

/**
 * The only way that time passes: resolves every event up to and including `toMs`, in order.
 * However a span is split between calls, the state and the entries come out the same.
 */
export function advance(
  game: Game,
  toMs: number,
  { maxEvents = Infinity, onEvent, onShipOrder }: AdvanceOptions = {},
): AdvanceResult {
  if (!Number.isSafeInteger(toMs)) throw new RangeError(`toMs must be a safe integer, not ${toMs}`);
  const { state } = game;
  const sleepMs = getSleepAtMs(game);
  let queue = new TinyQueue(listScheduledEvents(game, toMs), compareEvents);
  // Only a player's command adds an order, so once this is false it stays false.
  let hasOrders = state.ships.some(hasPendingOrders);

  function enqueueEvent(event: ScheduledEvent | undefined): void {
    if (event && event.atMs <= toMs) queue.push(event);
  }

  function schedulePilot(pilot: Pilot | undefined): void {
    if (!pilot) return;
    schedulePilotDecision(game, pilot);
    enqueueEvent(findPilotEvent(pilot, sleepMs));
  }

  function resolveArrival(ship: Ship): void {
    const owedRanks = state.unusedRanks.length;
    finishTrip(game, ship);
    // A migrated save has the Office but no owner's jobs, and should not need a command for them.
    if (state.ownerJobDraws === 0) postOwnerJobs(game);
    // Jobs posted for a new rank bring other pilots' decisions forward.
    if (state.unusedRanks.length !== owedRanks)
      queue = new TinyQueue(listScheduledEvents(game, toMs), compareEvents);
    schedulePilot(findPilot(game, ship.pilotId));
  }

  function resolveShipOrders(): void {
    const pilots = runShipOrders(game);
    if (!pilots) return;
    hasOrders = state.ships.some(hasPendingOrders);
    queue = new TinyQueue(listScheduledEvents(game, toMs), compareEvents);
    for (const pilot of pilots) onShipOrder?.(pilot);
  }

  function resolveScheduledEvent(event: ScheduledEvent): void {
    switch (event.kind) {
      case EventKind.arrival:
        return resolveArrival(event.ship);
      case EventKind.event:
        startTripEvent(game, event.ship);
        return enqueueEvent(findShipEvent(event.ship));
      case EventKind.deadline:
        expireCall(game, event.ship);
        return enqueueEvent(findShipEvent(event.ship));
      case EventKind.restEnd:
        endRest(event.pilot);
        return schedulePilot(event.pilot);
      case EventKind.refitEnd:
        finishRefit(game, event.ship);
        return schedulePilot(findPilot(game, event.ship.pilotId));
      case EventKind.shipOrders:
        state.shipOrdersDueMs = null;
        return;
      case EventKind.charterEnd:
        return endCharter(game, event.charter, 'ended');
      case EventKind.period: {
        // Skips periods whose boards would expire before any event reads them.
        const quietUntilMs = Math.min(toMs, (queue.peek()?.atMs ?? Infinity) - 1);
        postBoards(game, Math.max(state.nowMs, quietUntilMs));
        state.nowMs = Math.max(state.nowMs, state.boardsUntilMs - game.rules.periodMs);
        updateCharterOffers(game, state.nowMs);
        return enqueueEvent(getPeriodEvent(game));
      }
      case EventKind.decision: {
        runPilotDecision(game, event.pilot);
        const ship = findShip(game, event.pilot.shipId);
        return enqueueEvent((ship && findShipEvent(ship)) ?? findPilotEvent(event.pilot, sleepMs));
      }
    }
  }

  let events = 0;
  for (let event = queue.pop(); event; event = queue.pop()) {
    // A pilot can be queued twice; only the copy that still matches their state counts.
    if ('pilot' in event && findPilotEvent(event.pilot, sleepMs)?.atMs !== event.atMs) continue;
    if (events >= maxEvents) return { done: false, events };
    state.nowMs = Math.max(state.nowMs, event.atMs);
    resolveScheduledEvent(event);
    events++;
    onEvent?.(event);
    if (hasOrders && ORDER_TRIGGERS.has(event.kind)) resolveShipOrders();
  }
  state.nowMs = Math.max(state.nowMs, toMs);
  return { done: true, events };
}
