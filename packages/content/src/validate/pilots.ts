import type { Aptitude, Content, FlightEffect } from '../schema/content.ts';
import { checkReferences, checkRule, listIds, type Path, type Problem } from './problem.ts';
import { checkPilotLevel } from './world.ts';

const MIN_SPECIALITY_CHOICES = 2;

function validateEffect(effect: FlightEffect, path: Path, content: Content): Problem[] {
  const { when, otherwise } = effect;
  const hasCargoFilter = Boolean(when?.classIds ?? when?.source);
  return [
    ...checkReferences(when?.portIds, [...path, 'when', 'portIds'], listIds(content.ports)),
    ...checkReferences(when?.modelIds, [...path, 'when', 'modelIds'], listIds(content.ships)),
    ...checkReferences(when?.classIds, [...path, 'when', 'classIds'], listIds(content.classes)),
    ...checkRule(
      !when || Object.keys(when).length > 0,
      [...path, 'when'],
      'must set a filter, or be left out',
    ),
    ...checkRule(!otherwise || !!when, [...path, 'otherwise'], 'needs a "when" filter'),
    ...checkRule(
      !hasCargoFilter || [effect, otherwise].every((each) => !each?.timePct && !each?.fuelPct),
      path,
      'may change only payPct when it filters by classIds or source, since one flight can carry mixed cargo',
    ),
  ];
}

/** Each change of `aptitude`, signed so that a benefit to the company is positive. */
function listBenefits({ effects = [], restPct = 0, sharePoints = 0 }: Aptitude): number[] {
  const changes = effects.flatMap((effect) => [effect, effect.otherwise ?? {}]);
  return [
    ...changes.flatMap(({ payPct = 0, timePct = 0, fuelPct = 0 }) => [payPct, -timePct, -fuelPct]),
    -restPct,
    -sharePoints,
  ];
}

export function validateAptitudes(content: Content): Problem[] {
  return (['traits', 'specialities'] as const).flatMap((key) =>
    content[key].flatMap((aptitude, index) => {
      const benefits = listBenefits(aptitude);
      return [
        ...(aptitude.effects ?? []).flatMap((effect, effectIndex) =>
          validateEffect(effect, [key, index, 'effects', effectIndex], content),
        ),
        ...checkRule(Math.max(...benefits) > 0, [key, index], 'must have a benefit'),
        ...checkRule(
          key === 'specialities' || Math.min(...benefits) < 0,
          [key, index],
          'must have a drawback, since a trait is a trade-off',
        ),
      ];
    }),
  );
}

export function validateSpecialityLevels(content: Content): Problem[] {
  return content.specialities.flatMap(({ level }, index) => [
    ...checkPilotLevel(level, ['specialities', index, 'level'], content),
    ...checkRule(
      content.specialities.filter((each) => each.level === level).length >= MIN_SPECIALITY_CHOICES,
      ['specialities', index, 'level'],
      'must be shared with another speciality, or the pilot has no choice',
    ),
  ]);
}

export function validateVeteranTraits({ veterans, traits }: Content): Problem[] {
  return veterans.flatMap(({ traitIds = [] }, index) => [
    ...checkReferences(traitIds, ['veterans', index, 'traitIds'], listIds(traits)),
    ...checkRule(
      new Set(traitIds).size === traitIds.length,
      ['veterans', index, 'traitIds'],
      'must not repeat a trait',
    ),
  ]);
}
