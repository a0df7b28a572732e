import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** A moon is minutes from its planet, so two hops close a loop of five stops. */
export const nextDoor: Scenario = {
  id: 'next-door',
  title: 'Next Door',
  summary: 'Three charters that do not join up. Quite.',
  brief:
    'Your predecessor left a note. “Water to Phobos, potatoes to the Moon, socks to Ceres. No two of them meet. I have tried for a year to make a loop of it, and am going to keep bees.” You have her six Freighters and three days.',
  difficulty: 1,
  portId: 'phobos',
  startsAt: '2026-01-21T00:00:00Z',
  durationHours: 72,
  seed: 4,
  company: {
    name: 'Near Enough Haulage',
    credits: getFuelBudget('freighter', 6),
    charterSlots: 3,
    hqs: [
      { portId: 'earth' },
      { portId: 'moon' },
      { portId: 'mars' },
      { portId: 'phobos' },
      { portId: 'ceres-station' },
    ],
    fleet: [
      { modelId: 'freighter', count: 2, portId: 'earth', skills },
      { modelId: 'freighter', count: 2, portId: 'mars', skills },
      { modelId: 'freighter', count: 2, portId: 'ceres-station', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('freighter', [
    { clientId: 'ceres-mutual', originId: 'ceres-station', destinationId: 'phobos', goodId: 'spring-water', holdsPerHour: 0.65, payRatio: 1 },
    { clientId: 'red-acre-farms', originId: 'mars', destinationId: 'moon', goodId: 'more-potatoes', holdsPerHour: 0.65, payRatio: 1 },
    { clientId: 'interplanetary-post', originId: 'earth', destinationId: 'ceres-station', goodId: 'clean-socks', holdsPerHour: 0.65, payRatio: 1 },
  ]),
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 25, silver: 70, gold: 88 },
};
