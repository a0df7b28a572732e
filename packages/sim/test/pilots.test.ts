import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../src/index.ts';
import {
  countSpendablePoints,
  createDefaultOrders,
  getLevel,
  getPilotStatus,
} from '../src/queries/index.ts';
import { getDutyMs } from '../src/rules/pilots/duty.ts';
import { countUnspentPoints } from '../src/rules/pilots/experience.ts';
import { getRecruit } from '../src/rules/pilots/roster.ts';
import {
  buyShip,
  createCompany,
  createDeadhead,
  createDispatch,
  listEntries,
  flatRules,
  createFlatRules,
  hirePilot,
  advanceToArrival,
  addContract,
  getRefusal,
  reloadGame,
  executeOrThrow,
  advanceBy,
  createIndependentCrew,
} from './setup.ts';

const REST_MS = 120 * MINUTE_MS;

/** A Freighter for the Earth–Mars route, which takes 104 game hours each way. */
function createMarsFixture(isHired = true) {
  const { game, ship } = createCompany({ modelId: 'freighter', bays: ['earth', 'mars'] });
  if (isHired)
    executeOrThrow(game, { type: 'assign', pilotId: hirePilot(game).id, shipId: ship.id });
  const flyLegs = (legs) => {
    for (let leg = 0; leg < legs; leg++) {
      executeOrThrow(game, createDeadhead(ship, ship.portId === 'earth' ? 'mars' : 'earth'));
      advanceToArrival(game, ship);
    }
  };
  return { game, ship, flyLegs, pilot: game.state.pilots.at(-1) };
}

describe('hiring', () => {
  it('hires the previewed recruit, at the port’s level and price, with skill points unspent', () => {
    const { game, state } = createCompany({ bays: ['earth', 'mars'] });
    const { name, portraitSeed } = getRecruit(game, flatRules.ports.get('mars'));
    const pilot = hirePilot(game, 'mars');
    expect(pilot).toMatchObject({
      name,
      portraitSeed,
      xp: 250,
      mode: 'manual',
      orders: { homeId: 'mars' },
    });
    expect([state.credits, countUnspentPoints(flatRules, pilot)]).toEqual([9_975_000, 4]);
  });

  it('requires an HQ and fewer than maxPilots pilots', () => {
    const { game } = createCompany({
      rules: createFlatRules(({ tuning }) => (tuning.pilots.maxPilots = 1)),
    });
    expect(
      ['mars', 'earth'].map((portId) => getRefusal(game, { type: 'hire', portId }).code),
    ).toEqual(['no-bay', 'roster-full']);
  });

  it('allows dismissal only of an idle hired pilot', () => {
    const { game, ship, pilot } = createMarsFixture();
    expect(getRefusal(game, { type: 'dismiss', pilotId: 0 }).code).toBe('avatar');
    executeOrThrow(game, createDeadhead(ship, 'mars'));
    expect(getRefusal(game, { type: 'dismiss', pilotId: pilot.id }).code).toBe('pilot-flying');
    advanceToArrival(game, ship);
    executeOrThrow(game, { type: 'dismiss', pilotId: pilot.id });
    expect([ship.pilotId, game.state.pilots.length]).toEqual([null, 1]);
  });
});

describe('skills', () => {
  it('get two points per level, with ranks capped by the level and at five', () => {
    const { game, pilot } = createCompany();
    const createTrainCommand = (skillId) => ({ type: 'train', pilotId: pilot.id, skillId });
    expect([39, 40, 249, 250, 25_999, 1e6].map((xp) => getLevel(flatRules, xp))).toEqual([
      0, 1, 1, 2, 9, 10,
    ]);
    expect(getRefusal(game, createTrainCommand('long-haul')).code).toBe('no-points');
    pilot.xp = 40;
    executeOrThrow(game, createTrainCommand('long-haul'));
    expect(countSpendablePoints(flatRules, pilot)).toBe(1);
    expect(getRefusal(game, createTrainCommand('long-haul'))).toMatchObject({
      code: 'rank-above-level',
      needs: 2,
      level: 1,
    });
    executeOrThrow(game, createTrainCommand('heavy-cargo'));
    expect(getRefusal(game, createTrainCommand('dangerous-cargo')).code).toBe('no-points');
    pilot.xp = 26_000;
    for (let rank = 2; rank <= 5; rank++) executeOrThrow(game, createTrainCommand('long-haul'));
    expect(getRefusal(game, createTrainCommand('long-haul')).code).toBe('max-rank');
  });
});

