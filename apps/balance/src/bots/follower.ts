import { advance, execute, plan, SECOND_MS } from '@deadhead/sim';
import {
  countSpendablePoints,
  createShuttleDraft,
  findShip,
  findSuggestedLoad,
  getPortState,
  getShipCost,
  listCharterListings,
  listHqs,
  listOpenCalls,
  listShipNeeds,
  quoteFillTanks,
  suggestGoal,
} from '@deadhead/sim/queries';
import type { Command, Game, Ship } from '@deadhead/sim';
import type { GoalAction, ShipNeed } from '@deadhead/sim/queries';
import { answerCalls } from './calls.ts';
import { startNextShuttle } from './network/shuttles.ts';
import { trainPilots } from './training.ts';

/** One player action, started from the Bridge screen. */
export type Step =
  | { kind: 'load'; profit: number; jobCount: number; boardJobCount: number }
  | { kind: 'call' | 'find' | 'claim' | 'loan' | 'move' | GoalAction['kind'] };

/** Models the time a player takes to open a screen, read it and choose. */
const STEP_MS = 15 * SECOND_MS;
const SINGLE_TAP_KINDS = new Set(['claim', 'find']);
const TAP_MS = 4 * SECOND_MS;
const POLL_INTERVAL_MS = 2 * SECOND_MS;

function getActionCommands(game: Game, action: GoalAction): Command[] {
  const { rules, state } = game;
  const shipIds = state.ships.map(({ id }) => id);
  switch (action.kind) {
    case 'train':
      return [];
    case 'buyShip': {
      const { portId } = action;
      const buyCommand: Command = {
        type: 'buyShip',
        portId,
        modelId: rules.tuning.tutorial.modelId,
      };
      return plan(game, buyCommand).ok ? [buyCommand] : [{ type: 'leaseBay', portId }, buyCommand];
    }
    case 'lease':
      return [{ type: 'leaseBay', portId: action.portId }];
    case 'hire':
      return [{ type: 'hire', portId: action.portId }];
    case 'fund':
      return [{ type: 'fundProject', portId: action.portId }];
    case 'endow':
      return [{ type: 'endowWork', portId: action.portId }];
    case 'refit':
      return [{ type: 'refit', shipId: action.shipId, part: 'hull' }];
    case 'fuel':
      return quoteFillTanks(game, shipIds).commands;
    case 'policy':
      return [{ type: 'setRefuelPolicy', shipIds, policy: { kind: 'arrival' } }];
    case 'repay':
      return [{ type: 'repayLoan', amount: state.loan }];
    case 'office':
      return [{ type: 'buyOffice' }];
    case 'charter':
      return listCharterListings(game)
        .slice(0, 1)
        .map(({ charter }) => ({ type: 'acceptCharter', charterId: charter.id }));
    case 'shuttle': {
      const draft = createShuttleDraft(game, action.charterId);
      return draft ? [{ type: 'saveLine', ...draft }] : [];
    }
    case 'independent':
      return [{ type: 'setMode', pilotIds: [action.pilotId], mode: 'independent' }];
    case 'orders':
      return state.pilots
        .filter(({ id }) => id === action.pilotId)
        .map(({ id, orders }) => ({
          type: 'setOrders',
          pilotIds: [id],
          orders: { ...orders, minProfit: 100 },
        }));
  }
}

function runAction(game: Game, action: GoalAction): Step {
  if (action.kind === 'train') trainPilots(game);
  if (action.kind === 'charter' && startNextShuttle(game)) return action;
  for (const command of getActionCommands(game, action)) execute(game, command);
  return action;
}

function dispatchAdvisedLoad(game: Game, ship: Ship): Step | undefined {
  const boardJobCount = getPortState(game, ship.portId).contracts.length;
  const best = findSuggestedLoad(game, ship);
  if (!best || ship.pilotId === null) return undefined;
  const { ids, profit } = best;
  const commandFields = { shipId: ship.id, pilotId: ship.pilotId, emergencyFuel: true };
  execute(game, { type: 'dispatch', ...commandFields, contractIds: ids });
  return { kind: 'load', profit, jobCount: ids.length, boardJobCount };
}

function resolveShipNeed(game: Game, { kind, ship }: ShipNeed): Step | undefined {
  const { id: shipId, pilotId, portId } = ship;
  if (kind === 'load') return dispatchAdvisedLoad(game, ship);
  if (kind === 'lease') return runAction(game, { kind, portId });
  if (kind === 'crew' && execute(game, { type: 'hire', portId }).ok) return { kind: 'hire' };
  const toId = listHqs(game).find(({ id }) => id !== portId)?.id;
  if (kind !== 'deadhead' || pilotId === null || !toId) return undefined;
  execute(game, { type: 'deadhead', shipId, pilotId, toId, emergencyFuel: true });
  return { kind: 'move' };
}

function resolvePilotNeed(game: Game): Step | undefined {
  const { rules, state } = game;
  const trainablePilot = state.pilots.find((pilot) => countSpendablePoints(rules, pilot) > 0);
  if (trainablePilot) return runAction(game, { kind: 'train', pilotId: trainablePilot.id });
  const unassignedPilot = state.pilots.find(({ shipId }) => !findShip(game, shipId));
  return unassignedPilot && state.credits >= getShipCost(game)
    ? runAction(game, { kind: 'buyShip', portId: unassignedPilot.orders.homeId })
    : undefined;
}

/** Performs the Bridge's highest-priority suggestion. Returns undefined if there is none. */
function takeStep(game: Game): Step | undefined {
  if (listOpenCalls(game).length > 0) {
    answerCalls(game);
    return { kind: 'call' };
  }
  if (execute(game, { type: 'takeLoan' }).ok) return { kind: 'loan' };
  // This bot leases the bay for a ship in `resolvePilotNeed`, or for a goal that asks for one.
  const { progress, action } = suggestGoal(game, { canAddBay: false }) ?? {};
  const [need, secondNeed] = listShipNeeds(game).filter(({ kind }) => kind !== 'board');
  if (progress?.status === 'ready' && !secondNeed) {
    execute(game, { type: 'claimGoal', goalId: progress.goal.id });
    return { kind: 'claim' };
  }
  const isActionFirst =
    !need || need.kind === 'deadhead' || (action?.kind === 'refit' && !secondNeed);
  if (action && isActionFirst) return runAction(game, action);
  const step = (need && resolveShipNeed(game, need)) ?? resolvePilotNeed(game);
  if (step) return step;
  const needsCharter =
    progress?.goal.link.screen === 'charters' && game.state.charters.length === 0;
  if (needsCharter && startNextShuttle(game)) return { kind: 'charter' };
  return execute(game, { type: 'scoop' }).ok ? { kind: 'find' } : undefined;
}

/** The Follower bot: performs only the Bridge's suggestions, one at a time, until `untilMs`. */
export function playFollower(game: Game, untilMs: number, onStep: (step: Step) => void): void {
  const { state } = game;
  while (state.nowMs < untilMs) {
    const step = takeStep(game);
    if (step) onStep(step);
    advance(
      game,
      state.nowMs + (!step ? POLL_INTERVAL_MS : SINGLE_TAP_KINDS.has(step.kind) ? TAP_MS : STEP_MS),
    );
  }
}
