import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  advance,
  copyGame,
  findStateProblem,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS,
  takeEntries,
} from '../src/index.ts';
import type { Game, Ship, ShipOrderRequest } from '../src/index.ts';
import { createLineDraft, getSleepAtMs, runForecast } from '../src/queries/index.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  buyShip,
  createBusyGame,
  createCompany,
  createDeadhead,
  createDispatch,
  createFlatRules,
  createIndependentCrew,
  executeOrThrow,
  getRefusal,
  hirePilot,
  leaseBay,
  listEntries,
  reloadGame,
  serializeGame,
  setCredits,
} from './setup.ts';

const REFIT = { kind: 'refit', part: 'engines' } as const;
const HOLD = { kind: 'hold-in-port' } as const;
const SELL = { kind: 'sell' } as const;
const createReplacement = (modelId: string) => ({ kind: 'replace', modelId }) as const;

function createOrder(ship: Ship, order: ShipOrderRequest) {
  return { type: 'queueShipOrder', shipId: ship.id, order } as const;
}

function queueOrder(game: Game, ship: Ship, order: ShipOrderRequest) {
  return executeOrThrow(game, createOrder(ship, order));
}

/** An Independent crew in flight from Earth to `toId`. */
function createFlyingCrew(options: Parameters<typeof createCompany>[0] = {}, toId = 'moon') {
  const crew = createIndependentCrew(options);
  executeOrThrow(crew.game, createDeadhead(crew.ship, toId));
  takeEntries(crew.game);
  return crew;
}

function putOnLine(game: Game, pilotId: number, portIds: string[]) {
  const stops = portIds.map((portId) => ({ portId, waitMinutes: 0 }));
  const draft = { ...createLineDraft(game, []), name: 'Loop', stops, pilotIds: [pilotId] };
  return executeOrThrow(game, { type: 'saveLine', ...draft }).lineId;
}

describe('a refit order', () => {
  it('is free until the next HQ, where it costs the same as the immediate command', () => {
    const { game, state, ship } = createFlyingCrew();
    const { credits } = state;
    const quote = queueOrder(game, ship, REFIT);
    expect(quote).toMatchObject({ price: 0, totalPrice: 800, startsNow: false });
    expect(state.credits).toBe(credits);
    advanceToArrival(game, ship);
    expect(ship).toMatchObject({ portId: 'moon', shop: { part: 'engines' }, queuedOrders: [] });
    expect(state.credits).toBe(credits - 800);
  });

  it('starts at once at an HQ, and buys every level before the pilot leaves', () => {
    const { game, ship } = createIndependentCrew();
    const quote = queueOrder(game, ship, { ...REFIT, level: 2 });
    expect(quote).toMatchObject({ price: 800, totalPrice: 3_200, startsNow: true });
    queueOrder(game, ship, { kind: 'refit', part: 'hull' });
    advanceBy(game, 10 * MINUTE_MS);
    expect(ship).toMatchObject({ refits: { engines: 2, hull: 1 }, queuedOrders: [] });
    expect(listEntries(game, 'delivery')).toEqual([]);
    advanceBy(game, HOUR_MS);
    expect(listEntries(game, 'delivery')).not.toEqual([]);
  });

  it('skips a port that is not an HQ', () => {
    const { game, ship } = createIndependentCrew({ bays: ['earth', 'earth'] });
    executeOrThrow(game, createDispatch(ship, addContract(game)));
    queueOrder(game, ship, REFIT);
    advanceToArrival(game, ship);
    expect(ship).toMatchObject({ portId: 'moon', shop: null });
    advanceBy(game, 4 * HOUR_MS);
    expect(ship.refits.engines).toBe(1);
  });

  it('runs during the rest of the pilot and during fleet sleep', () => {
    const { game, state, ship, pilot } = createFlyingCrew();
    queueOrder(game, ship, REFIT);
    pilot.dutyMs = game.rules.dutyLimitMs;
    state.lastDecisionMs -= getSleepAtMs(game) - state.nowMs;
    advanceToArrival(game, ship);
    expect(pilot.restUntilMs).not.toBeNull();
    expect(ship.shop).not.toBeNull();
    advanceBy(game, 10 * HOUR_MS);
    expect(ship).toMatchObject({ portId: 'moon', trip: null, refits: { engines: 1 } });
  });

  it('can be cancelled by part', () => {
    const { game, ship } = createFlyingCrew();
    queueOrder(game, ship, REFIT);
    queueOrder(game, ship, { kind: 'refit', part: 'hull' });
    executeOrThrow(game, { type: 'cancelShipOrders', shipId: ship.id, ...REFIT });
    advanceBy(game, HOUR_MS);
    expect(ship.refits).toMatchObject({ engines: 0, hull: 1 });
  });
});

