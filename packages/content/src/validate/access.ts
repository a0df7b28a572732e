import type { Content, Requirement } from '../schema/content.ts';
import { checkReference, checkReferences, listIds, type Path, type Problem } from './problem.ts';

function checkRequirements(
  requirements: readonly Requirement[] = [],
  path: Path,
  { ports, projects }: Content,
): Problem[] {
  return requirements.flatMap((requirement, index) => {
    if (requirement.kind === 'age') return [];
    return requirement.kind === 'hq'
      ? checkReference(requirement.portId, [...path, index, 'portId'], listIds(ports))
      : checkReference(requirement.stageId, [...path, index, 'stageId'], listIds(projects));
  });
}

/** Checks the ids in ports' and ships' `requires`, and in ships' `classIds`. */
export function validateAccess(content: Content): Problem[] {
  return [
    ...content.ports.flatMap(({ requires }, index) =>
      checkRequirements(requires, ['ports', index, 'requires'], content),
    ),
    ...content.ships.flatMap(({ requires, classIds }, index) => [
      ...checkRequirements(requires, ['ships', index, 'requires'], content),
      ...checkReferences(classIds, ['ships', index, 'classIds'], listIds(content.classes)),
    ]),
  ];
}
