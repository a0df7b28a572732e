import type { Aptitude, FlightEffect } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import type { Pilot } from '../model/state.ts';
import { getPilotEffects } from '../rules/pilots/effects.ts';
import type { PilotProfile } from '../rules/pilots/effects.ts';
import { getLevel } from '../rules/pilots/experience.ts';

/** One figure of a trait or speciality. `rate` is a relative change, except that a share's is the resulting share. */
export interface AptitudeChange {
  field: 'payPct' | 'timePct' | 'fuelPct' | 'restPct' | 'share';
  rate: number;
  scope: FlightEffect['when'] | 'otherwise';
  isBenefit: boolean;
}

const FLIGHT_FIELDS = ['payPct', 'timePct', 'fuelPct'] as const;

function createChange(
  field: AptitudeChange['field'],
  pct: number | undefined,
  scope?: AptitudeChange['scope'],
): AptitudeChange[] {
  if (!pct) return [];
  return [{ field, rate: pct / 100, scope, isBenefit: field === 'payPct' ? pct > 0 : pct < 0 }];
}

/** The fraction of a trip's profit that a hired pilot of `profile` takes. */
export function getShareRate({ rules }: Game, profile?: PilotProfile): number {
  return getPilotEffects(rules, profile).sharePct / 100;
}

/** Benefits first. An `otherwise` change stays directly after the change that it refers to. */
export function listAptitudeChanges(game: Game, aptitude: Aptitude): AptitudeChange[] {
  const { id, effects = [], restPct, sharePoints } = aptitude;
  const shareRate = getShareRate(game, { traitIds: [id], specialityIds: [] });
  const groups = [
    ...effects.map(({ when, otherwise, ...changes }) => [
      ...FLIGHT_FIELDS.flatMap((field) => createChange(field, changes[field], when)).sort(
        (a, b) => Number(b.isBenefit) - Number(a.isBenefit),
      ),
      ...FLIGHT_FIELDS.flatMap((field) => createChange(field, otherwise?.[field], 'otherwise')),
    ]),
    createChange('restPct', restPct),
    createChange('share', sharePoints).map((change) => ({ ...change, rate: shareRate })),
  ];
  return groups.sort((a, b) => Number(!!b[0]?.isBenefit) - Number(!!a[0]?.isBenefit)).flat();
}

/** The traits, then the specialities, of `profile`. */
export function listAptitudes({ rules }: Game, profile: PilotProfile): readonly Aptitude[] {
  return getPilotEffects(rules, profile).aptitudes;
}

/** The next level above the pilot's own that brings a speciality. */
export function findNextSpecialityLevel({ rules }: Game, pilot: Pilot): number | undefined {
  return [...rules.specialitiesByLevel.keys()].find((level) => level > getLevel(rules, pilot.xp));
}
