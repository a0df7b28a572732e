import { expect, it } from 'vitest';
import { toCharterContract } from '../src/rules/charters/cargo.ts';
import { getXpForLoad } from '../src/rules/pilots/experience.ts';
import { addOffer, createLineCrew } from './charter-setup.ts';

it('gives delivery XP for charter cargo once, and only with no board job aboard', () => {
  const { game } = createLineCrew();
  const lot = toCharterContract(addOffer(game), 1);
  const job = { ...lot, charterId: undefined };
  const getXp = (load) => getXpForLoad(game.rules, load, 0);
  const { xpPerDelivery } = game.rules.tuning.pilots;
  expect(getXp([lot, lot])).toBe(xpPerDelivery);
  expect(getXp([lot, job])).toBe(xpPerDelivery);
  expect(getXp([lot, job, job])).toBe(2 * xpPerDelivery);
});
