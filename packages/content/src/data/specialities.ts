import type { Speciality } from '../schema/content.ts';

// prettier-ignore
export const specialities: Speciality[] = [
  {
    id: 'loadmaster', name: 'Loadmaster', level: 5,
    blurb: 'Trims a hold by ear. Nothing shifts, and nothing is left on the dock.',
    suits: 'Heavy and Standard cargo',
    effects: [{ when: { classIds: ['heavy', 'standard'] }, payPct: 18, otherwise: { payPct: -15 } }],
  },
  {
    id: 'purser', name: 'Purser', level: 5,
    blurb: 'Bonded, sworn, and the only one aboard who knows the combination.',
    suits: 'High-Value cargo',
    effects: [{ when: { classIds: ['high-value'] }, payPct: 22, otherwise: { payPct: -15 } }],
  },
  {
    id: 'powder-master', name: 'Powder Master', level: 5,
    blurb: 'Holds every certificate, and both eyebrows.',
    suits: 'Dangerous cargo',
    effects: [{ when: { classIds: ['dangerous'] }, payPct: 22, otherwise: { payPct: -15 } }],
  },
  {
    id: 'barge-master', name: 'Barge Master', level: 10,
    blurb: 'Parks a small mountain without spilling the tea. Overshoots in anything lighter.',
    suits: 'the biggest ships',
    effects: [{ when: { modelIds: ['bulk-hauler', 'tanker', 'ore-barge'] }, timePct: -8, otherwise: { timePct: 25 } }],
  },
  {
    id: 'ace', name: 'Ace', level: 10,
    blurb: 'Has a manoeuvre named after them. It is banned at most ports.',
    suits: 'small, quick ships',
    effects: [{ when: { modelIds: ['courier', 'lighter', 'freighter', 'packet', 'lander'] }, timePct: -10, otherwise: { timePct: 25 } }],
  },
  {
    id: 'navigator', name: 'Navigator', level: 10,
    blurb: 'Borrows speed from passing planets, and does not give it back.',
    suits: 'thirsty ships, and the Longliner',
    effects: [{ fuelPct: -25 }, { when: { modelIds: ['longliner'] }, timePct: -8 }],
  },
];
