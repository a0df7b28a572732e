import type { Port, ShipModel } from '@deadhead/content';
import type { Command, Game, Ship } from '@deadhead/sim';
import {
  countBays,
  findPilot,
  getAvatar,
  getBayPrice,
  getMaxBays,
  getPortState,
  getRank,
  getResaleValue,
  getShipPrice,
  getShipSpec,
  getStockFitting,
  isHq,
  isSoldAt,
  listHqs,
  quoteRefit,
} from '@deadhead/sim/queries';
import { getEffectiveHoldT, isLongRange } from './estimates.ts';
import { isIdle } from './fleet.ts';
import { MAX_SHORT_RANGE_SHIPS, PROJECT_INCOME_RATIO } from './valuation.ts';
import type { Investment, Valuation } from './valuation.ts';

/** The first ship of a model also completes a goal and adds jobs of its size to the boards. */
const NEW_MODEL_WEIGHT = 2;
/** Lower tiers do not pay for a specialist's fuel. */
const MIN_SPECIALIST_RANK = 2;

function findCheapestBayPort(game: Game): Port | undefined {
  return listHqs(game)
    .filter((port) => getPortState(game, port.id).bays < getMaxBays(game.rules, port))
    .sort((a, b) => getBayPrice(game, a) - getBayPrice(game, b))[0];
}

function listShortRangeShips(game: Game): Ship[] {
  return game.state.ships.filter((ship) => !isLongRange(game.rules, getShipSpec(game.rules, ship)));
}

/**
 * Returns the HQ with the highest `hirePrice` (the best recruits) within `budget`, or else the
 * cheapest.
 */
function findHiringPort(game: Game, budget: number): Port | undefined {
  const byPrice = listHqs(game).sort((a, b) => a.hirePrice - b.hirePrice);
  return byPrice.findLast(({ hirePrice }) => hirePrice <= budget) ?? byPrice[0];
}

/** True unless `model` carries only classes in which the pilot of `ship` has too low a rank. */
function isQualifiedFor(game: Game, ship: Ship, { classIds }: ShipModel): boolean {
  const pilot = findPilot(game, ship.pilotId);
  return (
    classIds?.some((classId) => {
      const skillId = game.rules.classes.get(classId)?.skillId;
      return !skillId || (!!pilot && getRank(pilot, skillId) >= MIN_SPECIALIST_RANK);
    }) ?? true
  );
}

/** The idle ship of the least profitable older model of the same range, if `model` could replace one. */
function findTradeInShip(
  { game, estimateStockProfit }: Valuation,
  model: ShipModel,
): Ship | undefined {
  const { rules, state } = game;
  const hasLongRange = isLongRange(rules, getShipSpec(rules, getStockFitting(model.id)));
  const getProfit = ({ modelId }: Ship): number => estimateStockProfit(modelId);
  // Hired pilots work all day, so their ships are upgraded before the avatar's.
  const hasTwoLargerShips = (): boolean =>
    state.ships.filter((ship) => getShipSpec(rules, ship).holdT >= model.holdT).length >= 2;
  return state.ships
    .filter(isIdle)
    .filter((ship) => {
      const spec = getShipSpec(rules, ship);
      return (
        isHq(game, ship.portId) &&
        isLongRange(rules, spec) === hasLongRange &&
        spec.model.price < model.price &&
        // Selling a scarce model at a low estimate and buying it back later would lose money.
        !spec.model.priceGrowthPct &&
        isQualifiedFor(game, ship, model) &&
        (ship.pilotId !== getAvatar(game).id || hasTwoLargerShips())
      );
    })
    .sort((a, b) => getProfit(b) - getProfit(a))
    .at(-1);
}

