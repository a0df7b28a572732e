import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../src/index.ts';
import { getShipSpec } from '../src/queries/index.ts';
import {
  buyShip,
  createCompany,
  createDeadhead,
  createDispatch,
  createFlatRules,
  listEntries,
  flyLoad,
  hirePilot,
  advanceToArrival,
  leaseBay,
  addContract,
  getRefusal,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';

describe('bays and ships', () => {
  it('compounds priceGrowthPct for each ship of the model, and lowers the price after a sale', () => {
    const { game } = createCompany({ bays: ['earth', 'earth', 'earth', 'earth'] });
    game.rules = createFlatRules(({ ships }) => {
      Object.assign(ships.at(-1), { price: 1_000, priceGrowthPct: 50 });
    });
    const modelId = game.rules.content.ships.at(-1).id;
    setCredits(game, 1e6);
    const ships = [1, 2, 3].map(() => buyShip(game, modelId));
    expect(ships.map(({ invested }) => invested)).toEqual([1_000, 1_500, 2_250]);
    expect(executeOrThrow(game, { type: 'sellShip', shipId: ships[0].id }).price).toBe(-600);
    expect(buyShip(game, modelId).invested).toBe(2_250);
  });

  it('leases eight bays at a discovered port, each at four times the last', () => {
    const { game } = createCompany({ bays: ['earth'] });
    expect(getRefusal(game, { type: 'leaseBay', portId: 'mars' }).code).toBe('undiscovered');
    setCredits(game, 1e8);
    for (let bay = 0; bay < 8; bay++) leaseBay(game, 'moon');
    expect(listEntries(game, 'bay').map(({ credits }) => -credits)).toEqual([
      800, 3_200, 12_800, 51_200, 204_800, 819_200, 3_276_800, 13_107_200,
    ]);
    expect(getRefusal(game, { type: 'leaseBay', portId: 'moon' }).code).toBe('port-full');
  });

  it('requires an HQ that the model can leave, a free bay anywhere and the price to buy a ship', () => {
    const { game } = createCompany({ bays: ['earth', 'mars'] });
    const createCommand = (portId) => ({ type: 'buyShip', modelId: 'courier', portId });
    expect(getRefusal(game, createCommand('moon')).code).toBe('no-bay');
    expect(getRefusal(game, createCommand('mars')).code).toBe('not-sold-here');
    setCredits(game, 3_999);
    expect(getRefusal(game, createCommand('earth'))).toEqual({
      code: 'credits',
      price: 4_000,
      credits: 3_999,
    });
    setCredits(game, 9_000);
    executeOrThrow(game, createCommand('earth'));
    expect(getRefusal(game, createCommand('earth'))).toEqual({ code: 'bays-full', bays: 2 });
  });

  it('resells any ship but the last for 60% of its price and refits', () => {
    const { game, ship, pilot } = createCompany();
    expect(getRefusal(game, { type: 'sellShip', shipId: ship.id }).code).toBe('last-ship');
    buyShip(game, 'courier');
    executeOrThrow(game, { type: 'refit', shipId: ship.id, part: 'hold' });
    expect(getRefusal(game, { type: 'sellShip', shipId: ship.id }).code).toBe('ship-in-shop');
    advanceBy(game, 2 * MINUTE_MS);
    expect(executeOrThrow(game, { type: 'sellShip', shipId: ship.id }).price).toBe(-2_880);
    expect(pilot.shipId).toBeNull();
  });
});

describe('refitting', () => {
  it.each([
    ['engines', 800, { speedMkmPerHour: 3.75, overheadHours: 1.8 }],
    ['hold', 800, { holdT: 23 }],
    ['tanks', 400, { tank: 1_800, rangeKm: 5_750_000 }],
    ['hull', 400, { hull: 2, fuelPerBilledMkm: 180 }],
  ])('refits the %s for %i cr, and blocks dispatch until it completes', (part, price, after) => {
    const { game, ship } = createCompany();
    expect(executeOrThrow(game, { type: 'refit', shipId: ship.id, part })).toMatchObject({
      price,
      after,
      durationMs: 2 * MINUTE_MS,
    });
    advanceBy(game, 2 * MINUTE_MS - 1);
    expect(getRefusal(game, createDispatch(ship, addContract(game))).code).toBe('ship-in-shop');
    expect(getShipSpec(game.rules, ship)).not.toMatchObject(after);
    advanceBy(game, 1);
    expect(executeOrThrow(game, createDispatch(ship, addContract(game))).leg.spec).toMatchObject(
      after,
    );
  });

  it('requires an HQ and a remaining refit level', () => {
    const { game, ship } = createCompany({ bays: ['earth'] });
    ship.refits.hull = 1;
    expect(getRefusal(game, { type: 'refit', shipId: ship.id, part: 'hull' }).code).toBe(
      'fully-refitted',
    );
    flyLoad(game, ship, addContract(game));
    expect(getRefusal(game, { type: 'refit', shipId: ship.id, part: 'hold' }).code).toBe('no-bay');
  });
});

describe('fuel', () => {
  it('burns at the tank’s average price, and a launch buys only the shortfall', () => {
    const { game, ship } = createCompany();
    executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: 330 });
    flyLoad(game, ship, addContract(game));
    executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: 100 });
    // 100 units at 1.0 and 100 at 1.2.
    expect(executeOrThrow(game, createDeadhead(ship, 'earth'))).toMatchObject({
      price: 0,
      fuelCost: 42,
    });
    advanceToArrival(game, ship);
    expect(ship).toMatchObject({ fuelUnits: 162, fuelCost: 178 });
    expect(executeOrThrow(game, createDispatch(ship, addContract(game)))).toMatchObject({
      price: 68,
      fuelCost: 246,
    });
    expect(ship).toMatchObject({ fuelUnits: 0, fuelCost: 0 });
  });

  it('is refused for invalid amounts, above tank capacity and in flight', () => {
    const { game, ship } = createCompany();
    const getRefusalCode = (units) =>
      getRefusal(game, { type: 'buyFuel', shipId: ship.id, units }).code;
    expect([0, -1, 0.5, NaN, 1_501].map(getRefusalCode)).toEqual([
      ...Array(4).fill('bad-amount'),
      'tank-room',
    ]);
    executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: 1_500 });
    expect(getRefusalCode(1)).toBe('tank-full');
    executeOrThrow(game, createDeadhead(ship, 'moon'));
    expect(getRefusalCode(1)).toBe('ship-flying');
  });

  it.each([
    [{ kind: 'manual' }, 0],
    [{ kind: 'arrival' }, 1_500],
    [{ kind: 'cheap', maxCents: 120 }, 1_500],
    [{ kind: 'cheap', maxCents: 119 }, 0],
  ])('under %j leaves %i units on landing at 1.2 cr', (policy, fuelUnits) => {
    const { game, ship } = createCompany();
    executeOrThrow(game, { type: 'setRefuelPolicy', shipIds: [ship.id], policy });
    flyLoad(game, ship, addContract(game));
    expect(ship.fuelUnits).toBe(fuelUnits);
  });

  it('is borrowed at twice the price, only if emergencyFuel is set and credits are insufficient', () => {
    const { game, state, ship } = createCompany();
    const createCommand = (toId) => ({ ...createDeadhead(ship, toId), emergencyFuel: true });
    expect(executeOrThrow(game, createCommand('moon'))).toMatchObject({ price: 230, borrowed: 0 });
    advanceToArrival(game, ship);
    setCredits(game, 45);
    expect(executeOrThrow(game, createCommand('earth'))).toMatchObject({
      price: 0,
      borrowed: 92,
      fuelCost: 92,
    });
    expect(state).toMatchObject({ credits: 45, loan: 92 });
  });
});

