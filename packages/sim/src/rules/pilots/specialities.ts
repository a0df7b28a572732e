import type { Speciality } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import type { Pilot } from '../../model/state.ts';
import { getLevel } from './experience.ts';

/** The speciality that `pilot` took at `level`. */
export function findSpeciality(rules: Rules, pilot: Pilot, level: number): Speciality | undefined {
  return pilot.specialityIds
    .map((id) => rules.specialities.get(id))
    .find((speciality) => speciality?.level === level);
}

/** The levels, ascending, that `pilot` has reached and not taken a speciality for. None before the Office. */
export function listOpenSpecialityLevels({ rules, state }: Game, pilot: Pilot): number[] {
  if (state.officeLevel === 0) return [];
  const reachedLevel = getLevel(rules, pilot.xp);
  return [...rules.specialitiesByLevel.keys()].filter(
    (level) => level <= reachedLevel && !findSpeciality(rules, pilot, level),
  );
}
