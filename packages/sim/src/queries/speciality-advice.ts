import type { Speciality } from '@deadhead/content';
import { maxBy, sumBy } from 'es-toolkit';
import type { CommandOf } from '../commands/execute.ts';
import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot } from '../model/state.ts';
import { listOpenSpecialityLevels } from '../rules/pilots/specialities.ts';
import { getPilotFit } from './pilot-fit.ts';
import { createWorkEstimator } from './work-estimates.ts';
import type { WorkEstimate } from './work-estimates.ts';

export interface SpecialityOption {
  speciality: Speciality;
  /** The change in the pilot's fit for their present work. Undefined if they have no ship. */
  gain: number | undefined;
}

/** A speciality that a pilot has earned and not chosen. */
export interface SpecialityChoice {
  pilot: Pilot;
  level: number;
  work: WorkEstimate | undefined;
  options: SpecialityOption[];
  /** The option that gains most, less its crowding. Undefined if the pilot has no ship. */
  suggested: SpecialityOption | undefined;
}

/**
 * The gain forgone to avoid a cargo speciality that every pilot of the same model has. Each class of
 * cargo is in limited supply, and charters come in all of them.
 */
const MAX_CROWDING_COST = 0.3;

function isCargoSpeciality({ effects = [] }: Speciality): boolean {
  return effects.some(({ when }) => when?.classIds);
}

export function hasSpecialityChoice(game: Game, pilot: Pilot): boolean {
  return listOpenSpecialityLevels(game, pilot).length > 0;
}

export function countSpecialityChoices(game: Game, pilots = game.state.pilots): number {
  return sumBy(pilots, (pilot) => listOpenSpecialityLevels(game, pilot).length);
}

/** The open choices of `pilots`, each evaluated on the pilot's present work. */
export function listSpecialityChoices(game: Game, pilots: readonly Pilot[]): SpecialityChoice[] {
  const { rules } = game;
  const estimator = createWorkEstimator(game);
  const suggestedIdsByPilot = new Map<number, string[]>();

  /** Counts the specialities held, and those suggested so far. */
  function getCrowdingCost(speciality: Speciality, modelId: string): number {
    if (!isCargoSpeciality(speciality)) return 0;
    const peers = game.state.ships.flatMap((ship) =>
      ship.modelId === modelId ? (findPilot(game, ship.pilotId) ?? []) : [],
    );
    const holders = peers.filter(({ id, specialityIds }) =>
      [...specialityIds, ...(suggestedIdsByPilot.get(id) ?? [])].includes(speciality.id),
    );
    return (MAX_CROWDING_COST * holders.length) / peers.length;
  }

  return pilots.flatMap((pilot) => {
    const levels = listOpenSpecialityLevels(game, pilot);
    const ship = levels.length > 0 ? findShip(game, pilot.shipId) : undefined;
    const work = ship && estimator.estimateWork(ship, pilot);
    return levels.map((level) => {
      const options = (rules.specialitiesByLevel.get(level) ?? []).map((speciality) => {
        const profile = { ...pilot, specialityIds: [...pilot.specialityIds, speciality.id] };
        const gain = work && getPilotFit(rules, work, profile) - getPilotFit(rules, work, pilot);
        return { speciality, gain };
      });
      const suggested =
        work &&
        maxBy(
          options,
          ({ speciality, gain = 0 }) => gain - getCrowdingCost(speciality, work.model.id),
        );
      if (suggested)
        suggestedIdsByPilot.set(pilot.id, [
          ...(suggestedIdsByPilot.get(pilot.id) ?? []),
          suggested.speciality.id,
        ]);
      return { pilot, level, work, options, suggested };
    });
  });
}

/** The commands that take the suggested option of each of `choices` that has one. */
export function listSuggestedSpecialities(
  choices: readonly SpecialityChoice[],
): CommandOf<'specialise'>[] {
  return choices.flatMap(({ pilot, suggested }) =>
    suggested
      ? { type: 'specialise', pilotId: pilot.id, specialityId: suggested.speciality.id }
      : [],
  );
}
