import type { Goal, GoalCondition, Port, Requirement } from '@deadhead/content';
import { findLoanedShip, getCounter, getOwnedShips, getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getLevel } from '../pilots/experience.ts';
import { checkModelUnlocked, checkPortOpen, isInSeason } from './access.ts';
import { countBays } from './hqs.ts';
import { countStagesBuilt, isStageBuilt, listMissingPrerequisites } from './projects.ts';
import { countWorks } from './works.ts';

export interface GoalProgress {
  goal: Goal;
  done: number;
  needs: number;
  status: 'open' | 'ready' | 'claimed';
}

function getConditionTarget({ rules }: Game, when: GoalCondition): number {
  if (when.kind === 'prerequisites') return rules.prerequisites.get(when.stageId)?.length ?? 0;
  return 'atLeast' in when ? when.atLeast : 1;
}

function measureCondition(game: Game, when: GoalCondition): number {
  const { state, rules } = game;
  switch (when.kind) {
    case 'count':
      // Refits in progress count, so that the goal does not suggest a second one.
      return (
        getCounter(game, when.counter) +
        (when.counter === 'refits' ? state.ships.filter(({ shop }) => shop).length : 0)
      );
    case 'deliveredTo':
      return getPortState(game, when.portId).deliveries;
    case 'deliveredClass':
      return state.classDeliveries[when.classId] ?? 0;
    case 'ships':
      return getOwnedShips(game).filter((ship) => !when.modelId || ship.modelId === when.modelId)
        .length;
    case 'bays':
      return when.portId ? getPortState(game, when.portId).bays : countBays(game);
    case 'projects':
      return countStagesBuilt(game, when.portId);
    case 'stage': {
      const stage = rules.stages.get(when.stageId);
      return stage && isStageBuilt(game, stage) ? 1 : 0;
    }
    case 'prerequisites':
      return getConditionTarget(game, when) - listMissingPrerequisites(game, when.stageId).length;
    case 'works':
      return countWorks(game);
    case 'skill':
      return when.skillId
        ? (state.bestRanks[when.skillId] ?? 0)
        : Math.max(...rules.content.skills.map(({ id }) => state.bestRanks[id] ?? 0));
    case 'level':
      return Math.max(...state.pilots.map((pilot) => getLevel(rules, pilot.xp)));
    case 'independents':
      return state.pilots.filter((pilot) => pilot.mode === 'independent').length;
    case 'office':
      return state.officeLevel;
    case 'debtFree':
      return !findLoanedShip(game) && state.loan === 0 ? 1 : 0;
  }
}

export function getGoalProgress(game: Game, goal: Goal): GoalProgress {
  const needs = getConditionTarget(game, goal.when);
  if (game.state.claimedGoalIds.includes(goal.id))
    return { goal, done: needs, needs, status: 'claimed' };
  const done = Math.min(needs, measureCondition(game, goal.when));
  return { goal, done, needs, status: done === needs ? 'ready' : 'open' };
}

function findGoalPort({ rules }: Game, { when }: Goal): Port | undefined {
  const portId =
    when.kind === 'stage'
      ? rules.stages.get(when.stageId)?.portId
      : 'portId' in when && when.portId;
  return portId ? rules.ports.get(portId) : undefined;
}

/** The unmet requirements of the locked port or model that the goal names. */
export function listGoalRequirements(game: Game, goal: Goal): Requirement[] {
  const model = goal.when.kind === 'ships' && game.rules.models.get(goal.when.modelId ?? '');
  const port = findGoalPort(game, goal);
  const refusal = model ? checkModelUnlocked(game, model) : port && checkPortOpen(game, port);
  return refusal && 'requirements' in refusal ? refusal.requirements : [];
}

/** The port that must come into season before the goal can advance, if any. */
export function findAwaitedPort(game: Game, goal: Goal): Port | undefined {
  const port = findGoalPort(game, goal);
  if (!port || isInSeason(game, port, game.state.nowMs)) return undefined;
  // A bay can be leased in any season.
  return goal.when.kind === 'bays' && getPortState(game, port.id).discovered ? undefined : port;
}

/** True if only time can open the goal's port or model: a season, or the company's age. */
function isGoalWaiting(game: Game, goal: Goal): boolean {
  return (
    findAwaitedPort(game, goal) !== undefined ||
    listGoalRequirements(game, goal).some(({ kind }) => kind === 'age')
  );
}

export interface GoalQueue {
  ready: GoalProgress[];
  /** In content order, except that goals that are passed over or waiting for a date come last. */
  open: GoalProgress[];
}

export function getGoalQueue(game: Game): GoalQueue {
  const all = game.rules.content.goals.map((goal) => getGoalProgress(game, goal));
  const isPassedOver = ({ goal }: GoalProgress, index: number): boolean =>
    !!goal.optional &&
    all.find((later, laterIndex) => laterIndex > index && !later.goal.optional)?.status ===
      'claimed';
  const queue: GoalQueue = { ready: [], open: [] };
  const passedOver: GoalProgress[] = [];
  const waiting: GoalProgress[] = [];
  for (const [index, progress] of all.entries()) {
    if (progress.status === 'claimed') continue;
    if (progress.status === 'ready') queue.ready.push(progress);
    else if (isGoalWaiting(game, progress.goal)) waiting.push(progress);
    else (isPassedOver(progress, index) ? passedOver : queue.open).push(progress);
  }
  queue.open.push(...passedOver, ...waiting);
  return queue;
}

/** The first goal that is ready to claim, else the first open one in `getGoalQueue`. */
export function findNextGoal(game: Game): GoalProgress | undefined {
  const { ready, open } = getGoalQueue(game);
  return ready[0] ?? open[0];
}
