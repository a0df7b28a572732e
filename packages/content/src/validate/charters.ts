import type { Content } from '../schema/content.ts';
import { isIncreasing } from '../schema/fields.ts';
import {
  checkReference,
  checkReferences,
  checkRule,
  listIds,
  type Path,
  type Problem,
} from './problem.ts';

export function validateClients({ clients, classes, ports }: Content): Problem[] {
  return clients.flatMap(({ classIds, portIds, story }, index) => [
    ...checkReferences(classIds, ['clients', index, 'classIds'], listIds(classes)),
    ...checkReferences(portIds, ['clients', index, 'portIds'], listIds(ports)),
    ...checkRule(
      isIncreasing(story.map(({ reputation }) => reputation)),
      ['clients', index, 'story'],
      'reputation must strictly increase',
    ),
  ]);
}

export function validateCharterKinds({ charterKinds, holdKinds, ships }: Content): Problem[] {
  const holdKindIds = listIds(holdKinds);
  return [
    ...checkRule(
      charterKinds.some(
        ({ condition, minReputation, modelIds, seasonal }) =>
          !minReputation && !modelIds && !seasonal && condition?.kind !== 'hold',
      ),
      ['charterKinds'],
      'at least one kind must need no reputation, model, season or kind of hold',
    ),
    ...ships.flatMap((ship, index) =>
      checkReferences(ship.holdKindIds, ['ships', index, 'holdKindIds'], holdKindIds),
    ),
    ...charterKinds.flatMap(({ modelIds }, index) =>
      checkReferences(modelIds, ['charterKinds', index, 'modelIds'], listIds(ships)),
    ),
    ...charterKinds.flatMap(({ condition }, index) => {
      if (condition?.kind !== 'hold') return [];
      const { holdKindId } = condition;
      const path: Path = ['charterKinds', index, 'condition', 'holdKindId'];
      if (!holdKindIds.includes(holdKindId)) return checkReference(holdKindId, path, holdKindIds);
      const hasShip = ships.some((ship) => ship.holdKindIds?.includes(holdKindId));
      return checkRule(
        hasShip,
        path,
        'must be in the holdKindIds of at least one ship in ships.ts',
      );
    }),
  ];
}

export function validateShortages({ shortages, ports, goods }: Content): Problem[] {
  const getBody = (portId: string): string => {
    const orbit = ports.find(({ id }) => id === portId)?.orbit;
    return orbit?.kind === 'body' ? orbit.body : portId;
  };
  return shortages.flatMap(({ portId, windowPortId, goodIds }, index) => [
    ...checkReference(portId, ['shortages', index, 'portId'], listIds(ports)),
    // The distance between two ports on one orbit never changes, so they have no window.
    ...checkReference(
      windowPortId,
      ['shortages', index, 'windowPortId'],
      listIds(ports).filter((id) => getBody(id) !== getBody(portId)),
    ),
    ...checkReferences(goodIds, ['shortages', index, 'goodIds'], listIds(goods)),
  ]);
}

export function validateLineTuning({
  tuning: { charters, lines, company },
  names,
}: Content): Problem[] {
  return [
    ...checkRule(
      lines.waitMinutes.includes(lines.defaultWaitMinutes),
      ['tuning', 'lines', 'defaultWaitMinutes'],
      `must be one of waitMinutes: ${lines.waitMinutes.join(', ')}`,
    ),
    ...checkRule(
      charters.maxLoopLegs <= lines.maxStops,
      ['tuning', 'charters', 'maxLoopLegs'],
      `must be at most lines.maxStops, which is ${lines.maxStops}`,
    ),
    ...names.lines.flatMap((name, index) =>
      checkRule(
        [...name].length <= company.maxNameLength,
        ['names', 'lines', index],
        `must be at most company.maxNameLength long, which is ${company.maxNameLength}`,
      ),
    ),
  ];
}
