import type { Port } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { getDayIndex } from '../rules/logbook/entries.ts';
import { getRecruit } from '../rules/pilots/roster.ts';
import type { Recruit } from '../rules/pilots/roster.ts';
import { DAY_MS } from '../utilities/units.ts';
import { suggestGoal } from './goal-suggestion.ts';
import type { Suggestion } from './goal-suggestion.ts';
import { isLongRange } from './skill-advice.ts';

export interface HireOption extends Recruit {
  /** The id that the recruit will have once hired. */
  readonly pilotId: number;
  readonly skillPoints: number;
  readonly isAffordable: boolean;
  /** True if there are more ships than pilots, or `suggestion` is to hire. */
  readonly isSuggested: boolean;
  readonly suggestion: Suggestion | undefined;
}

export function getHireOption(game: Game, port: Port): HireOption {
  const { state } = game;
  const recruit = getRecruit(game, port);
  const suggestion = suggestGoal(game);
  return {
    ...recruit,
    pilotId: state.nextPilotId,
    skillPoints: countRecruitPoints(game, recruit),
    isAffordable: state.credits >= recruit.price,
    isSuggested: state.ships.length > state.pilots.length || suggestion?.action?.kind === 'hire',
    suggestion,
  };
}

/** True if the recruit at `port` has no skill points, and `ship` needs Long Haul to use its range. */
export function isRecruitUnderqualified(game: Game, port: Port, ship: Ship): boolean {
  return port.hireLevel === 0 && isLongRange(game, ship);
}

/** True once the hiring market, traits and specialities are part of the game. */
export function isMarketOpen({ state }: Game): boolean {
  return state.officeLevel > 0;
}

/** When today's candidates are replaced. */
export function getMarketRenewalMs({ state }: Game): number {
  return (getDayIndex(state, state.nowMs) + 1) * DAY_MS - state.dayOffsetMs;
}

export function countRecruitPoints({ rules }: Game, { level }: Recruit): number {
  return level * rules.tuning.pilots.pointsPerLevel;
}
