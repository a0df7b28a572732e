import type { CargoClass, Good, Port } from '@deadhead/content';
import type { Rules, ShipSpec } from '../../model/content-index.ts';
import { getPortState, getPortTerms } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { PortTerms } from '../../model/port-terms.ts';
import { canCarry, canLand, getBurnUnits } from '../../model/ship-spec.ts';
import type { Pilot } from '../../model/state.ts';
import { isPortOpen } from '../company/access.ts';
import { getPriceAtCents } from '../fleet/fuel.ts';
import { getRank } from '../pilots/experience.ts';
import { getBilledMkm, getLongHaulRank, getPayPerTonne, getMaxJobMassT, isHop } from './tariff.ts';

/** One class of cargo on one route, as it stands at one instant. */
export interface Lane {
  readonly origin: PortTerms;
  readonly to: Port;
  readonly cargoClass: CargoClass;
  readonly goods: readonly Good[];
  readonly distanceKm: number;
  readonly billed: number;
  readonly longHaul: number;
  readonly isHop: boolean;
  /** The heaviest job for a model with no `maxJobMassT`. */
  readonly maxMassT: number;
  readonly firstContact: boolean;
  /** The company's pilots, and the lazy result of `getTopTier` for them. */
  readonly pilots: readonly Pilot[];
  topTier: number | undefined;
  /** Lazy cache of `Sky.getMeanKm` for the route. */
  meanKm: number | undefined;
}

/** The Long Haul rank that a job posted now would need. A first contact may ask for more. */
export function getRequiredLongHaul(game: Game, to: Port, distanceKm: number): number {
  const contactRank = getPortState(game, to.id).discovered ? 0 : (to.firstContactRank ?? 0);
  return Math.max(contactRank, getLongHaulRank(game.rules, distanceKm));
}

/** Every port accepts the class that needs no skill. */
export function isClassAccepted(port: Port, { id, skillId }: CargoClass): boolean {
  return skillId === null || port.demands.includes(id);
}

/** The lanes from a port, grouped by destination. `spec` limits them to the classes that it carries. */
export function listLanes(game: Game, originId: string, atMs: number, spec?: ShipSpec): Lane[] {
  const { rules } = game;
  const origin = getPortTerms(game, originId);
  const lanes: Lane[] = [];
  const exports = spec
    ? origin.exports.filter(({ cargoClass }) => canCarry(spec, cargoClass.id))
    : origin.exports;
  if (exports.length === 0 || !isPortOpen(game, origin.port, atMs)) return lanes;
  for (const to of rules.content.ports) {
    if (to.id === originId || !isPortOpen(game, to, atMs)) continue;
    // The destination's first lane, whose figures the others share.
    let first: Lane | undefined;
    for (const { cargoClass, goods } of exports) {
      if (!isClassAccepted(to, cargoClass)) continue;
      const distanceKm = first?.distanceKm ?? rules.sky.getDistanceKm(originId, to.id, atMs);
      const lane: Lane = {
        origin,
        to,
        cargoClass,
        goods,
        distanceKm,
        billed: first?.billed ?? getBilledMkm(rules, distanceKm),
        longHaul: first?.longHaul ?? getRequiredLongHaul(game, to, distanceKm),
        isHop: isHop(rules, distanceKm),
        maxMassT: getMaxJobMassT(rules, distanceKm),
        firstContact: first?.firstContact ?? !getPortState(game, to.id).discovered,
        pilots: game.state.pilots,
        topTier: undefined,
        meanKm: undefined,
      };
      first ??= lane;
      lanes.push(lane);
    }
  }
  return lanes;
}

export function getMinTier({ skillId }: CargoClass): number {
  return skillId === null ? 0 : 1;
}

export function getLanePayPerTonne(lane: Lane, tier: number): number {
  return getPayPerTonne(lane.cargoClass, tier, lane.billed) * lane.origin.payFactor;
}

/** The cost of flying the length of `lane` from the port of `terms`, at its fuel price. */
export function getLaneFuelCost(spec: ShipSpec, lane: Lane, terms = lane.origin): number {
  return getPriceAtCents(getBurnUnits(spec, lane.billed, terms.launchFactor), terms.fuelCents);
}

/** The minimum mass whose payout exceeds the fuel cost. */
export function getMinMassT(rules: Rules, spec: ShipSpec, lane: Lane, tier: number): number {
  const fuelCost = getLaneFuelCost(spec, lane);
  return Math.max(
    rules.tuning.contracts.minMassT,
    Math.ceil((fuelCost + 1) / getLanePayPerTonne(lane, tier)),
  );
}

export function getMaxMassT(spec: ShipSpec, lane: Lane): number {
  return Math.min(
    spec.holdT,
    lane.isHop ? lane.maxMassT : (spec.model.maxJobMassT ?? lane.maxMassT),
  );
}

/** The highest tier that any pilot could carry on `lane`. */
function getTopTier(rules: Rules, lane: Lane): number {
  const { skillId } = lane.cargoClass;
  if (skillId === null) return 0;
  return (lane.topTier ??= lane.pilots.reduce(
    (tier, pilot) =>
      canPilotWork(rules, pilot, lane) ? Math.max(tier, getRank(pilot, skillId)) : tier,
    0,
  ));
}

/**
 * The lowest tier from `fromTier` up at which a job can pay for the ship's fuel; undefined if no
 * pilot has such a tier. A model with a high burn may profit only on the upper tiers.
 */
export function findProfitableTier(
  rules: Rules,
  spec: ShipSpec,
  lane: Lane,
  fromTier: number,
): number | undefined {
  const maxMassT = getMaxMassT(spec, lane);
  for (let tier = fromTier; tier === fromTier || tier <= getTopTier(rules, lane); tier++)
    if (getMinMassT(rules, spec, lane, tier) <= maxMassT) return tier;
  return undefined;
}

export function canShipWork(rules: Rules, spec: ShipSpec, lane: Lane): boolean {
  return (
    lane.distanceKm <= spec.rangeKm &&
    canLand(spec, lane.origin.port) &&
    canLand(spec, lane.to) &&
    canCarry(spec, lane.cargoClass.id) &&
    findProfitableTier(rules, spec, lane, getMinTier(lane.cargoClass)) !== undefined
  );
}

export function canPilotWork(rules: Rules, pilot: Pilot, lane: Lane): boolean {
  const { skillId } = lane.cargoClass;
  return (
    (skillId === null || getRank(pilot, skillId) > 0) &&
    (lane.longHaul === 0 || getRank(pilot, rules.tuning.contracts.longHaulSkillId) >= lane.longHaul)
  );
}

/** True if the pilot's orders allow the destination and the cargo class of `lane`. */
export function isLaneAllowed({ orders }: Pilot, { to, cargoClass }: Lane): boolean {
  return (
    (orders.destinationIds?.includes(to.id) ?? true) &&
    (orders.classIds?.includes(cargoClass.id) ?? true)
  );
}
