import type { Landing, Port } from '@deadhead/content';
import { assertDefined } from '../utilities/assert.ts';
import { applyPercentChange, KM_PER_MKM } from '../utilities/units.ts';
import type { Rules, ShipSpec } from './content-index.ts';
import type { Ship } from './state.ts';

export type Fitting = Pick<Ship, 'modelId' | 'refits'>;

const LANDING_ORDER: Record<Landing, number> = { vacuum: 0, atmospheric: 1, hardened: 2 };
const LEVEL_SPAN = 64;

export function getStockFitting(modelId: string): Fitting {
  return { modelId, refits: { engines: 0, hold: 0, tanks: 0, hull: 0 } };
}

function buildShipSpec(rules: Rules, { modelId, refits }: Fitting): ShipSpec {
  const model = assertDefined(rules.models.get(modelId), 'modelId', modelId);
  const levels = rules.content.refits.flatMap((refit) => refit.levels[refits[refit.id] - 1] ?? []);
  const applyRefits = (base: number, key: keyof (typeof levels)[number]): number =>
    levels.reduce((value, level) => applyPercentChange(value, level[key]), base);
  return {
    model,
    holdT: Math.round(applyRefits(model.holdT, 'holdPct')),
    speedMkmPerHour: applyRefits(model.speedMkmPerHour, 'speedPct'),
    overheadHours: applyRefits(model.overheadHours, 'overheadPct'),
    rangeKm: Math.round(applyRefits(model.rangeMkm * KM_PER_MKM, 'rangePct')),
    fuelPerBilledMkm: applyRefits(model.fuelPerBilledMkm, 'burnPct'),
    tank: Math.round(applyRefits(model.tank, 'tankPct')),
    hull: levels.reduce((hull, level) => hull + (level.hull ?? 0), model.hull),
  };
}

export function getShipSpec(rules: Rules, fitting: Fitting): ShipSpec {
  const { engines, hold, tanks, hull } = fitting.refits;
  const key = engines + LEVEL_SPAN * (hold + LEVEL_SPAN * (tanks + LEVEL_SPAN * hull));
  const specs = assertDefined(rules.specs.get(fitting.modelId), 'modelId', fitting.modelId);
  let spec = specs.get(key);
  if (!spec) specs.set(key, (spec = buildShipSpec(rules, fitting)));
  return spec;
}

export function canLand(spec: ShipSpec, port: Port): boolean {
  return LANDING_ORDER[spec.model.landing] >= LANDING_ORDER[port.landing];
}

export function canCarry({ model }: ShipSpec, classId: string): boolean {
  return model.classIds?.includes(classId) ?? true;
}

export function getTripMs(rules: Rules, spec: ShipSpec, distanceKm: number): number {
  const hours = spec.overheadHours + distanceKm / KM_PER_MKM / spec.speedMkmPerHour;
  return Math.round(hours * rules.gameHourMs);
}

export function getBurnUnits(spec: ShipSpec, billedMkm: number, launchFactor: number): number {
  return Math.round(spec.fuelPerBilledMkm * billedMkm * launchFactor);
}
