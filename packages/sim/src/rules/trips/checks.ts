import type { Port } from '@deadhead/content';
import type { ShipSpec } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import { canCarry, canLand } from '../../model/ship-spec.ts';
import type { Contract, Pilot, Ship } from '../../model/state.ts';
import type { Actor } from '../../model/transaction.ts';
import { sumMassT } from '../contracts/pay.ts';
import { getEmergencyPrice, getSpendableCredits } from '../fleet/fuel.ts';
import { getRank } from '../pilots/experience.ts';
import type { Leg } from './leg.ts';

export function checkLanding(shipId: number, spec: ShipSpec, to: Port): Refusal | undefined {
  return canLand(spec, to)
    ? undefined
    : { code: 'landing', shipId, portId: to.id, needs: to.landing, has: spec.model.landing };
}

/** Landing, the destination's lock and season, then range. */
export function checkRoute(
  { id: shipId }: Ship,
  { spec, to, closure, distanceKm }: Leg,
): Refusal | undefined {
  const refusal = checkLanding(shipId, spec, to) ?? closure;
  if (refusal) return refusal;
  const { rangeKm } = spec;
  return distanceKm > rangeKm
    ? { code: 'range', shipId, portId: to.id, distanceKm, rangeKm }
    : undefined;
}

function checkSkill(
  code: 'cargo-skill' | 'long-haul',
  pilot: Pilot,
  skillId: string | null | undefined,
  needs: number,
): Refusal | undefined {
  if (needs === 0 || !skillId) return undefined;
  const has = getRank(pilot, skillId);
  return has < needs ? { code, pilotId: pilot.id, skillId, needs, has } : undefined;
}

/** Cargo class, capacity, the route, cargo skill, then Long Haul. */
export function checkLoad(
  { rules }: Game,
  ship: Ship,
  pilot: Pilot,
  load: readonly Contract[],
  leg: Leg,
): Refusal | undefined {
  for (const { classId } of load)
    if (!canCarry(leg.spec, classId)) return { code: 'cargo-class', shipId: ship.id, classId };
  const massT = sumMassT(load);
  const { holdT } = leg.spec;
  if (massT > holdT) return { code: 'capacity', shipId: ship.id, massT, holdT };
  let refusal = checkRoute(ship, leg);
  let longHaul = 0;
  for (const contract of load) {
    refusal ??= checkSkill(
      'cargo-skill',
      pilot,
      rules.classes.get(contract.classId)?.skillId,
      contract.tier,
    );
    longHaul = Math.max(longHaul, contract.longHaul);
  }
  return (
    refusal ?? checkSkill('long-haul', pilot, rules.tuning.contracts.longHaulSkillId, longHaul)
  );
}

export function checkFuel(
  game: Game,
  { shortUnits: units, shortPrice: price }: Leg,
  actor: Actor,
): Refusal | undefined {
  if (price <= getSpendableCredits(game, actor)) return undefined;
  const { credits, spendingFloor: floor } = game.state;
  return actor === 'pilot'
    ? { code: 'floor', price, credits, floor }
    : { code: 'fuel', units, price, credits, emergencyPrice: getEmergencyPrice(game, price) };
}
