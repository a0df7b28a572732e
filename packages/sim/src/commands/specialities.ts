import { findPilot, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { getLevel } from '../rules/pilots/experience.ts';
import { findSpeciality } from '../rules/pilots/specialities.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

/** The choice is permanent. A trip in progress keeps the time, fuel and pay quoted at its launch. */
export function planSpecialise(
  game: Game,
  { pilotId, specialityId }: { pilotId: number; specialityId: string },
): CommandPlan<Priced> {
  const { rules, state } = game;
  const pilot = findPilot(game, pilotId);
  const speciality = rules.specialities.get(specialityId);
  if (!pilot) return rejectUnknownId(pilotId);
  if (!speciality) return rejectUnknownId(specialityId);
  if (state.officeLevel === 0) return rejectCommand({ code: 'no-office' });
  const { level } = speciality;
  if (getLevel(rules, pilot.xp) < level) return rejectCommand({ code: 'speciality-level', level });
  if (findSpeciality(rules, pilot, level))
    return rejectCommand({ code: 'speciality-taken', level });
  return acceptFree(() => {
    pilot.specialityIds.push(specialityId);
    incrementCounter(game, 'specialities');
  });
}
