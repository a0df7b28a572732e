import { fleetText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import type { Rules } from '@deadhead/sim';
import type { ShipSpec } from '@deadhead/sim/queries';
import {
  formatMessage,
  formatDuration,
  formatKm,
  formatMkm,
  formatNumber,
  formatTonnes,
} from '../../format/index.ts';

const text = fleetText.figures;

export interface ShipFigure {
  label: string;
  getValue: (spec: ShipSpec) => number;
  format: (value: number) => string;
  isLowerBetter?: boolean;
}

function formatUnits(amount: number): string {
  return formatMessage(text.units, { amount });
}

/**
 * The label, getter and formatter of each ship statistic. Durations and speeds are in real time.
 */
export function listShipFigures({ gameHourMs }: Rules): ShipFigure[] {
  return [
    { label: text.hold, getValue: (spec) => spec.holdT, format: formatTonnes },
    {
      label: text.speed,
      getValue: (spec) => (spec.speedMkmPerHour * MINUTE_MS) / gameHourMs,
      format: (mkm) => formatMessage(text.perMinute, { distance: formatMkm(mkm) }),
    },
    { label: text.range, getValue: (spec) => spec.rangeKm, format: formatKm },
    {
      label: text.overhead,
      getValue: (spec) => Math.round(spec.overheadHours * gameHourMs),
      format: formatDuration,
      isLowerBetter: true,
    },
    {
      label: text.tank,
      getValue: (spec) => spec.tank,
      format: formatUnits,
    },
    {
      label: text.burn,
      getValue: (spec) => Math.round(spec.fuelPerBilledMkm),
      format: formatUnits,
      isLowerBetter: true,
    },
    { label: text.hull, getValue: (spec) => spec.hull, format: formatNumber },
  ];
}
