import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** Mars recedes while Venus approaches, so the fleet must change routes halfway. */
export const closingWindow: Scenario = {
  id: 'closing-window',
  title: 'The Closing Window',
  summary: 'Mars is next door today. Planets move.',
  brief:
    'Mars is half an hour away, and everyone in the office thinks that you are a genius. Venus is on the far side of the Sun, and nobody has given it a thought. You have four Landers, room for two charters at a time, and five days in which to stay a genius.',
  difficulty: 2,
  portId: 'mars',
  startsAt: '2026-03-17T12:00:00Z',
  durationHours: 120,
  seed: 5,
  company: {
    name: 'Fair Weather Freight',
    credits: getFuelBudget('lander', 4),
    charterSlots: 2,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }, { portId: 'venus' }],
    fleet: [
      { modelId: 'lander', count: 2, portId: 'earth', skills },
      { modelId: 'lander', count: 2, portId: 'mars', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('lander', [
    { clientId: 'interplanetary-post', originId: 'earth', destinationId: 'mars', goodId: 'mail', holdsPerHour: 2.6, payRatio: 1 },
    { clientId: 'red-acre-farms', originId: 'mars', destinationId: 'earth', goodId: 'red-pigment', holdsPerHour: 2.6, payRatio: 1 },
    { clientId: 'perihelion-hotels', originId: 'earth', destinationId: 'venus', goodId: 'tea-bags', holdsPerHour: 2.6, payRatio: 1 },
    { clientId: 'morning-star-assurance', originId: 'venus', destinationId: 'earth', goodId: 'valentine-cards', holdsPerHour: 2.6, payRatio: 1 },
  ]),
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 25, silver: 75, gold: 88 },
};
