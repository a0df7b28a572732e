import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** The start of the comet's season. */
const opensHour = 5;

/** The comet passes Mars, Venus and Mercury in turn, and the line must follow it. */
export const enckeRush: Scenario = {
  id: 'encke-rush',
  title: 'The Encke Rush',
  summary: 'The fair opens for three days, and it does not keep still.',
  brief:
    'Comet Encke thaws in five hours, and four worlds want a share of the fair. It will fall past them one after another, at a speed that the showmen call brisk. You have six Landers, two charters at a time, and no hope of being in the right place for long. Earth is offering the most, naturally.',
  difficulty: 3,
  portId: 'comet-encke',
  startsAt: '2026-03-20T00:00:00Z',
  durationHours: 72,
  seed: 13,
  company: {
    name: 'Roll Up Freight',
    credits: getFuelBudget('lander', 6),
    charterSlots: 2,
    hqs: [
      { portId: 'mars' },
      { portId: 'comet-encke' },
      { portId: 'earth' },
      { portId: 'venus' },
      { portId: 'mercury' },
    ],
    fleet: [{ modelId: 'lander', count: 6, portId: 'mars', skills }],
  },
  // prettier-ignore
  offers: sizeOffers('lander', [
    { opensHour, clientId: 'encke-showmens-guild', originId: 'comet-encke', destinationId: 'earth', goodId: 'stardust', holdsPerHour: 1.2, payRatio: 1.5 },
    { opensHour, clientId: 'harrow-and-finch', originId: 'earth', destinationId: 'comet-encke', goodId: 'single-malt', holdsPerHour: 1.2, payRatio: 1.5 },
    { opensHour, clientId: 'encke-showmens-guild', originId: 'comet-encke', destinationId: 'mars', goodId: 'primordial-ice', holdsPerHour: 4, payRatio: 1 },
    { opensHour, clientId: 'red-acre-farms', originId: 'mars', destinationId: 'comet-encke', goodId: 'olympus-reserve-gin', holdsPerHour: 4, payRatio: 1 },
    { opensHour, clientId: 'encke-showmens-guild', originId: 'comet-encke', destinationId: 'venus', goodId: 'dirty-snowballs', holdsPerHour: 2.5, payRatio: 1 },
    { opensHour, clientId: 'morning-star-assurance', originId: 'venus', destinationId: 'comet-encke', goodId: 'supercritical-soda', holdsPerHour: 2.5, payRatio: 1 },
    { opensHour, clientId: 'encke-showmens-guild', originId: 'comet-encke', destinationId: 'mercury', goodId: 'jars-of-tail', holdsPerHour: 4, payRatio: 1 },
    { opensHour, clientId: 'twilight-railway', originId: 'mercury', destinationId: 'comet-encke', goodId: 'used-sunglasses', holdsPerHour: 4, payRatio: 1 },
  ]),
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 25, silver: 62, gold: 86 },
};
