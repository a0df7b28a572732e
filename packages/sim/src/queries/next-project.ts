import type { Goal, Port, ProjectStage } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { listProjectStages } from '../model/port-terms.ts';
import { getGoalProgress, listGoalRequirements } from '../rules/company/goals.ts';
import { isHq } from '../rules/company/hqs.ts';
import {
  findCurrentStage,
  isStageBuilt,
  listMissingPrerequisites,
} from '../rules/company/projects.ts';

export interface NextProject {
  stage: ProjectStage;
  /** Paid for, and waiting for its cargo. */
  isFunded: boolean;
}

/** The stages whose completion advances the goal, or unlocks its port or model. */
function listGoalStages(game: Game, goal: Goal): readonly ProjectStage[] {
  const { content, stages, prerequisites } = game.rules;
  const { when } = goal;
  const listWithPrerequisites = (stageId: string): ProjectStage[] =>
    [...(prerequisites.get(stageId) ?? []), stages.get(stageId) ?? []].flat();
  const requirements = listGoalRequirements(game, goal);
  if (requirements.length > 0) {
    const required = requirements.flatMap((each) =>
      each.kind === 'stage' ? listWithPrerequisites(each.stageId) : [],
    );
    return [...new Set(required)];
  }
  switch (when.kind) {
    case 'projects':
      return when.portId ? listProjectStages(content, when.portId) : content.projects;
    case 'prerequisites':
      return prerequisites.get(when.stageId) ?? [];
    case 'stage':
      return listWithPrerequisites(when.stageId);
    default:
      return when.kind === 'count' && when.counter === 'projectsFunded' ? content.projects : [];
  }
}

/**
 * For a goal that needs stages: the cheapest fundable stage, or a funded one if enough are already funded.
 * Stages at a port that is out of season come last.
 */
export function findNextProject(game: Game, goal: Goal): NextProject | undefined {
  const { rules, state } = game;
  const getSeasonRank = ({ portId }: ProjectStage): number =>
    Number(!rules.sky.getSeason(portId, state.nowMs).isOpen);
  const stages = listGoalStages(game, goal)
    .filter((stage) => isHq(game, stage.portId) && stage === findCurrentStage(game, stage.portId))
    .sort((a, b) => getSeasonRank(a) - getSeasonRank(b) || a.price - b.price);
  if (stages.length === 0) return undefined;
  const funded = stages.filter(({ portId }) => getPortState(game, portId).project);
  const toFund = stages.find(({ portId }) => {
    const result = plan(game, { type: 'fundProject', portId });
    return result.ok || result.refusal.code === 'credits';
  });
  const { done, needs } = getGoalProgress(game, goal);
  const needsMore = !['projects', 'count'].includes(goal.when.kind) || done + funded.length < needs;
  const stage = needsMore ? (toFund ?? funded[0]) : funded[0];
  return stage && { stage, isFunded: stage !== toFund };
}

/** A port's stages in order. Only an HQ has a `current` one. */
export function listStageStatuses(
  game: Game,
  portId: string,
): { stage: ProjectStage; status: 'built' | 'current' | 'locked' }[] {
  const currentStage = isHq(game, portId) && findCurrentStage(game, portId);
  return listProjectStages(game.rules.content, portId).map((stage) => {
    if (isStageBuilt(game, stage)) return { stage, status: 'built' };
    return { stage, status: stage === currentStage ? 'current' : 'locked' };
  });
}

/** The other ports with stages still to build before `stage`, and how many each has. */
export function listPrerequisitePorts(
  game: Game,
  stage: ProjectStage,
): { port: Port; stageCount: number }[] {
  const missing = listMissingPrerequisites(game, stage.id);
  return game.rules.content.ports
    .map((port) => ({
      port,
      stageCount: missing.filter(({ portId }) => portId === port.id).length,
    }))
    .filter(({ port, stageCount }) => stageCount > 0 && port.id !== stage.portId);
}