export function getShipInvestment(valuation: Valuation, model: ShipModel): Investment | undefined {
  const { game, incomePerHour, estimateStockProfit } = valuation;
  const { rules, state } = game;
  const spec = getShipSpec(rules, getStockFitting(model.id));
  const investment: Investment = {
    commands: [],
    price: getShipPrice(game, model),
    gainPerHour: estimateStockProfit(model.id),
  };
  const hasLongRange = isLongRange(rules, spec);
  const bayPort = state.ships.length < countBays(game) ? null : findCheapestBayPort(game);
  const isAtShortRangeLimit =
    !hasLongRange && listShortRangeShips(game).length >= MAX_SHORT_RANGE_SHIPS;
  const isBayExpensive =
    bayPort === undefined ||
    (bayPort !== null && getBayPrice(game, bayPort) > investment.price * 4);
  const tradeInShip =
    isAtShortRangeLimit || isBayExpensive ? findTradeInShip(valuation, model) : undefined;
  const isTradeIn = isAtShortRangeLimit || (isBayExpensive && tradeInShip !== undefined);
  if (isTradeIn) {
    if (!tradeInShip) return undefined;
    investment.commands.push({ type: 'sellShip', shipId: tradeInShip.id });
    investment.price -= getResaleValue(rules, tradeInShip);
    // Both ships are compared without refits, since the new one will be refitted too.
    investment.gainPerHour -= estimateStockProfit(tradeInShip.modelId);
  } else if (bayPort) {
    investment.commands.push({ type: 'leaseBay', portId: bayPort.id });
    investment.price += getBayPrice(game, bayPort);
  } else if (bayPort === undefined) return undefined;

  if (!state.everOwnedModelIds.includes(model.id)) {
    // A short-range estimate is a fraction of current income, so add the income from the model's
    // `extraJobs`.
    const extraShare = hasLongRange ? 0 : (model.extraJobs ?? 0) / rules.tuning.contracts.slots;
    investment.gainPerHour =
      (investment.gainPerHour + incomePerHour * extraShare) * NEW_MODEL_WEIGHT;
    // A model with requirements can be the only way to a port, which its estimate leaves out.
    if (model.requires)
      investment.gainPerHour = Math.max(
        investment.gainPerHour,
        incomePerHour * PROJECT_INCOME_RATIO,
      );
  }

  const shipyards = listHqs(game).filter(({ id }) => isSoldAt(game, model.id, id));
  const portId = shipyards[state.nextShipId % Math.min(2, shipyards.length)]?.id;
  if (!portId) return undefined;
  investment.commands.push({ type: 'buyShip', portId, modelId: model.id });
  const port = findHiringPort(game, investment.price);
  // The first hired pilot joins for free, so the second ship needs no `hire` command.
  if (port && !isTradeIn && state.pilots.length <= state.ships.length && state.ships.length > 1) {
    investment.commands.push({ type: 'hire', portId: port.id });
    investment.price += port.hirePrice;
  }
  return investment;
}

export function listRefitInvestments(
  { game, estimateProfit }: Valuation,
  ship: Ship,
): Investment[] {
  // A ship earns nothing during a refit, so a small fleet is not refitted.
  const hasEnoughShips = game.state.ships.length >= MAX_SHORT_RANGE_SHIPS;
  if (!hasEnoughShips || !isIdle(ship) || !isHq(game, ship.portId)) return [];
  const spec = getShipSpec(game.rules, ship);
  const hourlyProfit = estimateProfit(spec);
  return game.rules.content.refits.flatMap(({ id: part }) => {
    const quote = quoteRefit(game, ship, part);
    if (!quote) return [];
    const { after, price } = quote;
    const gainRatio =
      (getEffectiveHoldT(game.rules, after) / getEffectiveHoldT(game.rules, spec)) *
        (after.speedMkmPerHour / spec.speedMkmPerHour) -
      1 +
      (1 - after.fuelPerBilledMkm / spec.fuelPerBilledMkm) * 0.2 +
      (after.rangeKm / spec.rangeKm - 1) * 0.1;
    const commands: Command[] = [{ type: 'refit', shipId: ship.id, part }];
    return { commands, price, gainPerHour: hourlyProfit * gainRatio };
  });
}
