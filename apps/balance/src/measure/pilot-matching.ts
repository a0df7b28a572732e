import { advance, copyGame, createRng, DAY_MS, shuffleItems } from '@deadhead/sim';
import type { Game, Pilot } from '@deadhead/sim';
import { listCompanyWork, rankWork } from '@deadhead/sim/queries';
import { updateNetwork } from '../bots/network/update.ts';
import { matchPilotsToLines } from '../bots/pilots/line-matching.ts';
import { chooseSpecialities } from '../bots/pilots/specialities.ts';
import { sum } from '../sum.ts';
import { createRangeCriterion, evaluateTarget } from './criteria.ts';
import type { TargetResult } from './criteria.ts';
import { measurePeriod } from './policies.ts';

export interface MatchingTrial {
  day: number;
  matchedProfit: number;
  /** The mean over `SHUFFLE_COUNT` shuffles. */
  shuffledProfit: number;
  /** The traits and specialities that no rival beats on any of the company's work. */
  dominantIds: string[];
}

export const MATCHING_TRIAL_DAYS = [14, 28];
const SHUFFLE_COUNT = 4;

function listCrewedPilots({ state }: Game): Pilot[] {
  return state.pilots.filter(({ avatar, shipId }) => !avatar && shipId !== null);
}

/**
 * A copy of `game` in which the hired pilots' traits and specialities are dealt out again. Skills,
 * ships, lines and positions stay, so every pilot remains qualified for their work.
 */
export function copyWithShuffledPilots(game: Game, label: string): Game {
  const copy = copyGame(game);
  const profiles = shuffleItems(createRng(game.state.seed, label), listCrewedPilots(game));
  for (const [index, pilot] of listCrewedPilots(copy).entries()) {
    const { traitIds, specialityIds } = profiles[index] ?? pilot;
    Object.assign(pilot, { traitIds: [...traitIds], specialityIds: [...specialityIds] });
  }
  return copy;
}

/** A trait's rivals are the other traits and having none. A speciality's are the others of its level. */
export function listDominantIds(game: Game): string[] {
  const { content, specialitiesByLevel } = game.rules;
  const works = listCompanyWork(game);
  const getFits = (id: string): number[] =>
    works.map((work) => rankWork(game, [work], { traitIds: [id], specialityIds: [] })[0]?.fit ?? 0);
  const isNeverHarmful = (id: string): boolean => getFits(id).every((fit) => fit >= 0);
  function listUnbeatenIds(rivals: readonly { id: string }[]): string[] {
    const rows = rivals.map(({ id }) => ({ id, fits: getFits(id) }));
    return rows
      .filter(({ fits }) =>
        rows.every((rival) => rival.fits.every((fit, index) => fit <= (fits[index] ?? 0))),
      )
      .map(({ id }) => id);
  }
  return [
    ...content.traits.map(({ id }) => id).filter(isNeverHarmful),
    ...[...specialitiesByLevel.values()].flatMap(listUnbeatenIds),
  ];
}

/** Plans and crews a copy of `game` as Check-in does, then compares it with shuffled copies of itself. */
export function runMatchingTrial(game: Game, day: number): MatchingTrial {
  const matched = copyGame(game);
  advance(matched, game.state.foundedMs + day * DAY_MS);
  updateNetwork(matched, { usesForecast: false });
  matchPilotsToLines(matched);
  chooseSpecialities(matched);
  const dominantIds = listDominantIds(matched);
  const shuffledProfits = Array.from(
    { length: SHUFFLE_COUNT },
    (_, index) => measurePeriod(copyWithShuffledPilots(matched, `shuffle:${day}:${index}`)).profit,
  );
  return {
    day,
    matchedProfit: measurePeriod(matched).profit,
    shuffledProfit: sum(shuffledProfits) / SHUFFLE_COUNT,
    dominantIds,
  };
}

export function evaluateMatching(trials: readonly MatchingTrial[]): TargetResult[] {
  const ratios = trials.map(({ matchedProfit, shuffledProfit }) => matchedProfit / shuffledProfit);
  const dominantCount = trials[0]?.dominantIds.filter((id) =>
    trials.every(({ dominantIds }) => dominantIds.includes(id)),
  ).length;
  // prettier-ignore
  return [
    evaluateTarget('pilots-matched', 'Pilots matched to their work ÷ shuffled', sum(ratios) / ratios.length, createRangeCriterion(1.08, Infinity, 'ratio', '1.08 or more')),
    evaluateTarget('dominant-aptitudes', 'Traits or specialities best everywhere', dominantCount, createRangeCriterion(0, 0, 'count', '0')),
  ];
}
