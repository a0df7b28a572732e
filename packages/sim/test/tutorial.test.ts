import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { createRules } from '../src/index.ts';
import { findLoanedShip, listOpenCalls } from '../src/queries/index.ts';
import {
  buyShip,
  createDeadhead,
  createDispatch,
  createFlatRules,
  flyLoad,
  advanceToArrival,
  leaseBay,
  createNewGame,
  addContract,
  getRefusal,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';

const getBoard = (game, ship) => game.state.ports[ship.portId].contracts;

function createGameAfterTwoRuns(rules?) {
  const game = createNewGame(rules);
  const loaner = findLoanedShip(game);
  flyLoad(game, loaner, addContract(game, { payout: 600 }));
  flyLoad(
    game,
    loaner,
    addContract(game, { originId: 'moon', destinationId: 'earth', payout: 400 }),
  );
  return game;
}

describe('the loaned ship', () => {
  it('has 40 Standard jobs of 5–20 t at each end, at 38.4 cr a tonne', () => {
    const { ports, credits } = createNewGame().state;
    expect(credits).toBe(0);
    for (const [from, destinationId] of [
      ['earth', 'moon'],
      ['moon', 'earth'],
    ]) {
      expect(ports[from].contracts).toHaveLength(40);
      for (const job of ports[from].contracts) {
        expect(job).toMatchObject({
          destinationId,
          classId: 'standard',
          priority: null,
          payout: Math.round(job.massT * 38.4),
        });
        expect(job.massT >= 5 && job.massT <= 20).toBe(true);
      }
    }
  });

  it('uses free fuel for half the payout, gets the first call and discovers the Moon', () => {
    const game = createNewGame();
    const loaner = findLoanedShip(game);
    expect(
      executeOrThrow(game, createDispatch(loaner, addContract(game, { payout: 600 }))),
    ).toMatchObject({
      price: 0,
      profit: 300,
    });
    advanceBy(game, 6_000);
    expect(listOpenCalls(game).map(({ call }) => call.id)).toEqual(['first-flight']);
    expect(game.state.ports.moon.discovered).toBe(false);
    advanceToArrival(game, loaner);
    expect(game.state).toMatchObject({
      credits: 300,
      pilots: [{ xp: 10 }],
      ports: { moon: { discovered: true } },
    });
  });

  it('carries one job at a time, and refuses other ship commands', () => {
    const game = createNewGame();
    const loaner = findLoanedShip(game);
    const shipId = loaner.id;
    expect(
      getRefusal(game, createDispatch(loaner, addContract(game), addContract(game))).code,
    ).toBe('loaner-one-contract');
    for (const command of [
      createDeadhead(loaner, 'moon'),
      { type: 'tow', shipId },
      { type: 'sellShip', shipId },
      { type: 'refit', shipId, part: 'hold' },
      { type: 'buyFuel', shipId, units: 1 },
      { type: 'renameShip', shipId, name: 'Mine' },
      { type: 'setRefuelPolicy', shipIds: [shipId], policy: { kind: 'arrival' } },
    ])
      expect(getRefusal(game, command).code).toBe('loaner');
  });

  it('is removed, with the tutorial boards, when a ship is bought', () => {
    const game = createGameAfterTwoRuns();
    setCredits(game, 5_000);
    leaseBay(game, 'earth');
    const ship = buyShip(game, 'courier');
    expect(game.state).toMatchObject({ credits: 0, loan: 0, ships: [{ id: ship.id, pilotId: 0 }] });
    expect(game.state.ports.moon.contracts).toEqual([]);
    expect(getBoard(game, ship).length).toBeGreaterThanOrEqual(8);
  });
});

describe('the loan', () => {
  it('requires two deliveries and a docked loaned ship', () => {
    expect(getRefusal(createNewGame(), { type: 'takeLoan' })).toEqual({
      code: 'loan-too-early',
      runs: 0,
      needs: 2,
    });
    const game = createGameAfterTwoRuns();
    executeOrThrow(game, createDispatch(findLoanedShip(game), addContract(game)));
    expect(getRefusal(game, { type: 'takeLoan' }).code).toBe('ship-flying');
  });

  it('covers the shortfall for a Courier, a bay and a full tank, with a 10% fee, once', () => {
    const game = createGameAfterTwoRuns();
    // 4,000 + 1,000 + 1,500, less the 500 earned.
    expect(executeOrThrow(game, { type: 'takeLoan' })).toMatchObject({
      price: 500,
      borrowed: 6_000,
      fee: 600,
    });
    expect(game.state).toMatchObject({
      credits: 0,
      loan: 6_600,
      ships: [{ loaned: false, fuelUnits: 1_500 }],
      ports: { earth: { bays: 1 } },
    });
    expect(getRefusal(game, { type: 'takeLoan' }).code).toBe('loan-taken');
  });

  it('takes a quarter of each profit, charges no interest and can be paid off', () => {
    const game = createGameAfterTwoRuns();
    executeOrThrow(game, { type: 'takeLoan' });
    flyLoad(game, game.state.ships[0], addContract(game, { payout: 1_030 }));
    advanceBy(game, 30 * 86_400_000);
    // 1,030 less 230 of fuel is 800.
    expect(game.state).toMatchObject({ credits: 830, loan: 6_400 });
    expect(getRefusal(game, { type: 'repayLoan', amount: 831 }).code).toBe('credits');
    expect(getRefusal(game, { type: 'repayLoan', amount: 6_401 })).toEqual({
      code: 'overpaying',
      owed: 6_400,
    });
    for (const amount of [0, -5, 1.5, NaN])
      expect(getRefusal(game, { type: 'repayLoan', amount }).code).toBe('bad-amount');
    setCredits(game, 7_000);
    executeOrThrow(game, { type: 'repayLoan', amount: 6_400 });
    expect(game.state).toMatchObject({ credits: 600, loan: 0 });
    expect(getRefusal(game, { type: 'repayLoan', amount: 1 }).code).toBe('no-debt');
  });
});

describe('the discounted first ship', () => {
  const rules = createFlatRules(({ ships }) => (ships[0].price = 15_000));
  const courier = { type: 'buyShip', portId: 'earth', modelId: 'courier' };

  it('costs the same with or without the loan, and the discount applies to no other model', () => {
    expect(executeOrThrow(createGameAfterTwoRuns(rules), { type: 'takeLoan' })).toMatchObject({
      shipPrice: 4_000,
      borrowed: 6_000,
    });
    const game = createGameAfterTwoRuns(rules);
    setCredits(game, 5_000);
    leaseBay(game, 'earth');
    expect(getRefusal(game, { ...courier, modelId: 'freighter' })).toMatchObject({
      price: 100_000,
    });
    expect(executeOrThrow(game, courier)).toEqual({ price: 4_000 });
    expect(game.state.credits).toBe(0);
  });

  it('is resold at a share of the price paid, and is not offered again', () => {
    const game = createGameAfterTwoRuns(rules);
    executeOrThrow(game, { type: 'takeLoan' });
    setCredits(game, 30_000);
    leaseBay(game, 'moon');
    expect(executeOrThrow(game, courier)).toEqual({ price: 15_000 });
    expect(executeOrThrow(game, { type: 'sellShip', shipId: game.state.ships[0].id })).toEqual({
      price: -2_400,
    });
    expect(executeOrThrow(game, courier)).toEqual({ price: 15_000 });
  });
});

describe('the shipped tutorial', () => {
  const rules = createRules(content);

  it('pays about 240 cr a run, so a ship and a bay take 13–24 runs without the loan', () => {
    const jobs = [1, 2, 3, 4, 5].flatMap(
      (seed) => createNewGame(rules, seed).state.ports.earth.contracts,
    );
    const perRun = jobs.reduce((sum, { payout }) => sum + payout / 2, 0) / jobs.length;
    expect(Math.abs(perRun - 240)).toBeLessThan(20);
    const runs =
      (content.tuning.tutorial.firstShipPrice + rules.ports.get('earth').firstBayPrice) / perRun;
    expect(runs >= 13 && runs <= 24).toBe(true);
  });

  it('allows buying a ship within ten minutes with the loan', () => {
    const game = createNewGame(rules);
    const loaner = findLoanedShip(game);
    for (let runs = 0; runs < content.tuning.loan.afterRuns; runs++)
      flyLoad(game, loaner, getBoard(game, loaner)[0]);
    executeOrThrow(game, { type: 'takeLoan' });
    expect(findLoanedShip(game)).toBeUndefined();
    expect(game.state.nowMs - game.state.foundedMs).toBeLessThan(600_000);
  });
});
