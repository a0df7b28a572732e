import type { Content, Scenario, WeeklyContent } from '@deadhead/content';
import { memoize, once } from 'es-toolkit';
import { createRules } from '../model/content-index.ts';
import { DAY_MS } from '../utilities/units.ts';
import { createSetup } from './setup.ts';
import type { ScenarioSetup } from './setup.ts';
import { createWeeklyChallenge } from './weekly/challenge.ts';
import type { WeeklyChallenge } from './weekly/challenge.ts';
import { createWeeklySetup } from './weekly/par.ts';

export interface Catalog {
  /**
   * Undefined for an unknown `id`, which may be untrusted. A weekly challenge's `par` takes two
   * simulations, so only its setup has one.
   */
  readonly findScenario: (id: string) => Scenario | undefined;
  /** Cached. */
  readonly findSetup: (id: string) => ScenarioSetup | undefined;
}

/** The Thursday of the ISO week of `atMs`. 1970-01-01 was a Thursday. */
function getThursdayMs(atMs: number): number {
  return Math.floor((atMs + 3 * DAY_MS) / (7 * DAY_MS)) * 7 * DAY_MS;
}

/** The Monday after `atMs`, at midnight UTC. */
export function getWeekEndMs(atMs: number): number {
  return getThursdayMs(atMs) + 4 * DAY_MS;
}

/** The ISO 8601 week of `atMs` in UTC, such as "2027-W02". It is the id of that week's challenge. */
export function getWeekId(atMs: number): string {
  // A week belongs to the year of its Thursday.
  const thursdayMs = getThursdayMs(atMs);
  const year = new Date(thursdayMs).getUTCFullYear();
  const week = Math.floor((thursdayMs - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/** The weeks of these years have a challenge. */
export const WEEKLY_YEARS = { min: 2000, max: 2099 } as const;

/** The start of the week `weekId`, on Monday at midnight UTC. Undefined if there is no such week. */
export function findWeekStartMs(weekId: string): number | undefined {
  const [, year = NaN, week = NaN] = /^(\d{4})-W(\d\d)$/.exec(weekId)?.map(Number) ?? [];
  if (!(year >= WEEKLY_YEARS.min && year <= WEEKLY_YEARS.max)) return undefined;
  // 4 January is always in week 1.
  const startMs = getThursdayMs(Date.UTC(year, 0, 4)) + (7 * (week - 1) - 3) * DAY_MS;
  return getWeekId(startMs) === weekId ? startMs : undefined;
}

/** Resolves the scenario ids in URLs, links and stored records. With `weekly`, these include week ids. */
export function createCatalog(
  content: Content,
  scenarios: readonly Scenario[],
  weekly?: WeeklyContent,
): Catalog {
  const getRules = once(() => createRules(content));

  const findChallenge = memoize((id: string): WeeklyChallenge | undefined => {
    const startMs = findWeekStartMs(id);
    if (!weekly || startMs === undefined) return undefined;
    return createWeeklyChallenge(getRules(), weekly, id, startMs);
  });

  function findScenario(id: string): Scenario | undefined {
    return scenarios.find((scenario) => scenario.id === id) ?? findChallenge(id)?.scenario;
  }

  const findSetup = memoize((id: string): ScenarioSetup | undefined => {
    const challenge = findChallenge(id);
    if (challenge) return createWeeklySetup(content, challenge);
    const scenario = findScenario(id);
    return scenario && createSetup(content, scenario);
  });

  return { findScenario, findSetup };
}
