import { content } from '@deadhead/content';
import { advance, copyGame, createRules, MINUTE_MS } from '@deadhead/sim';
import { getPortState, listHqs } from '@deadhead/sim/queries';
import { describe, expect, it } from 'vitest';
import { getForecastGain, playPurchases } from '../src/measure/purchases.ts';
import { sum } from '../src/sum.ts';

const rules = createRules(content);
const { forecastHours } = rules.tuning.independents;
const START_MS = Date.UTC(2027, 2, 1, 9);
/** The upper bound of the payback targets. */
const MAX_PAYBACK_HOURS = 72;

const runs = [1, 2, 3, 4].map((seed) => ({
  seed,
  purchases: playPurchases(rules, seed, START_MS + seed * 15 * MINUTE_MS),
}));

/** Lists every board posted during the forecast period, without first-contact jobs. */
function listUpcomingBoards(original) {
  const game = copyGame(original);
  return Array.from({ length: forecastHours }).flatMap(() => {
    advance(game, game.state.boardsUntilMs);
    return listHqs(game).map(({ id }) =>
      getPortState(game, id)
        .contracts.filter(({ firstContact }) => !firstContact)
        .map(({ goodId, tier, massT, payout }) => ({ goodId, tier, massT, payout })),
    );
  });
}

describe.each(runs)('on seed $seed', ({ purchases }) => {
  const [, lighter, freighter] = purchases;

  it('each staffed purchase pays back within 72 hours', () => {
    expect(purchases.map(({ goalId }) => goalId)).toEqual(['office', 'lighter', 'freighter']);
    for (const { price, before, staffed } of purchases) {
      const minGain = (price * forecastHours) / MAX_PAYBACK_HOURS;
      expect(getForecastGain(before, staffed)).toBeGreaterThan(minGain);
    }
  });

  // These two tests assert on boards because forecast profit is not monotonic in the jobs offered:
  // pilots choose greedily, so an additional job can displace a more profitable sequence.
  it('a Lighter with no pilot keeps every job on every board, and adds more', () => {
    const boards = listUpcomingBoards(lighter.unstaffed);
    for (const [index, jobsBefore] of listUpcomingBoards(lighter.before).entries()) {
      expect(boards[index].slice(0, jobsBefore.length)).toEqual(jobsBefore);
      expect(boards[index].length).toBeGreaterThan(jobsBefore.length);
    }
  });

  // A Freighter's first-contact jobs are drawn first, which changes the other jobs' random draws.
  it('a Freighter with no pilot increases the number of regular jobs on every board', () => {
    const boards = listUpcomingBoards(freighter.unstaffed);
    for (const [index, jobsBefore] of listUpcomingBoards(freighter.before).entries())
      expect(boards[index].length).toBeGreaterThan(jobsBefore.length);
  });
});

it.each(['lighter', 'freighter'])('a %s with no pilot raises the mean forecast', (modelId) => {
  const gains = runs
    .flatMap(({ purchases }) => purchases)
    .filter(({ goalId }) => goalId === modelId)
    .map(({ before, unstaffed }) => getForecastGain(before, unstaffed));
  expect(sum(gains)).toBeGreaterThan(0);
});
