import type { RefitPartId } from '@deadhead/content';
import type { ShipSpec } from '../../model/content-index.ts';
import { getPortTerms, incrementCounter } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import type { Ship } from '../../model/state.ts';
import type { Priced } from '../../model/transaction.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { getPercentage, MINUTE_MS } from '../../utilities/units.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';

export interface RefitQuote extends Priced {
  level: number;
  durationMs: number;
  after: ShipSpec;
}

/** Quotes the next level of `part` without checking availability; undefined at the top level. */
export function quoteRefit(game: Game, ship: Ship, part: RefitPartId): RefitQuote | undefined {
  const { rules } = game;
  const next = rules.content.refits.find(({ id }) => id === part)?.levels[ship.refits[part]];
  if (!next) return undefined;
  const { model } = getShipSpec(rules, ship);
  const level = ship.refits[part] + 1;
  const minutes =
    model.refitMinutes * next.timeFactor * getPortTerms(game, ship.portId).refitTimeFactor;
  return {
    level,
    price: getPercentage(model.price, next.pricePct),
    durationMs: Math.ceil(minutes * MINUTE_MS),
    after: getShipSpec(rules, { modelId: model.id, refits: { ...ship.refits, [part]: level } }),
  };
}

export function finishRefit(game: Game, ship: Ship): void {
  const { part } = assertDefined(ship.shop, 'ship.shop');
  ship.shop = null;
  // A content edit can remove a part while it is being fitted.
  const maxLevel = game.rules.content.refits.find(({ id }) => id === part)?.levels.length ?? 0;
  const level = (ship.refits[part] = Math.min(maxLevel, ship.refits[part] + 1));
  incrementCounter(game, 'refits');
  appendLogbookEntry(game, {
    kind: 'refitted',
    credits: 0,
    shipId: ship.id,
    name: ship.name,
    part,
    level,
  });
}
