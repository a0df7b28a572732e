import type { Content, GoalCondition } from '../schema/content.ts';
import { listIds, checkReference, checkRule, type Path, type Problem } from './problem.ts';
import { checkPilotLevel } from './world.ts';

/**
 * The highest value that `condition` can reach with this content, or Infinity if it is unbounded.
 */
function getMaxAttainable(
  condition: GoalCondition,
  { tuning, ports, projects, works }: Content,
): number {
  const countMaxBays = (portId?: string): number =>
    ports
      .filter(({ id }) => !portId || id === portId)
      .reduce((sum, { maxBays = tuning.company.maxBays }) => sum + maxBays, 0);
  switch (condition.kind) {
    case 'ships':
      return countMaxBays();
    case 'bays':
      return countMaxBays(condition.portId);
    case 'projects':
      return projects.filter(({ portId }) => !condition.portId || portId === condition.portId)
        .length;
    case 'works':
      return works ? Infinity : 0;
    case 'skill':
      return tuning.pilots.maxRank;
    case 'level':
      return tuning.pilots.levelXp.length;
    case 'independents':
      return tuning.pilots.maxPilots;
    case 'office':
      return tuning.independents.office.length;
    default:
      return Infinity;
  }
}

function validateCondition(condition: GoalCondition, path: Path, content: Content): Problem[] {
  const referenceProblems = [
    ['portId', 'portId' in condition ? condition.portId : undefined, content.ports] as const,
    ['classId', 'classId' in condition ? condition.classId : undefined, content.classes] as const,
    ['modelId', 'modelId' in condition ? condition.modelId : undefined, content.ships] as const,
    ['skillId', 'skillId' in condition ? condition.skillId : undefined, content.skills] as const,
    ['stageId', 'stageId' in condition ? condition.stageId : undefined, content.projects] as const,
  ].flatMap(([field, id, entries]) => checkReference(id, [...path, field], listIds(entries)));
  if (referenceProblems.length > 0 || !('atLeast' in condition)) return referenceProblems;
  const max = getMaxAttainable(condition, content);
  return checkRule(
    condition.atLeast <= max,
    [...path, 'atLeast'],
    `must be at most ${max}, or the goal can never be met`,
  );
}

export function validateGoals(content: Content): Problem[] {
  return content.goals.flatMap(({ chapterId, when, reward, link }, index) => {
    const getPath = (...keys: string[]): Path => ['goals', index, ...keys];
    return [
      ...checkReference(chapterId, getPath('chapterId'), listIds(content.chapters)),
      ...validateCondition(when, getPath('when'), content),
      ...checkReference(
        reward.veteranId,
        getPath('reward', 'veteranId'),
        listIds(content.veterans),
      ),
      ...checkReference(link.portId, getPath('link', 'portId'), listIds(content.ports)),
    ];
  });
}

export function validateVeterans(content: Content): Problem[] {
  return content.veterans.flatMap(({ level }, index) =>
    checkPilotLevel(level, ['veterans', index, 'level'], content),
  );
}