describe('the spending floor', () => {
  it('delays an order while the ship keeps working, until her earnings cover it', () => {
    const { game, state, ship } = createFlyingCrew();
    executeOrThrow(game, { type: 'setSpendingFloor', amount: 50_000 });
    setCredits(game, 52_000);
    takeEntries(game);
    queueOrder(game, ship, REFIT);
    advanceToArrival(game, ship);
    expect(ship.shop).toBeNull();
    advanceBy(game, 3 * HOUR_MS);
    expect(ship.refits.engines).toBe(1);
    let balance = 52_000;
    for (const { credits } of game.entries)
      expect((balance += credits)).toBeGreaterThanOrEqual(state.spendingFloor);
  });

  it('leaves an Independent pilot the price of a full tank', () => {
    const { game, state, ship } = createIndependentCrew();
    setCredits(game, state.spendingFloor + 800 + 1_499);
    expect(queueOrder(game, ship, REFIT).startsNow).toBe(false);
    executeOrThrow(game, { type: 'cancelShipOrders', shipId: ship.id });
    setCredits(game, state.credits + 1);
    expect(queueOrder(game, ship, REFIT).startsNow).toBe(true);
  });

  it('releases the order of an idle Manual ship a second after it is lowered', () => {
    const { game, state, ship } = createCompany();
    executeOrThrow(game, { type: 'setSpendingFloor', amount: state.credits });
    queueOrder(game, ship, REFIT);
    advanceBy(game, HOUR_MS);
    executeOrThrow(game, { type: 'setSpendingFloor', amount: 0 });
    expect(ship.shop).toBeNull();
    advanceBy(game, SECOND_MS);
    expect(ship.shop).not.toBeNull();
  });
});

describe('a sale order', () => {
  it('cancels refits, buys no fuel, and keeps the pilot', () => {
    const { game, state, ship, pilot } = createFlyingCrew();
    ship.refuelPolicy = { kind: 'arrival' };
    queueOrder(game, ship, REFIT);
    expect(queueOrder(game, ship, SELL).totalPrice).toBeLessThan(0);
    advanceToArrival(game, ship);
    expect(game.entries.map(({ kind }) => kind)).toEqual(['deadhead', 'sale']);
    expect(state.ships).not.toContain(ship);
    expect(pilot).toMatchObject({ shipId: null, decideAtMs: null });
  });

  it('lapses if she has become the last ship', () => {
    const { game, state, ship } = createFlyingCrew();
    queueOrder(game, ship, SELL);
    executeOrThrow(game, { type: 'sellShip', shipId: state.ships[0].id });
    advanceBy(game, HOUR_MS);
    expect(listEntries(game, 'lapse')).toMatchObject([{ cause: 'last-ship', order: SELL }]);
    expect(listEntries(game, 'delivery')).not.toEqual([]);
  });

  it('is executed after a tow', () => {
    const { game, state, ship, pilot } = createIndependentCrew();
    ship.portId = pilot.portId = 'mars';
    queueOrder(game, ship, SELL);
    executeOrThrow(game, { type: 'tow', shipId: ship.id });
    advanceToArrival(game, ship);
    expect(state.ships).not.toContain(ship);
  });
});

