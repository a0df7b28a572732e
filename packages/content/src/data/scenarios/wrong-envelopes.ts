import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** Most pilots have a trait that slows their present ship, so crews must be swapped. */
export const wrongEnvelopes: Scenario = {
  id: 'wrong-envelopes',
  title: 'The Wrong Envelopes',
  summary: 'Eight fine pilots, and something is not right.',
  brief:
    'The agency sent eight excellent pilots, and the office junior handed out their ships in the dark. Since then one has looped a Bulk Hauler, and another has taken a Freighter round the Moon like a hearse. They are all in the canteen on Earth. Have a word before they leave.',
  difficulty: 2,
  portId: 'earth',
  startsAt: '2026-01-11T00:00:00Z',
  durationHours: 48,
  seed: 6,
  company: {
    name: 'Square Peg Lines',
    credits: getFuelBudget('bulk-hauler', 8),
    charterSlots: 2,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }],
    fleet: [
      { modelId: 'bulk-hauler', count: 2, portId: 'earth', skills, traitIds: ['barnstormer'] },
      { modelId: 'freighter', count: 1, portId: 'earth', skills, traitIds: ['barnstormer'] },
      { modelId: 'freighter', count: 2, portId: 'earth', skills, traitIds: ['bargee'] },
      { modelId: 'freighter', count: 1, portId: 'earth', skills, traitIds: ['barnstormer'] },
      { modelId: 'bulk-hauler', count: 1, portId: 'earth', skills, traitIds: ['barnstormer'] },
      { modelId: 'freighter', count: 1, portId: 'earth', skills, traitIds: ['bargee'] },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('bulk-hauler', [
    { clientId: 'keystone-works', originId: 'earth', destinationId: 'mars', goodId: 'cathedral-bells', holdsPerHour: 1.6, payRatio: 1 },
    { clientId: 'harrow-and-finch', originId: 'mars', destinationId: 'earth', goodId: 'antique-rovers', holdsPerHour: 1.6, payRatio: 1 },
  ]),
  goal: { kind: 'profit' },
  medals: { basis: 'par', bronze: 25, silver: 80, gold: 90 },
};
