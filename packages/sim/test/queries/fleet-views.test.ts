import { expect, test } from 'vitest';
import { advance, createRules, execute, foundCompany } from '../../src/index.ts';
import {
  findCheapestBayPort,
  getReach,
  getRouteRequirements,
  getShipSpec,
  getShipStatus,
  getStockFitting,
  getUrgency,
  listSuppliers,
  quoteFillTanks,
} from '../../src/queries/index.ts';
import type { Command, Game } from '../../src/index.ts';
import { testContent } from '../content.ts';

const rules = createRules(testContent);
const getPort = (id: string) => rules.ports.get(id)!;
const jupiter = testContent.ports.at(-1)!;

function expectAccepted(game: Game, command: Command) {
  expect(execute(game, command)).toMatchObject({ ok: true });
}

/** Two Couriers at Earth; only the first has a pilot. */
function createFixture() {
  const nowMs = Date.parse('2027-01-05T12:00:00Z');
  const game = foundCompany(rules, { companyId: 'views', name: 'Views', seed: 7, nowMs });
  game.state.credits = 1_000_000;
  for (let ship = 0; ship < 2; ship++) {
    expectAccepted(game, { type: 'leaseBay', portId: 'earth' });
    expectAccepted(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  }
  return { game, crewed: game.state.ships[0]!, empty: game.state.ships[1]! };
}

test('getShipStatus reports what a ship is waiting for, and getUrgency ranks it', () => {
  const { game, crewed, empty } = createFixture();
  const getStatus = () => getShipStatus(game, crewed);
  expect(getStatus().kind).toBe('load');
  expect(getShipStatus(game, empty).kind).toBe('crew');
  expect(getUrgency(getStatus())).toBeGreaterThan(getUrgency(getShipStatus(game, empty)));

  game.state.ports.earth!.contracts = [];
  expect(getStatus().kind, 'an empty board has nothing to load').toBe('board');

  expectAccepted(game, { type: 'refit', shipId: crewed.id, part: 'hold' });
  expect(getStatus()).toEqual({ kind: 'shop', untilMs: crewed.shop!.untilMs });
  expect(getUrgency(getStatus())).toBe(0);
  advance(game, crewed.shop!.untilMs);

  game.state.ports.moon!.discovered = true;
  crewed.portId = 'moon';
  expect(getStatus().kind).toBe('lease');
  crewed.portId = 'mars';
  expect(getStatus().kind).toBe('tow');

  crewed.portId = 'moon';
  expectAccepted(game, {
    type: 'deadhead',
    shipId: crewed.id,
    pilotId: crewed.pilotId!,
    toId: 'earth',
  });
  crewed.trip!.event = { eventId: testContent.calls[0]!.id, atMs: 0, deadlineMs: null };
  expect(getStatus().kind, 'an event yet to happen stays hidden').toBe('flying');
  crewed.trip!.event.deadlineMs = crewed.trip!.arrivalMs;
  expect(getStatus().kind).toBe('calling');
});

test('quoteFillTanks is limited by credits, and does not change the state', () => {
  const { game, crewed, empty } = createFixture();
  const { tank } = getShipSpec(rules, crewed);
  game.state.credits = tank + 100;
  const before = JSON.stringify(game.state);
  const { commands, price } = quoteFillTanks(game, [crewed.id, empty.id]);
  expect(JSON.stringify(game.state)).toBe(before);
  expect(commands.map(({ units }) => units)).toEqual([tank, 100]);
  expect(price).toBe(tank + 100);
  expect(quoteFillTanks(game, [empty.id]).commands).toEqual([
    { type: 'buyFuel', shipId: empty.id, units: tank },
  ]);
});

test('getReach distinguishes "today", "window" and "never"', () => {
  const { game } = createFixture();
  const getJupiterReach = (modelId: string) =>
    getReach(game, getShipSpec(rules, getStockFitting(modelId)), 'earth', jupiter);
  const seen = new Set<string>();
  for (let day = 0; day < 28; day++) {
    game.state.nowMs += 6 * 3_600_000;
    seen.add(getJupiterReach('freighter'));
    expect(getRouteRequirements(game, 'earth', jupiter).model?.id).toBe(
      getJupiterReach('freighter') === 'today' ? 'freighter' : 'bulk-hauler',
    );
  }
  expect(seen).toEqual(new Set(['today', 'window']));
  expect(getJupiterReach('courier')).toBe('never');
  expect(getRouteRequirements(game, 'earth', getPort('moon')).longHaul).toBe(0);
  expect(getRouteRequirements(game, 'earth', jupiter).longHaul).toBeGreaterThan(2);
});

test('the cheapest bay is at a discovered port below maxBays', () => {
  const { game } = createFixture();
  const { earth, moon } = game.state.ports;
  expect(findCheapestBayPort(game)?.id).toBe('earth');
  moon!.discovered = true;
  expect(findCheapestBayPort(game)?.id).toBe('moon');
  earth!.bays = moon!.bays = rules.tuning.company.maxBays;
  expect(findCheapestBayPort(game)).toBeUndefined();
});

test('a port is not its own supplier', () => {
  const { game } = createFixture();
  expect(listSuppliers(game, 'earth', 'standard').map(({ id }) => id)).toEqual(['moon', 'mars']);
});