describe('names and pilot assignment', () => {
  it('normalizes a name to one line, and refuses empty or overlong names', () => {
    const { game, state, ship, pilot } = createCompany();
    executeOrThrow(game, { type: 'renameCompany', name: '  <b>=1+1</b>\r\n 🚀 ' });
    executeOrThrow(game, { type: 'renameShip', shipId: ship.id, name: '🚀'.repeat(32) });
    executeOrThrow(game, { type: 'renamePilot', pilotId: pilot.id, name: 'שלום\t' });
    expect([state.name, ship.name, pilot.name]).toEqual([
      '<b>=1+1</b> 🚀',
      '🚀'.repeat(32),
      'שלום',
    ]);
    expect(getRefusal(game, { type: 'renameCompany', name: ' \u200b ' }).code).toBe('name-empty');
    expect(getRefusal(game, { type: 'renameCompany', name: 'x'.repeat(33) })).toEqual({
      code: 'name-too-long',
      length: 33,
      max: 32,
    });
  });

  it('assigns an unassigned pilot to a new ship, and swaps two pilots across ports', () => {
    const { game, ship, pilot } = createCompany();
    const hired = hirePilot(game);
    const second = buyShip(game, 'courier', 'moon');
    expect(hired).toMatchObject({ shipId: second.id, portId: 'moon' });
    executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: second.id });
    expect([ship.pilotId, second.pilotId, hired.portId, pilot.portId]).toEqual([
      hired.id,
      pilot.id,
      'earth',
      'moon',
    ]);
    executeOrThrow(game, createDeadhead(ship, 'moon'));
    expect(getRefusal(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id }).code).toBe(
      'ship-flying',
    );
    expect(getRefusal(game, { type: 'assign', pilotId: hired.id, shipId: second.id }).code).toBe(
      'pilot-flying',
    );
  });
});
