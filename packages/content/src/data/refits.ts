import type { Refit } from '../schema/content.ts';

// `pricePct` is a percentage of the model's `price`, and `timeFactor` multiplies its
// `refitMinutes`. Each level's changes are relative to the base model, not to the previous level.
export const refits: Refit[] = [
  {
    id: 'engines',
    name: 'Engines',
    blurb: 'Faster in flight and quicker off the pad.',
    levels: [
      { pricePct: 20, timeFactor: 1, speedPct: 12, overheadPct: -10 },
      { pricePct: 60, timeFactor: 3, speedPct: 25, overheadPct: -20 },
      { pricePct: 180, timeFactor: 8, speedPct: 40, overheadPct: -30 },
    ],
  },
  {
    id: 'hold',
    name: 'Hold',
    blurb: 'Room for heavier jobs and bigger combined loads.',
    levels: [
      { pricePct: 25, timeFactor: 1, holdPct: 20 },
      { pricePct: 90, timeFactor: 3, holdPct: 50 },
      { pricePct: 300, timeFactor: 8, holdPct: 80 },
    ],
  },
  {
    id: 'tanks',
    name: 'Tanks',
    blurb: 'More range, and fuel to spare for a slightly harder burn.',
    levels: [
      { pricePct: 10, timeFactor: 1, tankPct: 20, rangePct: 15, speedPct: 3, overheadPct: -3 },
      { pricePct: 30, timeFactor: 3, tankPct: 40, rangePct: 30, speedPct: 6, overheadPct: -6 },
      { pricePct: 90, timeFactor: 8, tankPct: 65, rangePct: 50, speedPct: 10, overheadPct: -10 },
    ],
  },
  {
    id: 'hull',
    name: 'Hull',
    blurb: 'Better odds when a trip turns rough, and a cleaner climb that burns less.',
    levels: [
      { pricePct: 8, timeFactor: 1, hull: 1, burnPct: -8 },
      { pricePct: 20, timeFactor: 3, hull: 2, burnPct: -16 },
      { pricePct: 50, timeFactor: 8, hull: 3, burnPct: -25 },
    ],
  },
];
