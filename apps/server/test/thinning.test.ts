import { expect, test } from 'vitest';
import { selectExpiredRevisions } from '../src/saves/thinning.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 1440 * MINUTE_MS;

/** Uploads at each of the times in turn, thinning as it goes. */
function buildHistory(times, kept = () => false) {
  let history = [];
  for (const storedAtMs of times) {
    history.unshift({ storedAtMs, kept: kept(storedAtMs) });
    const dropped = selectExpiredRevisions(history);
    history = history.filter((revision) => !dropped.includes(revision));
  }
  return history.map(({ storedAtMs }) => storedAtMs);
}

const listUploadTimes = (stepMs, count, fromMs = 0) =>
  Array.from({ length: count }, (_, i) => fromMs + i * stepMs);

test('a year of steady play keeps the last ten, each of 21 days, and months beyond', () => {
  const times = listUploadTimes(120 * MINUTE_MS, 365 * 12);
  const history = buildHistory(times);
  expect(history.slice(0, 10)).toEqual(times.slice(-10).reverse());
  const lastOfEachDay = listUploadTimes(-DAY_MS, 21, times.at(-1));
  expect(history).toEqual(expect.arrayContaining(lastOfEachDay));
  expect(times.at(-1) - history.at(-1)).toBeGreaterThan(120 * DAY_MS);
  expect(history.length).toBeLessThan(50);
});

test('a flood of uploads after years away leaves the old company restorable', () => {
  const old = listUploadTimes(DAY_MS, 15);
  expect(buildHistory([...old, ...listUploadTimes(1000, 2000, 900 * DAY_MS)])).toEqual(
    expect.arrayContaining(old),
  );
});

test('the ten newest conflict copies stay', () => {
  const history = buildHistory(listUploadTimes(1, 100), (time) => time < 15);
  expect(history.filter((time) => time < 15)).toEqual(listUploadTimes(-1, 10, 14));
});
