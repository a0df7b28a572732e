import type { Scenario } from '../../schema/scenarios.ts';
import { ALL_ROUND_SKILLS as skills, getFuelBudget, getHoldsT, sizeOffers } from './sizing.ts';

/** Earth exports no Dangerous cargo, and the worst-paid charter closes the only loop. */
export const deadhead: Scenario = {
  id: 'deadhead',
  title: 'Deadhead',
  summary: 'Six Tankers go out full. Bring them home full.',
  brief:
    'Earth pays wonderfully for anything that explodes, and has nothing of the kind to send back. So your Tankers spend half their lives carrying the smell. The new chairman has been told what “deadhead” means, and wants it stopped, whatever it costs.',
  difficulty: 2,
  portId: 'jupiter-cloud-platform',
  startsAt: '2026-01-18T12:00:00Z',
  durationHours: 96,
  seed: 9,
  company: {
    name: 'Gently Does It Ltd',
    credits: getFuelBudget('tanker', 6),
    charterSlots: 3,
    hqs: [
      { portId: 'jupiter-cloud-platform' },
      { portId: 'mars' },
      { portId: 'ceres-station' },
      { portId: 'earth' },
    ],
    fleet: [
      { modelId: 'tanker', count: 2, portId: 'jupiter-cloud-platform', skills },
      { modelId: 'tanker', count: 2, portId: 'mars', skills },
      { modelId: 'tanker', count: 2, portId: 'ceres-station', skills },
    ],
  },
  // prettier-ignore
  offers: sizeOffers('tanker', [
    { clientId: 'jovian-light-and-power', originId: 'jupiter-cloud-platform', destinationId: 'earth', goodId: 'helium-3', holdsPerHour: 0.3, payRatio: 1.6 },
    { clientId: 'far-side-institute', originId: 'ceres-station', destinationId: 'earth', goodId: 'thorium-rods', holdsPerHour: 0.3, payRatio: 1.5 },
    { clientId: 'bang-and-daughters', originId: 'mars', destinationId: 'earth', goodId: 'liquid-methane', holdsPerHour: 0.3, payRatio: 1.4 },
    { clientId: 'jovian-light-and-power', originId: 'jupiter-cloud-platform', destinationId: 'mars', goodId: 'bottled-lightning', holdsPerHour: 0.3, payRatio: 1 },
    { clientId: 'bang-and-daughters', originId: 'mars', destinationId: 'ceres-station', goodId: 'fireworks', holdsPerHour: 0.3, payRatio: 0.9 },
    { clientId: 'ceres-mutual', originId: 'ceres-station', destinationId: 'jupiter-cloud-platform', goodId: 'unlabelled-drums', holdsPerHour: 0.3, payRatio: 0.4 },
  ]),
  goal: { kind: 'emptyLegs', minCharterT: getHoldsT('tanker', 24) },
  medals: { basis: 'score', bronze: 55, silver: 25, gold: 8 },
};
