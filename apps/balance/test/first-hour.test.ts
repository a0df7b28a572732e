import { content } from '@deadhead/content';
import { createRules, MINUTE_MS } from '@deadhead/sim';
import { describe, expect, it } from 'vitest';
import { measureFirstHour } from '../src/measure/first-hour.ts';

const rules = createRules(content);
const START_MS = Date.UTC(2027, 2, 1, 9);

describe.each([1, 2, 3, 4])('the Follower bot on seed %i', (seed) => {
  const metrics = measureFirstHour(rules, seed, START_MS + seed * 15 * MINUTE_MS);

  it('has an action available during every flight of the first 10 minutes', () => {
    expect(metrics.idleFlightCount).toBe(0);
  });

  it('reaches every milestone, with gaps under 18 minutes', () => {
    expect(Object.values(metrics.milestoneMinutes)).not.toContain(null);
    expect(metrics.milestoneMinutes.refit).toBeGreaterThan(metrics.milestoneMinutes.second);
    expect(metrics.maxGapMinutes).toBeLessThan(18);
  });

  it('combines most loads in the last span, and earns more per minute than in the first', () => {
    const [early, , late] = metrics.spans;
    expect(late.combinedPct).toBeGreaterThan(50);
    expect(late.profitPerMinute).toBeGreaterThan(early.profitPerMinute);
  });
});

it('returns zeros for a span with no flights', () => {
  const slowContent = structuredClone(content);
  for (const model of slowContent.ships) model.overheadHours = 120;
  const { spans } = measureFirstHour(createRules(slowContent), 1, START_MS);
  expect(spans.at(-1)).toEqual({
    profitPerMinute: 0,
    meanProfit: 0,
    combinedPct: 0,
    maxBoardJobs: 0,
  });
});
