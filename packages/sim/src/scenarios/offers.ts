import type { Scenario } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import type { CharterOffer } from '../model/state.ts';
import { roundFigure } from '../rules/charters/offer-terms.ts';
import { getBilledMkm, getLongHaulRank, getPayPerTonne } from '../rules/contracts/tariff.ts';
import { getDayIndex } from '../rules/logbook/entries.ts';
import { assertDefined } from '../utilities/assert.ts';
import { getPercentage, HOUR_MS, YEAR_MS } from '../utilities/units.ts';

function createOffer(
  { rules, state }: Game,
  { durationHours }: Scenario,
  offer: Scenario['offers'][number],
  id: number,
): CharterOffer {
  const { clientId, originId, destinationId, goodId, supplyTPerHour, condition } = offer;
  const { termHours = durationHours, opensHour = 0, expiresHour = durationHours } = offer;
  const { quotaPct, bonusPct } = rules.tuning.charters;
  const { classId } = assertDefined(rules.goods.get(goodId), 'goodId', goodId);
  const cargoClass = assertDefined(rules.classes.get(classId), 'classId', classId);
  const kind = rules.content.charterKinds.find((each) => each.condition?.kind === condition?.kind);
  const tier = offer.tier ?? (cargoClass.skillId === null ? 0 : 1);
  const meanKm = rules.sky.getMeanKm(originId, destinationId);
  const tariff = getPayPerTonne(cargoClass, tier, getBilledMkm(rules, meanKm));
  const payPerT = roundFigure((tariff * offer.payPct) / 100, 3);
  const quotaT =
    offer.quotaT ?? roundFigure(getPercentage(supplyTPerHour * termHours, quotaPct), 2);
  return {
    id,
    clientId,
    kindId: assertDefined(kind, 'charter kind for condition', condition?.kind).id,
    shortageId: offer.shortageId ?? null,
    originId,
    destinationId,
    goodId,
    classId,
    tier,
    longHaul: getLongHaulRank(rules, meanKm),
    condition: condition ? { ...condition } : null,
    supplyTPerHour,
    payPerT,
    termHours,
    quotaT,
    bonus: roundFigure(getPercentage(quotaT * payPerT, bonusPct), 2),
    opensMs: state.nowMs + opensHour * HOUR_MS,
    expiresMs: state.nowMs + expiresHour * HOUR_MS,
  };
}

/** Each offer's id is its index in `scenario.offers`. */
export function postScenarioOffers(game: Game, scenario: Scenario): void {
  const { state } = game;
  state.charterOffers = scenario.offers.map((offer, id) => createOffer(game, scenario, offer, id));
  // Marks the coming year's offers as posted, so that none is drawn.
  state.lastOfferDay = getDayIndex(state, state.nowMs + YEAR_MS);
}
