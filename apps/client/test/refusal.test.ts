import { foundCompany } from '@deadhead/sim';
import { sumUnclaimedCredits } from '@deadhead/sim/queries';
import { expect, test } from 'vitest';
import { setUpIndependentCrew } from '../../../packages/sim/test/queries/working-company.ts';
import { formatRefusal } from '../src/game/text/refusal.ts';
import { rules, START_MS } from './company.ts';

test('a shortfall mentions unclaimed rewards only if they would cover it', () => {
  const game = foundCompany(rules, { companyId: 'test', name: 'Test', seed: 7, nowMs: START_MS });
  setUpIndependentCrew(game);
  const rewards = sumUnclaimedCredits(game);
  const shortBy = (price: number) => formatRefusal(game, { code: 'credits', price, credits: 0 });
  expect(shortBy(rewards)).toMatch(/more\. Your goals have .+ to claim/);
  expect(shortBy(rewards + 1)).toMatch(/more\.$/);
});
