import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** Landers earn most on the Mars run, but only they can fly to Venus, so Mars is for the Freighters. */
export const twoLanders: Scenario = {
  id: 'two-landers',
  title: 'Only Two Come Back',
  summary: 'Eight ships, and Venus would melt six of them.',
  brief:
    'Your two Landers are the best ships that you own, and every client asks for them by name. Your six Freighters are asked for by nobody. Mars pays handsomely and Venus merely well, so the dispatcher knows just where the Landers should go. The dispatcher is often wrong.',
  difficulty: 2,
  portId: 'venus',
  startsAt: '2026-01-24T00:00:00Z',
  durationHours: 60,
  seed: 8,
  company: {
    name: 'Morning & Evening Star',
    credits: getFuelBudget('lander', 3),
    charterSlots: 4,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }, { portId: 'venus' }],
    fleet: [
      { modelId: 'lander', count: 2, portId: 'earth', skills },
      { modelId: 'freighter', count: 3, portId: 'earth', skills },
      { modelId: 'freighter', count: 3, portId: 'mars', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('lander', [
    { clientId: 'harrow-and-finch', originId: 'earth', destinationId: 'mars', goodId: 'grand-pianos', holdsPerHour: 0.6, payRatio: 1.2 },
    { clientId: 'perihelion-hotels', originId: 'mars', destinationId: 'earth', goodId: 'martian-opals', holdsPerHour: 0.6, payRatio: 1.2 },
    { clientId: 'keystone-works', originId: 'earth', destinationId: 'venus', goodId: 'tunnel-borers', holdsPerHour: 0.6, payRatio: 1.1 },
    { clientId: 'morning-star-assurance', originId: 'venus', destinationId: 'earth', goodId: 'pressure-diamonds', holdsPerHour: 0.6, payRatio: 1.1 },
    { clientId: 'morning-star-assurance', originId: 'venus', destinationId: 'mars', goodId: 'cloud-silk', holdsPerHour: 0.4, payRatio: 1.3 },
  ]),
  goal: { kind: 'profit' },
  medals: { basis: 'par', bronze: 25, silver: 68, gold: 88 },
};
