import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** Pilots buy fuel leg by leg, so a policy of filling the tanks at Titan saves most of its cost. */
export const fillHerUp: Scenario = {
  id: 'fill-her-up',
  title: 'Fill Her Up',
  summary: 'The Titan run pays a fortune. Where does it all go?',
  brief:
    'Four Longliners, a full hold each way, and the accountant is crying again. Every pilot buys just enough fuel for the next leg, wherever they happen to be, as they were taught at school. On Titan it is raining the stuff. You have five days to show a proper profit.',
  difficulty: 2,
  portId: 'titan',
  startsAt: '2026-04-05T12:00:00Z',
  durationHours: 120,
  seed: 12,
  company: {
    name: 'Long Way Round Line',
    credits: getFuelBudget('longliner', 4),
    charterSlots: 2,
    hqs: [{ portId: 'titan' }, { portId: 'earth' }, { portId: 'mercury' }],
    fleet: [{ modelId: 'longliner', count: 4, portId: 'titan', skills }],
  },
  // prettier-ignore
  offers: sizeOffers('longliner', [
    { clientId: 'kraken-ferry', originId: 'titan', destinationId: 'earth', goodId: 'ring-ice-cubes', holdsPerHour: 0.7, payRatio: 0.5 },
    { clientId: 'perihelion-hotels', originId: 'earth', destinationId: 'titan', goodId: 'grand-pianos', holdsPerHour: 0.7, payRatio: 0.5 },
    { clientId: 'twilight-railway', originId: 'titan', destinationId: 'mercury', goodId: 'umbrellas', holdsPerHour: 0.7, payRatio: 0.6 },
  ]),
  goal: { kind: 'profit' },
  medals: { basis: 'par', bronze: 25, silver: 77, gold: 90 },
};
