import type { OfferRanges, Scenario, WeeklyContent, WeeklyFleet } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { roundFigure } from '../../rules/charters/offer-terms.ts';
import { filterIfAny } from '../../rules/contracts/board.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { getRandomInt, pickRandom, shuffleItems } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { HOUR_MS } from '../../utilities/units.ts';
import { getLapMs, listLoops } from './loops.ts';
import type { FleetLeg } from './loops.ts';

type Offer = Scenario['offers'][number];

export interface DrawnFleet {
  fleet: WeeklyFleet;
  shipCount: number;
  /** In the order of the loop's legs. */
  loopOffers: Offer[];
  decoyOffers: Offer[];
}

function drawClientId({ content }: Rules, rng: Rng, leg: FleetLeg, classId: string): string {
  const inTrade = filterIfAny(content.clients, ({ classIds }) => classIds.includes(classId));
  const onRoute = filterIfAny(inTrade, ({ portIds }) => !portIds || portIds.includes(leg.originId));
  return pickRandom(rng, onRoute).id;
}

/** Draws a loop among `legs` that suits the whole fleet, and decoys. Undefined if there is no loop. */
export function drawFleet(
  rules: Rules,
  weekly: WeeklyContent,
  rng: Rng,
  fleet: WeeklyFleet,
  legs: readonly FleetLeg[],
): DrawnFleet | undefined {
  const { modelId, requiredPortId, payPctByClassId } = fleet;
  const loops = listLoops(legs, weekly.maxLoopStops).filter(
    (each) => !requiredPortId || each.some(({ originId }) => originId === requiredPortId),
  );
  if (loops.length === 0) return undefined;
  const loop = pickRandom(rng, loops.slice(0, weekly.loopChoiceCount));
  const drawInRange = ({ min, max }: OfferRanges['payPct']): number => getRandomInt(rng, min, max);
  const shipCount = drawInRange(fleet.shipCount);
  const { holdT } = assertDefined(rules.models.get(modelId), 'modelId', modelId);
  const capacityTPerHour = (shipCount * holdT * HOUR_MS) / getLapMs(loop);

  function drawLegOffer(leg: FleetLeg, { payPct, supplyPct }: OfferRanges): Offer {
    const { id: goodId, classId } = pickRandom(rng, leg.goods);
    const basePayPct = assertDefined(payPctByClassId[classId], 'classId', classId);
    return {
      clientId: drawClientId(rules, rng, leg, classId),
      originId: leg.originId,
      destinationId: leg.destinationId,
      goodId,
      supplyTPerHour: roundFigure((capacityTPerHour * drawInRange(supplyPct)) / 100, 2),
      payPct: (basePayPct * drawInRange(payPct)) / 100,
    };
  }

  // A decoy that reversed a leg of the loop would make a shuttle that is loaded both ways.
  const isBesideLoop = ({ originId, destinationId }: FleetLeg): boolean =>
    loop.some((leg) =>
      [leg.originId, leg.destinationId].every((id) => id === originId || id === destinationId),
    );
  const decoyLegs = shuffleItems(
    rng,
    legs.filter((leg) => !isBesideLoop(leg)),
  );
  return {
    fleet,
    shipCount,
    loopOffers: loop.map((leg) => drawLegOffer(leg, weekly.loop)),
    decoyOffers: decoyLegs
      .slice(0, drawInRange(weekly.decoys.count))
      .map((leg) => drawLegOffer(leg, weekly.decoys)),
  };
}
