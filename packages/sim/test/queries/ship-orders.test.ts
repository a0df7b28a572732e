import { describe, expect, it } from 'vitest';
import { copyGame, DAY_MS, executeAll, HOUR_MS } from '../../src/index.ts';
import type { Game } from '../../src/index.ts';
import {
  appraiseInvestment,
  canKeepLoad,
  filterFleet,
  getPaybackMs,
  getReadyAtMs,
  getShipStatus,
  listQueuedOrders,
  listShipNeeds,
  quoteGroupOrder,
  quoteKeptLoad,
  summarizeQueuedOrders,
} from '../../src/queries/index.ts';
import type { Investment } from '../../src/queries/index.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  createBusyGame,
  createCompany,
  createDeadhead,
  createIndependentCrew,
  executeOrThrow,
  setCredits,
} from '../setup.ts';

const REFIT = { kind: 'refit', part: 'engines', level: 1 } as const;
const HOLD = { kind: 'hold-in-port' } as const;

function listShipIds({ state }: Game): number[] {
  return state.ships.map(({ id }) => id);
}

function getAppraisal(game: Game, investment: Investment) {
  const steps = appraiseInvestment(game, investment);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

describe('quoteGroupOrder', () => {
  it('gives the amount that is finally paid, and counts the other ships by refusal', () => {
    const game = createBusyGame();
    advanceBy(game, HOUR_MS);
    const { id: shipId } = game.state.ships.findLast(({ trip }) => trip);
    executeOrThrow(game, { type: 'queueShipOrder', shipId, order: { kind: 'sell' } });
    const before = JSON.stringify(game.state);
    const quote = quoteGroupOrder(game, listShipIds(game), REFIT);
    expect(JSON.stringify(game.state)).toBe(before);
    expect(quote.skipped.map(({ refusal, count }) => [refusal.code, count])).toEqual([
      ['already-fitted', 1],
      ['for-sale', 1],
    ]);
    expect(quote).toMatchObject({ shortfall: 0, commands: { length: 5 } });
    game.entries = [];
    expect(executeAll(game, quote.commands).ok).toBe(true);
    advanceBy(game, 12 * HOUR_MS);
    const refits = game.entries.filter(({ kind }) => kind === 'refit');
    expect(refits.reduce((sum, { credits }) => sum - credits, 0)).toBe(quote.totalPrice);
  });

  it('leaves the last ship out of a sale, and reports a shortfall', () => {
    const { game, state } = createIndependentCrew();
    const sale = quoteGroupOrder(game, listShipIds(game), { kind: 'sell' });
    expect(sale).toMatchObject({ startCount: 1, skipped: [{ refusal: { code: 'last-ship' } }] });
    setCredits(game, state.spendingFloor + 100);
    expect(quoteGroupOrder(game, listShipIds(game), REFIT).shortfall).toBe(1_500);
  });
});

it('gives each queued order its price, and where it happens or why it waits', () => {
  const { game, state, ship } = createIndependentCrew();
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  for (const order of [REFIT, HOLD])
    executeOrThrow(game, { type: 'queueShipOrder', shipId: ship.id, order });
  const due = { kind: 'due', portId: 'moon' };
  expect(listQueuedOrders(game, ship)).toMatchObject([
    { price: 800, outlook: due },
    { price: 0, outlook: due },
  ]);
  setCredits(game, state.spendingFloor);
  advanceToArrival(game, ship);
  expect(listQueuedOrders(game, ship).map(({ outlook }) => outlook)).toMatchObject([
    { kind: 'blocked', refusal: { code: 'order-funds' } },
    { kind: 'active' },
  ]);
  expect(summarizeQueuedOrders(game)).toMatchObject({ count: 2, blockedCount: 1, holdCount: 1 });
  expect(getShipStatus(game, ship)).toEqual({ kind: 'held' });
});

it('does not ask the player to load a held ship', () => {
  const { game, ship } = createCompany();
  expect(listShipNeeds(game)).toHaveLength(1);
  executeOrThrow(game, { type: 'queueShipOrder', shipId: ship.id, order: HOLD });
  expect(listShipNeeds(game)).toEqual([]);
});

it('keeps a load through a queued refit, and drops it for a replacement', () => {
  const { game, ship } = createCompany();
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  const ids = [addContract(game, { originId: 'moon', destinationId: 'earth' }).id];
  executeOrThrow(game, { type: 'queueShipOrder', shipId: ship.id, order: REFIT });
  const landed = copyGame(game);
  advanceToArrival(landed, landed.state.ships[0]);
  expect(getReadyAtMs(game, ship)).toBe(landed.state.ships[0].shop.untilMs);
  expect(quoteKeptLoad(game, ship, ids)).toBeDefined();
  const order = { kind: 'replace', modelId: 'lighter' } as const;
  executeOrThrow(game, { type: 'queueShipOrder', shipId: ship.id, order });
  expect([quoteKeptLoad(game, ship, ids), canKeepLoad(game, ship)]).toEqual([undefined, false]);
});

it('filters the fleet by group, model, port and line', () => {
  const { game, state, ship, pilot } = createIndependentCrew();
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  executeOrThrow(game, { type: 'queueShipOrder', shipId: ship.id, order: HOLD });
  pilot.line = { lineId: 0, stopIndex: 0, waitUntilMs: null };
  const listIds = (filter) =>
    filterFleet(game, { group: 'all', modelOrPortId: '', line: 'any', ...filter }).items.map(
      (item) => item.ship.id,
    );
  for (const filter of [
    { group: 'flying' },
    { group: 'ordered' },
    { modelOrPortId: 'moon' },
    { line: 0 },
  ])
    expect(listIds(filter)).toEqual([ship.id]);
  for (const filter of [{ group: 'needs' }, { group: 'parked' }, { line: 'none' }])
    expect(listIds(filter)).toEqual([state.ships[0].id]);
  expect(listIds({ modelOrPortId: 'lighter' })).toEqual([]);
});

describe('appraiseInvestment', () => {
  const createRefit = (shipId: number, part: 'engines' | 'tanks') =>
    ({ kind: 'refit', shipIds: [shipId], part, level: 1 }) as const;

  it('agrees within its margins between companies that differ only in seed', () => {
    const [first, second] = [1, 2].map((seed) => {
      const game = createBusyGame();
      game.state.seed = seed;
      const before = JSON.stringify(game.state);
      const appraisal = getAppraisal(game, createRefit(game.state.ships[4].id, 'engines'));
      expect(JSON.stringify(game.state)).toBe(before);
      return appraisal;
    });
    expect(first.dailyGain).toBeGreaterThan(first.margin);
    expect(Math.abs(first.dailyGain - second.dailyGain)).toBeLessThan(first.margin + second.margin);
  });

  it('is zero for range that a Courier cannot use', () => {
    const { game, ship } = createIndependentCrew();
    const appraisal = getAppraisal(game, createRefit(ship.id, 'tanks'));
    expect(appraisal.dailyGain).toBe(0);
    expect(getPaybackMs(appraisal, 400)).toBeUndefined();
  });

  it('is negative for a smaller replacement, and positive for another ship', () => {
    const game = createBusyGame();
    const shipIds = [game.state.ships[6].id];
    const replacement = { kind: 'replace', shipIds, modelId: 'courier' } as const;
    expect(getAppraisal(game, replacement).dailyGain).toBeLessThan(0);
    const purchase = { kind: 'buy', modelId: 'freighter', portId: 'earth', lineId: null } as const;
    expect(getAppraisal(game, purchase).dailyGain).toBeGreaterThan(0);
  });

  it('is undefined for a ship that is flown by hand', () => {
    const { game, ship } = createCompany();
    expect(getAppraisal(game, createRefit(ship.id, 'engines'))).toBeUndefined();
  });

  it('gives payback in hours, then in days', () => {
    const appraisal = { dailyGain: 240, margin: 0 };
    expect([50, 1_000].map((price) => getPaybackMs(appraisal, price))).toEqual([
      5 * HOUR_MS,
      4 * DAY_MS,
    ]);
  });
});
