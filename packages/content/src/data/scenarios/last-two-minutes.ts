import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, sizeOffers } from './sizing.ts';

/** Barges loop through the airless ports, and Lighters fly the hop from Phobos to Mars. */
export const lastTwoMinutes: Scenario = {
  id: 'last-two-minutes',
  title: 'The Last Two Minutes',
  summary: 'A mountain of ore, in ships that cannot land.',
  brief:
    'Mars wants girders by the mountain, and you have four Ore Barges that can carry a mountain each. It is a pity that they come apart in air. You also have two Bulk Haulers, which the clients prefer, and two little Lighters that nobody remembers buying. Four charters; move all you can.',
  difficulty: 3,
  portId: 'phobos',
  startsAt: '2026-02-03T00:00:00Z',
  durationHours: 96,
  seed: 11,
  company: {
    name: 'Stickney & Nephew',
    credits: getFuelBudget('ore-barge', 4),
    charterSlots: 4,
    hqs: [
      { portId: 'phobos' },
      { portId: 'mars' },
      { portId: 'psyche' },
      { portId: 'moon' },
      { portId: 'ceres-station' },
    ],
    fleet: [
      { modelId: 'ore-barge', count: 2, portId: 'psyche', skills },
      { modelId: 'ore-barge', count: 1, portId: 'phobos', skills },
      { modelId: 'ore-barge', count: 1, portId: 'moon', skills },
      { modelId: 'bulk-hauler', count: 2, portId: 'psyche', skills },
      { modelId: 'lighter', count: 2, portId: 'phobos', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('ore-barge', [
    { clientId: 'keystone-works', originId: 'psyche', destinationId: 'mars', goodId: 'ready-made-girders', holdsPerHour: 0.05, payRatio: 3 },
    { clientId: 'ceres-mutual', originId: 'ceres-station', destinationId: 'phobos', goodId: 'most-of-an-asteroid', holdsPerHour: 0.2, payRatio: 1.7 },
    { clientId: 'red-acre-farms', originId: 'ceres-station', destinationId: 'mars', goodId: 'glacier-ice', holdsPerHour: 0.05, payRatio: 3 },
    { clientId: 'nine-smiths', originId: 'psyche', destinationId: 'phobos', goodId: 'ready-made-girders', holdsPerHour: 0.24, payRatio: 1 },
    { clientId: 'stickney-forwarding', originId: 'phobos', destinationId: 'moon', goodId: 'radiation-shielding', holdsPerHour: 0.22, payRatio: 0.9 },
    { clientId: 'tranquility-aggregates', originId: 'moon', destinationId: 'psyche', goodId: 'anvils', holdsPerHour: 0.22, payRatio: 0.8 },
    { clientId: 'stickney-forwarding', originId: 'phobos', destinationId: 'mars', goodId: 'transshipped-ore', holdsPerHour: 0.15, payRatio: 0.6 },
  ]),
  goal: { kind: 'tonnes', isCharterOnly: true },
  medals: { basis: 'par', bronze: 20, silver: 58, gold: 88 },
};
