import { expect, it } from 'vitest';
import { DAY_MS } from '../src/index.ts';
import { openReleasedSave } from './released-saves.ts';
import { advanceBy, executeOrThrow } from './setup.ts';

/**
 * The change in credits under release 0.1.0 (commit 6c37ef6). Each was measured in a checkout of that
 * commit, on the fixture's state: `openGame`, the command `backToWork`, then `advance` by 24 hours.
 */
const RELEASED_DAILY_PROFITS = { day3: 7_837_808, day14: 67_334_642, ending: 125_081_503 };
const MIN_PROFIT_RATIO = 0.85;

it.each(Object.entries(RELEASED_DAILY_PROFITS))(
  'the released save %s, left for a day, earns at least 0.85 of its profit in the release',
  (name, releasedProfit) => {
    const { game } = openReleasedSave(name);
    executeOrThrow(game, { type: 'backToWork' });
    const initialCredits = game.state.credits;
    advanceBy(game, DAY_MS);
    expect((game.state.credits - initialCredits) / releasedProfit).toBeGreaterThanOrEqual(
      MIN_PROFIT_RATIO,
    );
  },
);