describe('a replacement', () => {
  it('keeps the bay, the pilot, the orders, the line, the policy and a hold', () => {
    const { game, state, ship, pilot } = createFlyingCrew();
    hirePilot(game);
    const lineId = putOnLine(game, pilot.id, ['earth', 'moon']);
    pilot.orders.minProfit = 7;
    ship.refuelPolicy = { kind: 'arrival' };
    const { totalPrice } = queueOrder(game, ship, createReplacement('lighter'));
    queueOrder(game, ship, HOLD);
    const { credits } = state;
    advanceToArrival(game, ship);
    expect(state.credits).toBe(credits - totalPrice);
    expect(state.ships).toHaveLength(2);
    expect(state.ships[1]).toMatchObject({
      modelId: 'lighter',
      portId: 'moon',
      pilotId: pilot.id,
      refuelPolicy: { kind: 'arrival' },
      queuedOrders: [HOLD],
    });
    expect(pilot).toMatchObject({
      mode: 'independent',
      line: { lineId },
      orders: { minProfit: 7 },
    });
    expect(findStateProblem(state)).toBeUndefined();
  });

  it('is allowed for the only ship, with the sale counted towards the price', () => {
    const { game, state, ship } = createCompany({ modelId: 'lighter' });
    setCredits(game, 0);
    executeOrThrow(game, { type: 'replaceShip', shipId: ship.id, modelId: 'courier' });
    expect(state.ships).toMatchObject([{ modelId: 'courier', pilotId: state.pilots[0].id }]);
  });

  it('waits for an HQ where the new model can land', () => {
    const rules = createFlatRules(({ ships }) => {
      ships.find(({ id }) => id === 'lighter').landing = 'vacuum';
      ships.find(({ id }) => id === 'lighter').rangeMkm = 400;
    });
    const { game, state, ship } = createIndependentCrew({ rules });
    leaseBay(game, 'ceres');
    expect(queueOrder(game, ship, createReplacement('lighter')).startsNow).toBe(false);
    executeOrThrow(game, createDeadhead(ship, 'moon'));
    advanceToArrival(game, ship);
    expect(state.ships[1]).toMatchObject({ modelId: 'lighter', portId: 'moon' });
  });

  it('lapses if the pilot has since joined a line that the model cannot fly', () => {
    const bays = ['earth', 'moon', 'mars'];
    const { game, ship, pilot } = createFlyingCrew({ modelId: 'freighter', bays });
    queueOrder(game, ship, createReplacement('courier'));
    putOnLine(game, pilot.id, ['earth', 'mars']);
    advanceToArrival(game, ship);
    expect(listEntries(game, 'lapse')).toMatchObject([{ cause: 'line' }]);
    expect(getRefusal(game, createOrder(ship, createReplacement('courier')))).toEqual({
      code: 'replacement-line',
      modelId: 'courier',
      lineName: 'Loop',
    });
  });

  it('quotes the rising price of each further ship of a model', () => {
    const rules = createFlatRules(({ ships }) => {
      ships.find(({ id }) => id === 'lighter').priceGrowthPct = 10;
    });
    const { game, state, ship } = createFlyingCrew({ rules });
    const [ownShip] = state.ships;
    executeOrThrow(game, createDeadhead(ownShip, 'moon'));
    const [first, second] = [ship, ownShip].map(
      (each) => queueOrder(game, each, createReplacement('lighter')).totalPrice,
    );
    const { credits } = state;
    advanceToArrival(game, ship);
    expect(state.credits).toBe(credits - first - second);
  });
});

