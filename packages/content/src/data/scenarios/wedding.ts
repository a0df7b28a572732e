import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

const shortageId = 'ceres-wedding';

/** The goal counts tonnes, so the nearest suppliers beat the best-paying ones. */
export const wedding: Scenario = {
  id: 'wedding',
  title: 'The Wedding',
  summary: 'The whole Belt is coming to Ceres, and the bar is dry.',
  brief:
    'The harbour master is getting married in two days, and has only now counted the replies. Five suppliers are bidding for your six Bulk Haulers, and you may sign with two. The bride does not care what it costs, what it is, or what you are paid. She cares how much of it there is.',
  difficulty: 1,
  portId: 'ceres-station',
  startsAt: '2026-01-20T00:00:00Z',
  durationHours: 48,
  seed: 3,
  company: {
    name: 'Something Borrowed Shipping',
    credits: getFuelBudget('bulk-hauler', 6),
    charterSlots: 2,
    hqs: [
      { portId: 'ceres-station' },
      { portId: 'earth' },
      { portId: 'mars' },
      { portId: 'phobos' },
      { portId: 'jupiter-cloud-platform' },
    ],
    fleet: [{ modelId: 'bulk-hauler', count: 6, portId: 'ceres-station', skills }],
  },
  // prettier-ignore
  offers: sizeOffers('bulk-hauler', [
    { shortageId, clientId: 'harrow-and-finch', originId: 'earth', destinationId: 'ceres-station', goodId: 'real-chocolate', holdsPerHour: 0.5, payRatio: 2.4 },
    { shortageId, clientId: 'perihelion-hotels', originId: 'earth', destinationId: 'ceres-station', goodId: 'single-malt', holdsPerHour: 0.4, payRatio: 2.2 },
    { shortageId, clientId: 'jovian-light-and-power', originId: 'jupiter-cloud-platform', destinationId: 'ceres-station', goodId: 'party-balloons', holdsPerHour: 0.5, payRatio: 1.7 },
    { shortageId, clientId: 'red-acre-farms', originId: 'mars', destinationId: 'ceres-station', goodId: 'olympus-reserve-gin', holdsPerHour: 0.28, payRatio: 0.9 },
    { shortageId, clientId: 'stickney-forwarding', originId: 'phobos', destinationId: 'ceres-station', goodId: 'duty-free', holdsPerHour: 0.28, payRatio: 0.8 },
  ]),
  goal: { kind: 'tonnes', portId: 'ceres-station', isCharterOnly: true },
  medals: { basis: 'par', bronze: 25, silver: 65, gold: 88 },
};
