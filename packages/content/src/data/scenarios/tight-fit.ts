import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS, sizeOffers } from './sizing.ts';

// A higher rank would post jobs that cannot land before the end.
const skills = { ...ALL_ROUND_SKILLS, 'long-haul': 1 };

/** Several small jobs that fill the hold earn a bonus, and so beat the largest job. */
export const tightFit: Scenario = {
  id: 'tight-fit',
  title: 'A Tight Fit',
  summary: 'One ship, your own two hands, and a hold that is never quite full.',
  brief:
    'Mars is as close as it ever comes, and your pilots have all gone to look at it. That leaves you, one Freighter and an afternoon. The old hand who sold her to you had just one piece of advice: “The big crate is for people who can’t add up.”',
  difficulty: 1,
  portId: 'earth',
  startsAt: '2026-03-31T10:00:00Z',
  durationHours: 4,
  seed: 7,
  company: {
    name: 'Self & Self',
    credits: 50_000,
    charterSlots: 1,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }],
    fleet: [{ modelId: 'freighter', count: 1, portId: 'earth', skills, crew: 'player' }],
  },
  permissions: ['flying'],
  // prettier-ignore
  offers: sizeOffers('freighter', [
    { clientId: 'red-acre-farms', originId: 'mars', destinationId: 'earth', goodId: 'potatoes', holdsPerHour: 1, payRatio: 0.12 },
  ]),
  goal: { kind: 'profit' },
  medals: { basis: 'par', bronze: 25, silver: 68, gold: 85 },
  hints: [
    {
      text: 'Load your ship and launch her. Then tap Next to run the clock until she lands.',
      screen: 'contracts',
      until: { kind: 'hours', atLeast: 1 },
    },
  ],
};
