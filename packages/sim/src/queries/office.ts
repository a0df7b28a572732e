import type { Game } from '../model/game.ts';
import type { Pilot } from '../model/state.ts';
import { assertDefined } from '../utilities/assert.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { listHiredPilots } from './roster.ts';

export interface OfficeLevel {
  /** From 1, as in `state.officeLevel`. */
  level: number;
  name: string;
  blurb: string;
  price: number;
  awakeMs: number;
}

export interface OfficeStatus {
  levels: OfficeLevel[];
  /** The Dispatch Office itself; the other levels are its upgrades. */
  base: OfficeLevel;
  current: OfficeLevel | undefined;
  next: OfficeLevel | undefined;
  hiredPilots: Pilot[];
  manualPilots: Pilot[];
  /** True if the Office is owned and no pilot is Independent. */
  isUnused: boolean;
  /** False at the top level. */
  readonly isNextAffordable: boolean;
}

export function getOfficeStatus(game: Game): OfficeStatus {
  const { officeLevel } = game.state;
  const levels = game.rules.tuning.independents.office.map(
    ({ name, blurb, price, awakeHours }, index) => ({
      level: index + 1,
      name,
      blurb,
      price,
      awakeMs: awakeHours * HOUR_MS,
    }),
  );
  const hiredPilots = listHiredPilots(game);
  const manualPilots = hiredPilots.filter(({ mode }) => mode === 'manual');
  return {
    levels,
    base: assertDefined(levels[0], 'independents.office[0]'),
    current: levels[officeLevel - 1],
    next: levels[officeLevel],
    hiredPilots,
    manualPilots,
    isUnused: officeLevel > 0 && manualPilots.length === hiredPilots.length,
    isNextAffordable: game.state.credits >= (levels[officeLevel]?.price ?? Infinity),
  };
}

/** The name of an Office `level`; empty if content no longer has that level. */
export function getOfficeName({ rules }: Game, level: number): string {
  return rules.tuning.independents.office[level - 1]?.name ?? '';
}
