import type { Goal } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import type { Command } from '../commands/execute.ts';
import { findLoanedShip, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Pilot } from '../model/state.ts';
import { getGoalQueue } from '../rules/company/goals.ts';
import type { GoalProgress } from '../rules/company/goals.ts';
import { countBays, getBayPrice, listHqs } from '../rules/company/hqs.ts';
import { canShipWork, listLanes } from '../rules/contracts/lanes.ts';
import { getShipPrice } from '../rules/fleet/shipyard.ts';
import { countSpendablePoints, getLevel, getRank } from '../rules/pilots/experience.ts';
import { listOpenOffers } from './charter-offers.ts';
import { listRouteLines } from './charter-progress.ts';
import { quoteFillTanks } from './fill-tanks.ts';
import { createShuttleDraft } from './line-drafts.ts';
import { findNextProject } from './next-project.ts';
import { findCheapestBayPort } from './port-prospects.ts';
import { quoteShipWithBay } from './ship-with-bay.ts';
import { findSuggestedRefit } from './refit-options.ts';
import { findCheapestWorkOffer } from './works.ts';

/** An action towards a goal that the player can take now, without a flight. */
export type GoalAction =
  | { kind: 'train' | 'independent' | 'orders'; pilotId: number }
  | { kind: 'buyShip' | 'lease' | 'hire' | 'fund' | 'endow'; portId: string }
  | { kind: 'refit'; shipId: number }
  | { kind: 'shuttle'; charterId: number }
  | { kind: 'fuel' | 'policy' | 'repay' | 'office' | 'charter' };

function getNextBayPrice(game: Game, portId?: string): number {
  const port = portId ? game.rules.ports.get(portId) : findCheapestBayPort(game);
  return port ? getBayPrice(game, port) : 0;
}

/**
 * The price of one more ship, plus a bay if none is free. `modelId` defaults to the tutorial's
 * model.
 */
export function getShipCost(game: Game, modelId = game.rules.tuning.tutorial.modelId): number {
  const model = game.rules.content.ships.find(({ id }) => id === modelId);
  const needsBay = game.state.ships.length >= countBays(game);
  return (model ? getShipPrice(game, model) : 0) + (needsBay ? getNextBayPrice(game) : 0);
}

/** The price of the next step towards `goal`; 0 if it needs no purchase. */
export function getGoalCost(game: Game, goal: Goal): number {
  const { rules, state } = game;
  const { when } = goal;
  if (findLoanedShip(game)) return 0;
  const project = findNextProject(game, goal);
  if (project) return project.isFunded ? 0 : project.stage.price;
  if (when.kind === 'ships') return getShipCost(game, when.modelId);
  if (when.kind === 'bays') return getNextBayPrice(game, when.portId);
  if (when.kind === 'works') return findCheapestWorkOffer(game)?.price ?? 0;
  if (when.kind === 'office')
    return rules.tuning.independents.office[state.officeLevel]?.price ?? 0;
  if (when.kind !== 'count' || when.counter !== 'hires') return 0;
  return Math.min(...listHqs(game).map(({ hirePrice }) => hirePrice));
}

/** True if the pilot's points can raise `skillId`, or any skill if it is omitted, above `rank`. */
function canExceedRank({ rules }: Game, pilot: Pilot, rank: number, skillId?: string): boolean {
  const points = countSpendablePoints(rules, pilot);
  return (
    getLevel(rules, pilot.xp) > rank &&
    rules.content.skills.some(
      ({ id }) => id === (skillId ?? id) && getRank(pilot, id) + points > rank,
    )
  );
}

interface SuggestionOptions {
  /** If false, a ship that also needs a bay has no `buyShip` action. Defaults to true. */
  canAddBay?: boolean;
}

