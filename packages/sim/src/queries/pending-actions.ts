import type { Goal } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { isFleetAsleep } from '../rules/company/fleet-sleep.ts';
import { findNextGoal } from '../rules/company/goals.ts';
import { listOpenCalls } from '../rules/trips/calls.ts';
import type { OpenCall } from '../rules/trips/calls.ts';
import { suggestGoal } from './goal-suggestion.ts';
import type { Suggestion } from './goal-suggestion.ts';
import { sortShipsByNeed } from './loading.ts';
import { getLoadingPortId } from './ready-state.ts';
import { hasPoints } from './roster.ts';
import { listShipNeeds, listShipsToLoad } from './ship-needs.ts';
import type { ShipNeed } from './ship-needs.ts';
import { listStalls } from './stalls.ts';
import type { Stall } from './stalls.ts';

export interface PendingActions {
  readonly calls: OpenCall[];
  /** Ships that wait for the same board are represented by the first. */
  readonly needs: ShipNeed[];
  /** Excludes ships that are in `needs`. */
  readonly stalls: Stall[];
  readonly canTakeLoan: boolean;
  readonly suggestion: Suggestion | undefined;
  /** Whether the first need, the suggested goal and the pilots' actions are the recommended step. */
  readonly isNeedPrimary: boolean;
  readonly isGoalPrimary: boolean;
  readonly arePilotsPrimary: boolean;
}

export type NextAction =
  | { kind: 'backToWork' }
  | { kind: 'load'; ship: Ship }
  | { kind: 'call'; tripId: number; callCount: number }
  | { kind: 'claim'; goal: Goal }
  | { kind: 'train'; pilotId: number };

function doesGoalOutrankNeeds({ progress, action }: Suggestion, needs: ShipNeed[]): boolean {
  // An unclaimed goal hides the one that would teach the next step.
  if (progress.status === 'ready' && needs.length <= 1) return true;
  // A refit needs the ship in port, so it has to come before the launch.
  if (action?.kind === 'refit' && needs.length === 1) return true;
  // Any goal action takes precedence over waiting, and over a deadhead from an empty board.
  return !!action && needs.every(({ kind }) => kind === 'board' || kind === 'deadhead');
}

/** Everything that waits for the player. The starter loan and fleet sleep outrank all of it. */
export function getPendingActions(game: Game): PendingActions {
  const needs = listShipNeeds(game).filter(
    ({ kind, ship }, index, all) =>
      kind !== 'board' ||
      all.findIndex((each) => each.kind === kind && each.ship.portId === ship.portId) === index,
  );
  const canTakeLoan = plan(game, { type: 'takeLoan' }).ok;
  const canBePrimary = !canTakeLoan && !isFleetAsleep(game);
  const suggestion = suggestGoal(game);
  const isGoalFirst = !!suggestion && doesGoalOutrankNeeds(suggestion, needs);
  const isNeedPrimary = canBePrimary && !isGoalFirst;
  return {
    calls: listOpenCalls(game),
    needs,
    stalls: listStalls(game).filter(({ ship }) => !needs.some((need) => need.ship === ship)),
    canTakeLoan,
    suggestion,
    isNeedPrimary,
    isGoalPrimary: canBePrimary && isGoalFirst,
    arePilotsPrimary: isNeedPrimary && needs.every(({ kind }) => kind === 'board'),
  };
}

/** Counts ship needs, open calls and fleet sleep. A ship that waits for a new board needs no action. */
export function countPendingActions(game: Game): number {
  const needs = listShipNeeds(game).filter(({ kind }) => kind !== 'board');
  return needs.length + listOpenCalls(game).length + Number(isFleetAsleep(game));
}

/** The first action after an absence. A load outranks a call, so that the away report adds no tap to a launch. */
export function findNextAction(game: Game): NextAction | undefined {
  if (isFleetAsleep(game)) return { kind: 'backToWork' };
  const [need] = listShipNeeds(game);
  if (need?.kind === 'load') return { kind: 'load', ship: need.ship };
  const calls = listOpenCalls(game);
  if (calls[0]) return { kind: 'call', tripId: calls[0].trip.id, callCount: calls.length };
  const next = findNextGoal(game);
  if (next?.status === 'ready') return { kind: 'claim', goal: next.goal };
  const pilot = game.state.pilots.find((each) => hasPoints(game, each));
  return pilot && { kind: 'train', pilotId: pilot.id };
}

/** The first ship by need that loads at `portId`, or at any port if that is omitted. */
export function findNextShipToLoad(game: Game, portId?: string): Ship | undefined {
  const ships = [...listShipsToLoad(game), ...sortShipsByNeed(game)];
  return ships.find((ship) => !portId || getLoadingPortId(ship) === portId);
}
