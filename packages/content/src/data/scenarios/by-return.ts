import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getModel, sizeOffers } from './sizing.ts';

const condition = { kind: 'transit', maxMinutes: 45 } as const;
/** Buys two more Packets at rising prices, with their fuel. */
const PRICE_RATIO = 4.6;

/** Only a Packet meets the transit limit, so Freighters must be replaced at the shipyard. */
export const byReturn: Scenario = {
  id: 'by-return',
  title: 'By Return',
  summary: 'Matron wants it on Mars in three quarters of an hour.',
  brief:
    'St Brendan’s has vaccines for Mars that spoil in 45 minutes, and samples to come back that are worse. You have three honest Freighters, one ship that frightens you, no spare bay, and a legacy from an aunt. The bank suggests leaving it in the bank. Matron suggests that you get on with it.',
  difficulty: 2,
  portId: 'mars',
  startsAt: '2026-01-10T00:00:00Z',
  durationHours: 48,
  seed: 7,
  company: {
    name: 'Aunt Agatha’s Express',
    credits: Math.round(PRICE_RATIO * getModel('packet').price),
    charterSlots: 4,
    hqs: [{ portId: 'earth' }, { portId: 'mars' }],
    fleet: [
      { modelId: 'freighter', count: 3, portId: 'earth', skills },
      { modelId: 'packet', count: 1, portId: 'earth', skills },
    ],
  },
  permissions: ['shipyard'],
  // prettier-ignore
  offers: sizeOffers('packet', [
    { condition, clientId: 'saint-brendans', originId: 'earth', destinationId: 'mars', goodId: 'vaccines', holdsPerHour: 2.4, payRatio: 1.2 },
    { condition, clientId: 'saint-brendans', originId: 'mars', destinationId: 'earth', goodId: 'disputed-fossils', holdsPerHour: 2.4, payRatio: 1.2 },
    { clientId: 'interplanetary-post', originId: 'earth', destinationId: 'mars', goodId: 'flat-pack-furniture', holdsPerHour: 0.35, payRatio: 0.5 },
    { clientId: 'red-acre-farms', originId: 'mars', destinationId: 'earth', goodId: 'algae-flour', holdsPerHour: 0.35, payRatio: 0.5 },
  ]),
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 25, silver: 62, gold: 85 },
};