describe('duty', () => {
  it('over the limit starts a rest on landing, which blocks dispatch and resets duty', () => {
    const { game, ship, pilot, flyLegs } = createMarsFixture();
    flyLegs(2);
    expect(pilot).toMatchObject({ dutyMs: 208 * MINUTE_MS, restUntilMs: null });
    flyLegs(1);
    const untilMs = game.state.nowMs + REST_MS;
    expect(listEntries(game, 'rest')).toMatchObject([{ untilMs, portId: 'mars' }]);
    advanceBy(game, REST_MS - 1);
    expect(getPilotStatus(game, pilot)).toEqual({ kind: 'resting', untilMs });
    expect(
      getRefusal(game, createDispatch(ship, addContract(game, { originId: 'mars' }))).code,
    ).toBe('pilot-resting');
    advanceBy(game, 1);
    expect(pilot).toMatchObject({ dutyMs: 0, restUntilMs: null });
  });

  it('resets after an idle time of one full rest, and not before', () => {
    const { game, pilot, flyLegs } = createMarsFixture();
    flyLegs(2);
    advanceBy(game, REST_MS - 1);
    expect(getDutyMs(game, pilot)).toBe(208 * MINUTE_MS);
    advanceBy(game, 1);
    flyLegs(1);
    expect(pilot).toMatchObject({ dutyMs: 104 * MINUTE_MS, restUntilMs: null });
  });

  it('never makes the avatar rest', () => {
    const { game, flyLegs } = createMarsFixture(false);
    flyLegs(5);
    expect(listEntries(game, 'rest')).toEqual([]);
  });
});

describe('modes and orders', () => {
  it('allows Independent only after the Office, and never for the avatar', () => {
    const { game } = createCompany();
    const pilot = hirePilot(game);
    const createModeCommand = (id) => ({ type: 'setMode', pilotIds: [id], mode: 'independent' });
    expect([pilot.id, 0].map((id) => getRefusal(game, createModeCommand(id)).code)).toEqual([
      'no-office',
      'avatar',
    ]);
    expect(executeOrThrow(game, { type: 'buyOffice' }).price).toBe(18_000);
    executeOrThrow(game, createModeCommand(pilot.id));
    expect(pilot.mode).toBe('independent');
    expect(getRefusal(game, createModeCommand(0)).code).toBe('avatar');
  });

  it('keeps orders and the floor across a reload, and gives each pilot a separate copy', () => {
    const { game, pilot } = createIndependentCrew();
    const other = hirePilot(game);
    const orders = {
      destinationIds: ['moon'],
      classIds: ['heavy'],
      takePriority: false,
      minProfit: 300,
      homeId: 'moon',
    };
    executeOrThrow(game, { type: 'setOrders', pilotIds: [pilot.id, other.id], orders });
    executeOrThrow(game, { type: 'setSpendingFloor', amount: 9_000 });
    expect(reloadGame(game).state).toMatchObject({
      spendingFloor: 9_000,
      pilots: [{}, { orders, mode: 'independent' }, { orders }],
    });
    expect(pilot.orders.classIds).not.toBe(other.orders.classIds);
  });

  it('refuses invalid orders and floors, and stores -0 as 0', () => {
    const { game, pilot } = createIndependentCrew();
    const createOrdersCommand = (change) => ({
      type: 'setOrders',
      pilotIds: [pilot.id],
      orders: { ...createDefaultOrders('earth'), ...change },
    });
    const invalidChanges = [
      { minProfit: -1 },
      { classIds: ['cats'] },
      { destinationIds: ['pluto'] },
      { homeId: 'mars' },
    ];
    expect(
      invalidChanges.map((change) => getRefusal(game, createOrdersCommand(change)).code),
    ).toEqual(['bad-orders', 'unknown', 'unknown', 'no-bay']);
    expect(getRefusal(game, { type: 'setSpendingFloor', amount: 1.5 }).code).toBe('bad-amount');
    executeOrThrow(game, createOrdersCommand({ minProfit: -0 }));
    expect(pilot.orders.minProfit).toBe(0);
  });

  it('reports each pilot’s status', () => {
    const { game, state, ship, pilot } = createIndependentCrew({
      bays: ['earth', 'earth', 'earth'],
    });
    const getStatusKind = (subject) => getPilotStatus(game, subject).kind;
    const spare = hirePilot(game);
    expect([state.pilots[0], pilot, spare].map(getStatusKind)).toEqual([
      'idle',
      'waiting',
      'ashore',
    ]);
    executeOrThrow(game, { type: 'refit', shipId: buyShip(game, 'courier').id, part: 'hold' });
    executeOrThrow(game, createDispatch(ship, addContract(game)));
    expect([pilot, spare].map(getStatusKind)).toEqual(['flying', 'shop']);
    advanceToArrival(game, ship);
    expect(getStatusKind(pilot)).toBe('no-board');
    advanceBy(game, 24 * 60 * MINUTE_MS);
    expect(getStatusKind(pilot)).toBe('asleep');
  });
});