function findGoalAction(
  game: Game,
  { goal, done }: GoalProgress,
  { canAddBay = true }: SuggestionOptions,
): GoalAction | false | undefined {
  const { rules, state } = game;
  const { when } = goal;
  if (state.credits < getGoalCost(game, goal)) return false;
  const project = findNextProject(game, goal);
  if (project) return !project.isFunded && { kind: 'fund', portId: project.stage.portId };
  const isAllowed = (command: Command): boolean =>
    plan(game, command).ok ||
    (canAddBay && command.type === 'buyShip' && !!quoteShipWithBay(game, command)?.isAffordable);
  const findActionAtHq = (
    kind: 'buyShip' | 'hire',
    at: (portId: string) => Command,
  ): GoalAction | undefined => {
    const port = listHqs(game).find(({ id }) => isAllowed(at(id)));
    return port && { kind, portId: port.id };
  };
  const crew = state.pilots.filter(({ avatar, shipId }) => !avatar && shipId !== null);
  switch (when.kind === 'count' ? when.counter : when.kind) {
    case 'skill': {
      const skillId = 'skillId' in when ? when.skillId : undefined;
      const pilot = state.pilots.find((each) => canExceedRank(game, each, done, skillId));
      return pilot && { kind: 'train', pilotId: pilot.id };
    }
    case 'ships': {
      const named = 'modelId' in when && when.modelId;
      // Do not suggest another ship while one has no pilot.
      if (!named && state.pilots.length < state.ships.length) return false;
      const modelId = named || rules.tuning.tutorial.modelId;
      return findActionAtHq('buyShip', (portId) => ({ type: 'buyShip', portId, modelId }));
    }
    case 'bays': {
      const portId = ('portId' in when && when.portId) || findCheapestBayPort(game)?.id;
      return !!portId && isAllowed({ type: 'leaseBay', portId }) && { kind: 'lease', portId };
    }
    case 'hires':
      return findActionAtHq('hire', (portId) => ({ type: 'hire', portId }));
    case 'refuelPolicies':
      return state.ships.length > 0 && { kind: 'policy' };
    case 'fuelPurchases':
      return (
        quoteFillTanks(
          game,
          state.ships.map(({ id }) => id),
        ).commands.length > 0 && { kind: 'fuel' }
      );
    case 'refits': {
      const ship = state.ships.find((each) => {
        const part = findSuggestedRefit(game, each)?.part.id;
        return part && isAllowed({ type: 'refit', shipId: each.id, part });
      });
      return ship && { kind: 'refit', shipId: ship.id };
    }
    case 'works': {
      const offer = findCheapestWorkOffer(game);
      return offer && { kind: 'endow', portId: offer.portId };
    }
    case 'debtFree':
      return state.credits >= state.loan && { kind: 'repay' };
    case 'office':
      return isAllowed({ type: 'buyOffice' }) && { kind: 'office' };
    case 'independents': {
      const pilot = state.officeLevel > 0 && crew.find(({ mode }) => mode === 'manual');
      return pilot && { kind: 'independent', pilotId: pilot.id };
    }
    case 'chartersAccepted':
      return (
        listOpenOffers(game).some(({ id }) =>
          isAllowed({ type: 'acceptCharter', charterId: id }),
        ) && { kind: 'charter' }
      );
    case 'lineLegs':
    case 'quotasMet': {
      const charter = state.charters.find(
        (each) => listRouteLines(game, each).length === 0 && createShuttleDraft(game, each.id),
      );
      return charter && { kind: 'shuttle', charterId: charter.id };
    }
    case 'ordersGiven': {
      const pilot = crew.find(({ mode }) => mode === 'independent');
      return pilot && { kind: 'orders', pilotId: pilot.id };
    }
    default:
      return undefined;
  }
}

function isPurchase(game: Game, { goal }: GoalProgress): boolean {
  const { when } = goal;
  const project = findNextProject(game, goal);
  if (project) return !project.isFunded;
  return when.kind === 'count'
    ? ['hires', 'refits'].includes(when.counter)
    : ['ships', 'bays', 'debtFree', 'office', 'works'].includes(when.kind);
}

export interface Suggestion {
  progress: GoalProgress;
  action?: GoalAction;
}

/** The number of open goals searched for an available action, not counting optional ones. */
const LOOK_AHEAD = 4;

/**
 * The next goal, or one of the following `LOOK_AHEAD` goals if only that one has an available
 * action.
 */
export function suggestGoal(game: Game, options: SuggestionOptions = {}): Suggestion | undefined {
  const { state } = game;
  const { ready, open } = getGoalQueue(game);
  const next = ready[0] ?? open[0];
  if (next?.status !== 'open' || findLoanedShip(game)) return next && { progress: next };
  // The first Office takes precedence over earlier purchases once it is affordable.
  const office = state.officeLevel === 0 && open.find(({ goal }) => goal.when.kind === 'office');
  if (office && state.ships.length > 1 && findGoalAction(game, office, options))
    return { progress: office, action: { kind: 'office' } };
  // Only the first open purchase is suggested, so a cheaper one does not spend the credits saved
  // for it.
  const purchase = open.find((each) => isPurchase(game, each));
  const lastGoal = open.filter(({ goal }) => !goal.optional)[LOOK_AHEAD - 1];
  for (const progress of open.slice(0, lastGoal && open.indexOf(lastGoal) + 1)) {
    if (isPurchase(game, progress) && progress !== purchase) continue;
    const action = findGoalAction(game, progress, options);
    // Offers are always available, so the first charter would overtake the goals that teach the Office.
    if (action && action.kind === 'charter' && progress.goal !== next.goal) continue;
    if (action) return { progress, action };
  }
  return { progress: next };
}

/** The skills in which another rank would count on a route that the pilot's ship can fly today. */
export function listUsefulSkillIds(game: Game, pilot: Pilot): Set<string> {
  const { rules, state } = game;
  const { longHaulSkillId } = rules.tuning.contracts;
  const ship = findShip(game, pilot.shipId);
  const specs = (ship ? [ship] : state.ships).map((each) => getShipSpec(rules, each));
  return new Set(
    listHqs(game)
      .flatMap(({ id }) => listLanes(game, id, state.nowMs))
      .filter((lane) => specs.some((spec) => canShipWork(rules, spec, lane)))
      .flatMap(({ longHaul, cargoClass }) =>
        longHaul > getRank(pilot, longHaulSkillId) ? longHaulSkillId : (cargoClass.skillId ?? []),
      ),
  );
}
