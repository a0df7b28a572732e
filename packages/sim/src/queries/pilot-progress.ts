import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot } from '../model/state.ts';
import { getDutyMs } from '../rules/pilots/duty.ts';
import { getLevel, getXpForLevel } from '../rules/pilots/experience.ts';

export interface LevelProgress {
  readonly nextLevel: number;
  /** XP gained since the current level. */
  readonly earnedXp: number;
  /** XP from the current level to the next. */
  readonly requiredXp: number;
}

/** Undefined at the top level. */
export function findLevelProgress({ rules }: Game, { xp }: Pilot): LevelProgress | undefined {
  const level = getLevel(rules, xp);
  const fromXp = getXpForLevel(rules, level) ?? 0;
  const toXp = getXpForLevel(rules, level + 1);
  if (toXp === undefined) return undefined;
  return { nextLevel: level + 1, earnedXp: xp - fromXp, requiredXp: toXp - fromXp };
}

/**
 * The flying time left before a rest, counting the current flight unless it is a tow. Negative if a
 * rest starts on landing.
 */
export function getRemainingDutyMs(game: Game, pilot: Pilot): number {
  const trip = findShip(game, pilot.shipId)?.trip;
  const inFlightMs = trip && trip.kind !== 'tow' ? game.state.nowMs - trip.departureMs : 0;
  return game.rules.dutyLimitMs - getDutyMs(game, pilot) - inFlightMs;
}
