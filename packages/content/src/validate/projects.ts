import type { Content } from '../schema/content.ts';
import { isIncreasing } from '../schema/fields.ts';
import {
  listIds,
  formatAllowedValues,
  checkReference,
  checkReferences,
  checkRule,
  type Path,
  type Problem,
} from './problem.ts';

export function validateProjects({ projects, ports, classes }: Content): Problem[] {
  return projects.flatMap((stage, index) => {
    const getPath = (...keys: string[]): Path => ['projects', index, ...keys];
    const port = ports.find(({ id }) => id === stage.portId);
    const deliverableClassIds = listIds(
      classes.filter(({ id, skillId }) => !port || skillId === null || port.demands.includes(id)),
    );
    const isLastAtPort = stage === projects.findLast(({ portId }) => portId === stage.portId);
    return [
      ...checkReference(stage.portId, getPath('portId'), listIds(ports)),
      ...checkRule(
        deliverableClassIds.includes(stage.cargo.classId),
        getPath('cargo', 'classId'),
        `to be deliverable to ${stage.portId}, ${formatAllowedValues(deliverableClassIds)}`,
      ),
      ...checkReference(
        stage.effect.exportClassId,
        getPath('effect', 'exportClassId'),
        listIds(classes),
      ),
      ...checkReferences(stage.requires?.portIds, getPath('requires', 'portIds'), listIds(ports)),
      ...checkReferences(
        stage.requires?.stageIds,
        getPath('requires', 'stageIds'),
        listIds(projects),
      ),
      ...checkRule(
        !stage.finale || stage.requires !== undefined || isLastAtPort,
        getPath('finale'),
        'a finale without `requires` waits for every other stage, so it must be the last stage of its port',
      ),
      ...checkRule(
        !stage.ending || stage.finale === true,
        getPath('ending'),
        'only a stage with `finale: true` has an ending',
      ),
    ];
  });
}

export function validateWorks({ works, projects }: Content): Problem[] {
  if (!works) return [];
  return [
    ...checkReference(works.afterStageId, ['works', 'afterStageId'], listIds(projects)),
    ...checkRule(
      works.maxPrice >= works.firstPrice,
      ['works', 'maxPrice'],
      `must be at least firstPrice, which is ${works.firstPrice}`,
    ),
    ...checkRule(
      isIncreasing(works.honours.map(({ workCount }) => workCount)),
      ['works', 'honours'],
      'workCount must strictly increase',
    ),
  ];
}
