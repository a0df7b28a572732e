import { content } from '@deadhead/content';
import { execute, takeEntries } from '../src/index.ts';
import type { Game } from '../src/index.ts';
import { createModel, createPort } from './content.ts';
import {
  buyShip,
  createCompany,
  createTestRules,
  hirePilot,
  leaseBay,
  setCredits,
} from './setup.ts';

const portFields = {
  launchFactor: 1,
  firstBayPrice: 1_000,
  fuelPrice: 1,
  hireLevel: 0,
  hirePrice: 1_000,
};
const modelFields = {
  price: 1_000,
  holdT: 400,
  speedMkmPerHour: 2,
  overheadHours: 4,
  rangeMkm: 1_000,
  fuelPerBilledMkm: 800,
  tank: 45_000,
  hull: 2,
  refitMinutes: 8,
};

/** The test content with no trip events, plus a hardened port, a seasonal one and three special models. */
// prettier-ignore
export const wideRules = createTestRules(({ ports, ships, tuning, charterKinds }) => {
  tuning.events.hopPct = tuning.events.longPct = tuning.young.untilDeliveries = 0;
  const { orbit } = content.ports.find(({ id }) => id === 'comet-encke');
  ports.push(
    createPort('venus', { ...portFields, orbit: { kind: 'body', body: 'Venus' }, landing: 'hardened', produces: ['high-value'], demands: ['heavy'], maxBays: 2, payPct: 50, requires: [{ kind: 'hq', portId: 'mars' }, { kind: 'stage', stageId: 'mine' }] }),
    createPort('depot', { ...portFields, orbit: { kind: 'body', body: 'Mars', offsetKm: 400_000 }, landing: 'vacuum', produces: ['standard'], demands: ['heavy'], requires: [{ kind: 'hq', portId: 'jupiter' }] }),
    createPort('comet', { ...portFields, orbit, landing: 'vacuum', produces: ['standard'], demands: [], season: { maxSunDistanceAu: 1.7, rushOffers: 4 }, requires: [{ kind: 'hq', portId: 'ceres' }] }),
  );
  ships.push(
    createModel('tanker', { ...modelFields, classIds: ['dangerous'], requires: [{ kind: 'hq', portId: 'jupiter' }] }),
    { ...createModel('barge', { ...modelFields, holdT: 2_000, maxJobMassT: 2_000, classIds: ['heavy'], priorityPct: 100 }), landing: 'vacuum' },
    { ...createModel('lander', modelFields), landing: 'hardened' },
  );
  charterKinds.push({ id: 'rush', name: 'rush', weight: 1, seasonal: true }, { id: 'slab', name: 'slab', weight: 100, modelIds: ['barge'] });
});

/** The comet's season of January 2027. */
export const SEASON = wideRules.sky.getSeason('comet', Date.UTC(2027, 0, 17));

/** A company with the top Office level, and the avatar in a Courier at Earth. */
export function createWideCompany(portIds: string[], nowMs?: number): Game {
  const { game } = createCompany({
    rules: wideRules,
    bays: ['earth', 'earth', 'earth', 'earth'],
    nowMs,
  });
  setCredits(game, 100_000_000);
  for (const portId of portIds) leaseBay(game, portId);
  while (execute(game, { type: 'buyOffice' }).ok);
  takeEntries(game);
  return game;
}

/** Buys a ship at `portId`, with a pilot who has rank 5 in every skill. */
export function addVeteranCrew(
  game: Game,
  modelId: string,
  portId: string,
  mode: 'manual' | 'independent' = 'independent',
) {
  const ship = buyShip(game, modelId, portId);
  const pilot = hirePilot(game, portId);
  pilot.xp = 30_000;
  for (const { id } of game.rules.content.skills) pilot.skills[id] = game.state.bestRanks[id] = 5;
  execute(game, { type: 'setMode', pilotIds: [pilot.id], mode });
  return { ship, pilot };
}
