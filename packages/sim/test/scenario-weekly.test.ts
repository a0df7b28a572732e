import { content } from '@deadhead/content';
import { scenarios, weekly } from '@deadhead/content/scenarios';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '../src/index.ts';
import { createCatalog, findWeekStartMs, getWeekId } from '../src/scenarios/index.ts';

const catalog = createCatalog(content, scenarios, weekly);
const FIRST_MONDAY_MS = Date.UTC(2027, 0, 4);

afterEach(() => vi.unstubAllEnvs());

test('findWeekStartMs and getWeekId agree with Temporal on every week of 28 years', () => {
  let monday = Temporal.PlainDate.from('2025-12-29');
  for (; monday.year < 2054; monday = monday.add({ weeks: 1 })) {
    const weekId = `${monday.yearOfWeek}-W${String(monday.weekOfYear).padStart(2, '0')}`;
    const startMs = monday.toZonedDateTime('UTC').epochMilliseconds;
    expect(findWeekStartMs(weekId)).toBe(startMs);
    expect(getWeekId(startMs + 7 * DAY_MS - 1)).toBe(weekId);
  }
});

test.each(['2027-W00', '2027-W53', '2026-W54', '2027-W2', '1999-W10', '2100-W01', '__proto__'])(
  '%s has no challenge',
  (id) => {
    expect(catalog.findScenario(id)).toBeUndefined();
    expect(catalog.findSetup(id)).toBeUndefined();
  },
);

test('a challenge and its par are the same in any time zone and order of generation', () => {
  const [first, second] = ['Pacific/Kiritimati', 'America/Adak'].map((timeZone, index) => {
    vi.stubEnv('TZ', timeZone);
    const fresh = createCatalog(content, scenarios, weekly);
    if (index > 0) fresh.findScenario('2027-W01');
    const { scenario, rulesVersion } = fresh.findSetup('2026-W53')!;
    return { scenario, rulesVersion };
  });
  expect(second).toEqual(first);
  expect(first?.scenario.startsAt).toBe('2026-12-28T00:00:00.000Z');
  expect(first?.scenario.par).toBeDefined();
});

test('two years have every goal and model, and no title in consecutive weeks', () => {
  const challenges = Array.from({ length: 104 }, (_, index) =>
    catalog.findScenario(getWeekId(FIRST_MONDAY_MS + index * 7 * DAY_MS))!,
  );
  const listModelIds = (fleets) => new Set(fleets.flat().map(({ modelId }) => modelId));
  expect(listModelIds(challenges.map(({ company }) => company.fleet))).toEqual(
    listModelIds(weekly.themes.map(({ fleets }) => fleets)),
  );
  expect(new Set(challenges.map(({ goal }) => goal.kind)).size).toBe(3);
  expect(challenges.filter(({ title }, index) => title === challenges[index - 1]?.title)).toEqual(
    [],
  );
});