describe('a crew order', () => {
  it('seats a spare pilot at the next landing', () => {
    const { game, ship, pilot } = createFlyingCrew();
    const spare = hirePilot(game);
    queueOrder(game, ship, { kind: 'crew', pilotId: spare.id });
    advanceToArrival(game, ship);
    expect([ship.pilotId, pilot.shipId, spare.portId]).toEqual([spare.id, null, 'moon']);
  });

  it('swaps two Independent pilots, the ordered ship waiting for the other to land', () => {
    const bays = ['earth', 'earth', 'moon', 'mars'];
    const { game, state, ship, pilot } = createFlyingCrew({ bays });
    const other = buyShip(game, 'freighter');
    const otherPilot = hirePilot(game);
    executeOrThrow(game, { type: 'setMode', pilotIds: [otherPilot.id], mode: 'independent' });
    executeOrThrow(game, createDeadhead(other, 'mars'));
    queueOrder(game, ship, { kind: 'crew', pilotId: otherPilot.id });
    advanceToArrival(game, other);
    expect([ship.pilotId, other.pilotId]).toEqual([otherPilot.id, pilot.id]);
    expect(findStateProblem(state)).toBeUndefined();
    advanceBy(game, 3 * HOUR_MS);
    expect(listEntries(game, 'delivery').map(({ shipId }) => shipId)).toContain(ship.id);
  });

  it('lapses when its pilot is dismissed', () => {
    const { game, ship } = createFlyingCrew();
    const spare = hirePilot(game);
    queueOrder(game, ship, { kind: 'crew', pilotId: spare.id });
    executeOrThrow(game, { type: 'dismiss', pilotId: spare.id });
    advanceBy(game, SECOND_MS);
    expect(ship.queuedOrders).toEqual([]);
    expect(listEntries(game, 'lapse')).toMatchObject([{ cause: 'pilot-left' }]);
  });
});

it('holds a ship at her next HQ until the order is cancelled', () => {
  const { game, ship } = createFlyingCrew();
  queueOrder(game, ship, HOLD);
  advanceBy(game, 3 * HOUR_MS);
  expect(game.entries.map(({ kind }) => kind)).toEqual(['deadhead']);
  executeOrThrow(game, { type: 'cancelShipOrders', shipId: ship.id, ...HOLD });
  advanceBy(game, HOUR_MS);
  expect(listEntries(game, 'delivery')).not.toEqual([]);
});

it('names each refusal', () => {
  const { game, state, ship, pilot } = createFlyingCrew();
  const [ownShip] = state.ships;
  const getCode = (order, target = ship) => getRefusal(game, createOrder(target, order)).code;
  expect(getCode(SELL, { id: 99 })).toBe('unknown');
  expect(getCode({ kind: 'scuttle' })).toBe('bad-orders');
  expect(getCode({ kind: 'refit', part: 'constructor' })).toBe('unknown');
  expect(getCode({ ...REFIT, level: 1.5 })).toBe('bad-amount');
  expect(getCode({ ...REFIT, level: 4 })).toBe('fully-refitted');
  expect(getCode(createReplacement('courier'))).toBe('same-model');
  expect(getCode(createReplacement('yacht'))).toBe('unknown');
  expect(getCode({ kind: 'crew', pilotId: pilot.id })).toBe('already-crew');
  expect(getRefusal(game, { type: 'cancelShipOrders', shipId: ship.id }).code).toBe(
    'no-queued-order',
  );
  expect(getRefusal(game, createOrder(ship, HOLD), 'pilot').code).toBe('player-only');
  ship.refits.engines = 1;
  expect(getCode({ ...REFIT, level: 1 })).toBe('already-fitted');
  const spare = hirePilot(game);
  queueOrder(game, ship, { kind: 'crew', pilotId: spare.id });
  expect(getCode({ kind: 'crew', pilotId: spare.id }, ownShip)).toBe('pilot-reserved');
  for (const order of [{ ...REFIT, level: 2 }, HOLD, createReplacement('lighter'), SELL]) {
    queueOrder(game, ship, order);
    expect(getCode(order)).toBe('already-ordered');
  }
  expect(getCode(REFIT)).toBe('for-sale');
  expect(getCode(SELL, ownShip)).toBe('last-ship');
  ownShip.loaned = true;
  expect(getCode(HOLD, ownShip)).toBe('loaner');
});

it('refuses a replacement that could not leave the port, by name', () => {
  const { game, ship } = createCompany({ modelId: 'freighter', bays: ['mars'] });
  const courier = createReplacement('courier');
  expect(getRefusal(game, createOrder(ship, courier)).code).toBe('not-sold-here');
  const isolated = createCompany({ modelId: 'freighter', bays: ['earth'] });
  isolated.state.ports.moon.discovered = false;
  const command = { type: 'replaceShip', shipId: isolated.ship.id, modelId: 'courier' } as const;
  expect(getRefusal(isolated.game, command).code).toBe('replacement-stranded');
});

