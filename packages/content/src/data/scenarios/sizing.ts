import type { ShipModel } from '../../schema/content.ts';
import type { Scenario } from '../../schema/scenarios.ts';
import { classes } from '../classes.ts';
import { goods } from '../goods.ts';
import { ships } from '../ships.ts';

// Scenarios state amounts relative to a ship model, so that they keep their balance when it is tuned.

type Offer = Scenario['offers'][number];

interface RelativeOffer extends Omit<Offer, 'supplyTPerHour' | 'payPct' | 'tier'> {
  /** The supply, in full holds of the model. */
  holdsPerHour: number;
  /** A multiple of the pay of `getFairPayPct`. */
  payRatio: number;
}

/** Fair pay is at least this multiple of the Standard tariff, which exceeds any job at rank 1. */
const MIN_TARIFF_RATIO = 4;
/** Fair pay is at least this multiple of a full hold's fuel, at a price and launch factor of 1. */
const MIN_FUEL_RATIO = 8;

/** Every route, and the first tier of every cargo class. */
export const ALL_ROUND_SKILLS = {
  'long-haul': 5,
  'heavy-cargo': 1,
  'expensive-cargo': 1,
  'dangerous-cargo': 1,
};

function getById<T extends { id: string }>(items: readonly T[], id: string): T {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`A scenario refers to the unknown id "${id}"`);
  return item;
}

export function getModel(modelId: string): ShipModel {
  return getById(ships, modelId);
}

/** Credits that fill the tanks of `shipCount` ships twice, at a fuel price of 1. */
export function getFuelBudget(modelId: string, shipCount: number): number {
  return 2 * shipCount * getModel(modelId).tank;
}

/** The `payPct` at which the default tier of `classId` pays well in `modelId`. A tonne of any class pays the same. */
export function getFairPayPct(modelId: string, classId: string): number {
  const { fuelPerBilledMkm, holdT } = getModel(modelId);
  const { rate, tierFactor } = getById(classes, classId);
  const fairRate = Math.max(
    MIN_TARIFF_RATIO * getById(classes, 'standard').rate,
    (MIN_FUEL_RATIO * fuelPerBilledMkm) / holdT,
  );
  return Math.round((100 * fairRate) / (rate * tierFactor));
}

/** The mass of `holdCount` full holds, to two significant digits. */
export function getHoldsT(modelId: string, holdCount: number): number {
  return Math.ceil(Number((getModel(modelId).holdT * holdCount).toPrecision(2)));
}

export function sizeOffers(modelId: string, offers: readonly RelativeOffer[]): Offer[] {
  return offers.map(({ holdsPerHour, payRatio, ...offer }) => ({
    ...offer,
    supplyTPerHour: getHoldsT(modelId, holdsPerHour),
    payPct: payRatio * getFairPayPct(modelId, getById(goods, offer.goodId).classId),
  }));
}
