import type { Good, WeeklyFleet } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { getShipSpec, getStockFitting, getTripMs } from '../../model/ship-spec.ts';
import { addRestMs } from '../../rules/charters/pricing.ts';
import { HOUR_MS } from '../../utilities/units.ts';

/** A leg that a fleet can fly, loaded, throughout a challenge. */
export interface FleetLeg {
  originId: string;
  destinationId: string;
  /** The mean over the challenge, with rest. */
  durationMs: number;
  goods: Good[];
}

const SAMPLE_INTERVAL_HOURS = 12;
/** Leaves a margin for the distances between samples. */
const MAX_RANGE_RATIO = 0.97;
const MIN_LOOP_STOPS = 3;

export function listFleetLegs(
  rules: Rules,
  { modelId, portIds, payPctByClassId }: WeeklyFleet,
  startMs: number,
  durationHours: number,
): FleetLeg[] {
  const spec = getShipSpec(rules, getStockFitting(modelId));
  const samplesMs = Array.from(
    { length: Math.ceil(durationHours / SAMPLE_INTERVAL_HOURS) + 1 },
    (_, index) => startMs + index * SAMPLE_INTERVAL_HOURS * HOUR_MS,
  );
  return portIds.flatMap((originId) => {
    const goods = rules.content.goods.filter(
      ({ originIds, classId }) => originIds.includes(originId) && classId in payPctByClassId,
    );
    return portIds.flatMap((destinationId) => {
      if (destinationId === originId || goods.length === 0) return [];
      const distancesKm = samplesMs.map((ms) =>
        rules.sky.getDistanceKm(originId, destinationId, ms),
      );
      if (Math.max(...distancesKm) > spec.rangeKm * MAX_RANGE_RATIO) return [];
      const meanKm = distancesKm.reduce((sum, km) => sum + km) / distancesKm.length;
      const durationMs = Math.round(addRestMs(rules, getTripMs(rules, spec, meanKm)));
      return { originId, destinationId, durationMs, goods };
    });
  });
}

export function getLapMs(loop: readonly FleetLeg[]): number {
  return loop.reduce((sum, { durationMs }) => sum + durationMs, 0);
}

/** Every loop of 3 to `maxStops` different ports, in one rotation each, shortest mean leg first. */
export function listLoops(legs: readonly FleetLeg[], maxStops: number): FleetLeg[][] {
  function extendPath(path: FleetLeg[], firstId: string, lastId: string): FleetLeg[][] {
    if (lastId === firstId) return path.length >= MIN_LOOP_STOPS ? [path] : [];
    if (path.length === maxStops) return [];
    return legs
      .filter(({ originId, destinationId }) => originId === lastId && destinationId >= firstId)
      .filter((leg) => path.every(({ destinationId }) => destinationId !== leg.destinationId))
      .flatMap((leg) => extendPath([...path, leg], firstId, leg.destinationId));
  }
  return legs
    .filter(({ originId, destinationId }) => destinationId > originId)
    .flatMap((leg) => extendPath([leg], leg.originId, leg.destinationId))
    .sort((a, b) => getLapMs(a) / a.length - getLapMs(b) / b.length);
}