it('refuses a replacement whose model is locked', () => {
  const rules = createFlatRules(({ ships }) => {
    ships.find(({ id }) => id === 'lighter').requires = [{ kind: 'hq', portId: 'mars' }];
  });
  const { game, ship } = createFlyingCrew({ rules });
  const command = createOrder(ship, createReplacement('lighter'));
  expect(getRefusal(game, command).code).toBe('model-locked');
});

describe('a content edit', () => {
  it('makes an order for a removed model or level lapse', () => {
    const { game, state, ship } = createFlyingCrew();
    queueOrder(game, ship, createReplacement('bulk-hauler'));
    state.ships[0].refits.engines = 1;
    executeOrThrow(game, createDeadhead(state.ships[0], 'moon'));
    queueOrder(game, state.ships[0], REFIT);
    const edited = createFlatRules((content) => {
      content.ships = content.ships.filter(({ id }) => id !== 'bulk-hauler');
      content.refits.find(({ id }) => id === 'engines').levels.pop();
    });
    const reloaded = reloadGame(game, edited);
    advanceBy(reloaded, 0);
    expect(listEntries(reloaded, 'lapse').map(({ cause }) => cause)).toEqual([
      'unavailable',
      'unavailable',
    ]);
  });

  it('keeps a valid state when a ship with a hold order moves to an HQ', () => {
    const { game, ship, pilot } = createIndependentCrew();
    ship.portId = pilot.portId = 'ceres';
    queueOrder(game, ship, HOLD);
    const edited = createFlatRules((content) => {
      content.ports = content.ports.filter(({ id }) => id !== 'ceres');
    });
    expect(findStateProblem(reloadGame(game, edited).state)).toBeUndefined();
  });
});

describe('a fleet with every kind of order and too few credits for them', () => {
  function createOrderedFleet(): Game {
    const game = createBusyGame();
    advanceBy(game, 20 * MINUTE_MS);
    const { ships, pilots } = game.state;
    setCredits(game, 40_000);
    queueOrder(game, ships[1], createReplacement('lighter'));
    queueOrder(game, ships[2], { ...REFIT, level: 2 });
    queueOrder(game, ships[3], { kind: 'crew', pilotId: pilots[4].id });
    queueOrder(game, ships[4], { kind: 'refit', part: 'hold', level: 2 });
    queueOrder(game, ships[5], SELL);
    queueOrder(game, ships[6], HOLD);
    return game;
  }

  it('gives the same save under any split of time, with reloads', async () => {
    const start = createOrderedFleet();
    const endMs = start.state.nowMs + 7 * HOUR_MS;
    const expected = copyGame(start);
    advance(expected, endMs);
    expect(expected.state.ships.flatMap(({ queuedOrders }) => queuedOrders)).toEqual([HOLD]);
    const offsets = fc.array(fc.integer({ min: 0, max: 7 * HOUR_MS }), { maxLength: 6 });
    await fc.assert(
      fc.property(offsets, fc.integer({ min: 1, max: 50 }), (offsetsMs, maxEvents) => {
        let game = copyGame(start);
        for (const offsetMs of offsetsMs.toSorted((a, b) => a - b)) {
          advance(game, start.state.nowMs + offsetMs);
          game = reloadGame(game);
        }
        while (!advance(game, endMs, { maxEvents }).done);
        expect(JSON.parse(serializeGame(game))).toEqual(JSON.parse(serializeGame(expected)));
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it('is forecast to the credit', () => {
    const game = { ...createOrderedFleet(), entries: [], suppressesEvents: true };
    for (const { trip } of game.state.ships) if (trip) trip.event = null;
    const steps = runForecast(game);
    let step = steps.next();
    while (!step.done) step = steps.next();
    const forecast = step.value;
    const [soldPilotId, heldPilotId] = [5, 6].map((index) => game.state.ships[index].pilotId);
    advance(game, forecast.toMs);
    expect(forecast.entries).toEqual(game.entries);
    expect(forecast.pilots.get(soldPilotId).spans.at(-1)).toMatchObject({ cause: 'no-ship' });
    expect(forecast.pilots.get(heldPilotId).spans.at(-1)).toMatchObject({ cause: 'held' });
  });
});
