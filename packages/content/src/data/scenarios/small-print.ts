import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, getHoldsT, sizeOffers } from './sizing.ts';

const quotaT = getHoldsT('freighter', 12);

/** A charter can be abandoned once its quota is met, which frees its slot for another. */
export const smallPrint: Scenario = {
  id: 'small-print',
  title: 'The Small Print',
  summary: 'Six clients, three signatures, and a lawyer.',
  brief:
    'You have promised six clients their quotas by Friday, and your licence allows three charters at a time. Each runs to the end of the week. Your lawyer has read the contracts twice, and observes that a bonus, once paid, stays paid. She will say no more for that fee.',
  difficulty: 2,
  portId: 'ceres-station',
  startsAt: '2026-01-20T12:00:00Z',
  durationHours: 72,
  seed: 10,
  company: {
    name: 'Notwithstanding & Co.',
    credits: getFuelBudget('freighter', 6),
    charterSlots: 3,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }, { portId: 'ceres-station' }],
    fleet: [
      { modelId: 'freighter', count: 2, portId: 'earth', skills },
      { modelId: 'freighter', count: 2, portId: 'mars', skills },
      { modelId: 'freighter', count: 2, portId: 'ceres-station', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('freighter', [
    { quotaT, clientId: 'saint-brendans', originId: 'earth', destinationId: 'mars', goodId: 'medical-supplies', holdsPerHour: 0.65, payRatio: 1 },
    { quotaT, clientId: 'red-acre-farms', originId: 'mars', destinationId: 'ceres-station', goodId: 'potatoes', holdsPerHour: 0.65, payRatio: 1 },
    { quotaT, clientId: 'ceres-mutual', originId: 'ceres-station', destinationId: 'earth', goodId: 'overdue-library-books', holdsPerHour: 0.65, payRatio: 1 },
    { quotaT, clientId: 'interplanetary-post', originId: 'earth', destinationId: 'ceres-station', goodId: 'hot-sauce', holdsPerHour: 0.65, payRatio: 1 },
    { quotaT, clientId: 'keystone-works', originId: 'ceres-station', destinationId: 'mars', goodId: 'nickel-slabs', holdsPerHour: 0.65, payRatio: 1 },
    { quotaT, clientId: 'harrow-and-finch', originId: 'mars', destinationId: 'earth', goodId: 'disputed-fossils', holdsPerHour: 0.65, payRatio: 1 },
  ]),
  goal: { kind: 'quotas' },
  medals: { basis: 'score', bronze: 2, silver: 4, gold: 6 },
};
