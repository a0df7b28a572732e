import type { Port } from '@deadhead/content';
import { plan } from '@deadhead/sim';
import type { Command, Game } from '@deadhead/sim';
import {
  findCheapestWorkOffer,
  getBayPrice,
  getPortState,
  getPortTerms,
  isHq,
  listUnlockedModels,
} from '@deadhead/sim/queries';
import { getShipInvestment, listRefitInvestments } from './ship-investments.ts';
import { createValuation, MAX_SHORT_RANGE_SHIPS, PROJECT_INCOME_RATIO } from './valuation.ts';
import type { Investment } from './valuation.ts';

function listPortInvestments(game: Game, port: Port, incomePerHour: number): Investment[] {
  const portId = port.id;
  if (!getPortState(game, portId).discovered) return [];
  if (!isHq(game, portId)) {
    const price = getBayPrice(game, port);
    return [{ commands: [{ type: 'leaseBay', portId }], price, gainPerHour: price * 100 }];
  }
  const command: Command = { type: 'fundProject', portId };
  const result = plan(game, command);
  const price = getPortTerms(game, portId).nextStage?.price;
  if (!price || (!result.ok && result.refusal.code !== 'credits')) return [];
  return [{ commands: [command], price, gainPerHour: incomePerHour * PROJECT_INCOME_RATIO }];
}

function listOfficeInvestments({ rules, state }: Game, incomePerHour: number): Investment[] {
  const nextLevel = rules.tuning.independents.office[state.officeLevel];
  if (!nextLevel || state.ships.length < MAX_SHORT_RANGE_SHIPS) return [];
  // The first Office level enables Independent mode, which extends earning to the whole day.
  const gainPerHour = incomePerHour * (state.officeLevel === 0 ? 5 : PROJECT_INCOME_RATIO);
  return [{ commands: [{ type: 'buyOffice' }], price: nextLevel.price, gainPerHour }];
}

/** Public works are bought last, and only with credits that nothing else needs. */
function listWorkInvestments(game: Game): Investment[] {
  const offer = findCheapestWorkOffer(game);
  if (!offer) return [];
  return [
    { commands: [{ type: 'endowWork', portId: offer.portId }], price: offer.price, gainPerHour: 1 },
  ];
}

export function listInvestments(game: Game, incomePerHour: number): Investment[] {
  const { ports } = game.rules.content;
  const valuation = createValuation(game, incomePerHour);
  return [
    ...ports.flatMap((port) => listPortInvestments(game, port, incomePerHour)),
    ...listOfficeInvestments(game, incomePerHour),
    ...listWorkInvestments(game),
    ...listUnlockedModels(game).flatMap((model) => getShipInvestment(valuation, model) ?? []),
    ...game.state.ships.flatMap((ship) => listRefitInvestments(valuation, ship)),
  ].filter(({ gainPerHour }) => gainPerHour > 0);
}
