import type { Content } from '../schema/content.ts';
import {
  listIds,
  checkReference,
  checkReferences,
  checkRule,
  type Path,
  type Problem,
} from './problem.ts';

export function checkPilotLevel(level: number, path: Path, { tuning }: Content): Problem[] {
  const maxLevel = tuning.pilots.levelXp.length;
  return checkRule(level <= maxLevel, path, `must be at most ${maxLevel}, the top pilot level`);
}

export function validatePorts(content: Content): Problem[] {
  const classIds = listIds(content.classes);
  return content.ports.flatMap((port, index) => [
    ...checkReferences(port.produces, ['ports', index, 'produces'], classIds),
    ...checkReferences(port.demands, ['ports', index, 'demands'], classIds),
    ...checkPilotLevel(port.hireLevel, ['ports', index, 'hireLevel'], content),
  ]);
}

export function validateClasses({ classes, skills, goods }: Content): Problem[] {
  const unskilled = classes.find((cargoClass) => cargoClass.skillId === null);
  const rule = 'exactly one class must have a skillId of null';
  return [
    ...checkRule(unskilled !== undefined, ['classes', 0, 'skillId'], rule),
    ...classes.flatMap((cargoClass, index) => [
      ...checkReference(cargoClass.skillId, ['classes', index, 'skillId'], listIds(skills)),
      ...checkRule(
        cargoClass.skillId !== null || cargoClass === unskilled,
        ['classes', index, 'skillId'],
        rule,
      ),
      ...checkRule(
        goods.some((good) => good.classId === cargoClass.id),
        ['classes', index, 'id'],
        'must be the classId of at least one good in goods.ts',
      ),
    ]),
  ];
}

export function validateGoods({ goods, classes, ports }: Content): Problem[] {
  return goods.flatMap((good, index) => [
    ...checkReference(good.classId, ['goods', index, 'classId'], listIds(classes)),
    ...checkReferences(good.originIds, ['goods', index, 'originIds'], listIds(ports)),
  ]);
}
