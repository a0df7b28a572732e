import type { Works } from '@deadhead/content';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { applyPercentChange } from '../../utilities/units.ts';
import { isStageBuilt } from './projects.ts';

/** `content.works`, or undefined until its `afterStageId` is built. */
export function findUnlockedWorks(game: Game): Works | undefined {
  const { works } = game.rules.content;
  const stage = works && game.rules.stages.get(works.afterStageId);
  return stage && isStageBuilt(game, stage) ? works : undefined;
}

export function countWorks(game: Game): number {
  return game.rules.content.ports.reduce(
    (sum, { id }) => sum + getPortState(game, id).workCount,
    0,
  );
}

/** The price of the next work at a port that has `workCount`. It has three significant digits, and never exceeds `works.maxPrice`. */
export function getWorkPrice(works: Works, workCount: number): number {
  let price = works.firstPrice;
  for (let index = 0; index < workCount && price < works.maxPrice; index++)
    price = applyPercentChange(price, works.priceGrowthPct);
  let unit = 1;
  while (price >= unit * 1_000) unit *= 10;
  return Math.min(works.maxPrice, Math.round(price / unit) * unit);
}
