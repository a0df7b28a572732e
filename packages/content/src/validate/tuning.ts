import type { Content } from '../schema/content.ts';
import { listIds, checkReference, checkRule, type Path, type Problem } from './problem.ts';

const getPath = (...keys: Path): Path => ['tuning', ...keys];

export function validateTuningReferences({
  tuning,
  ports,
  ships,
  skills,
  calls,
}: Content): Problem[] {
  const { company, contracts, tutorial } = tuning;
  const otherPortIds = listIds(ports).filter((id) => id !== company.startPortId);
  return [
    ...checkReference(company.startPortId, getPath('company', 'startPortId'), listIds(ports)),
    ...checkReference(
      contracts.longHaulSkillId,
      getPath('contracts', 'longHaulSkillId'),
      listIds(skills),
    ),
    ...checkReference(tutorial.modelId, getPath('tutorial', 'modelId'), listIds(ships)),
    ...checkReference(tutorial.farPortId, getPath('tutorial', 'farPortId'), otherPortIds),
    ...checkReference(tutorial.firstCallId, getPath('tutorial', 'firstCallId'), listIds(calls)),
  ];
}

export function validateTuningLimits({ tuning }: Content): Problem[] {
  const { contracts, independents, events, tutorial, pilots } = tuning;
  const maxMasses = [
    [getPath('contracts', 'maxMassT'), contracts.maxMassT],
    [getPath('contracts', 'hopMaxMassT'), contracts.hopMaxMassT],
    [getPath('tutorial', 'maxMassT'), tutorial.maxMassT],
  ] as const;
  return [
    ...checkRule(
      independents.firstLookMinutes < contracts.periodMinutes,
      getPath('independents', 'firstLookMinutes'),
      `must be below contracts.periodMinutes, which is ${contracts.periodMinutes}`,
    ),
    ...independents.office.flatMap(({ awakeHours }, index) =>
      checkRule(
        awakeHours <= independents.catchUpLimitHours,
        getPath('independents', 'office', index, 'awakeHours'),
        `must be at most catchUpLimitHours, which is ${independents.catchUpLimitHours}`,
      ),
    ),
    ...checkRule(
      events.earliestPct < events.latestPct,
      getPath('events', 'earliestPct'),
      `must be below latestPct, which is ${events.latestPct}`,
    ),
    ...checkRule(
      events.latestPct < events.deadlinePct,
      getPath('events', 'latestPct'),
      `must be below deadlinePct, which is ${events.deadlinePct}`,
    ),
    ...checkRule(
      tutorial.laterCallsAtPct < events.deadlinePct,
      getPath('tutorial', 'laterCallsAtPct'),
      `must be below deadlinePct, which is ${events.deadlinePct}`,
    ),
    ...checkRule(events.deadlinePct < 100, getPath('events', 'deadlinePct'), 'must be below 100'),
    ...maxMasses.flatMap(([path, massT]) =>
      checkRule(
        massT >= contracts.minMassT,
        path,
        `must be at least contracts.minMassT, which is ${contracts.minMassT}`,
      ),
    ),
    ...checkRule(
      contracts.longHaulCutoffsMkm.length <= pilots.maxRank,
      getPath('contracts', 'longHaulCutoffsMkm'),
      `must be no longer than pilots.maxRank, which is ${pilots.maxRank}`,
    ),
  ];
}
