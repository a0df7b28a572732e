import { describe, expect, it } from 'vitest';
import {
  advance,
  createRng,
  getRandomInt,
  holdContracts,
  HOUR_MS,
  MINUTE_MS,
  pickRandom,
} from '../src/index.ts';
import { chooseJob } from '../src/queries/index.ts';
import { takeContract } from '../src/rules/contracts/board-index.ts';
import {
  clearBoards,
  liveRules,
  addContract,
  executeOrThrow,
  setCredits,
  START_MS,
  createIndependentCrew,
} from './setup.ts';

const freighter = { modelId: 'freighter', bays: ['earth', 'moon', 'mars'] };

/** An Independent crew on Earth, with an empty board. */
function createFixture(options = {}) {
  const crew = createIndependentCrew(options);
  const { game, pilot, ship } = crew;
  clearBoards(game);
  function getChoice() {
    const before = JSON.stringify(game.state);
    const skipped = [];
    const choice = chooseJob(game, pilot, ship, skipped);
    expect(chooseJob(game, pilot, ship)).toEqual(choice);
    expect(JSON.stringify(game.state)).toBe(before);
    return {
      ...choice,
      why: (job) => skipped.find(({ contract }) => contract === job)?.reason.code,
    };
  }
  return { ...crew, choose: getChoice };
}

describe('an Independent pilot', () => {
  it('picks the same job with or without collecting reasons, as the board changes', () => {
    const { game, choose } = createFixture(freighter);
    const rng = createRng(1, 'board');
    const board = game.state.ports.earth;
    const destinations = new Set();
    for (let round = 0; round < 300; round++) {
      for (let jobs = getRandomInt(rng, 0, 2); jobs > 0; jobs--) {
        const destinationId = pickRandom(rng, ['moon', 'mars', 'jupiter']);
        const scale = destinationId === 'moon' ? 1 : 20;
        const deadlineMs = game.state.nowMs + pickRandom(rng, [0, 9]) * HOUR_MS;
        addContract(game, {
          destinationId,
          // A narrow range produces ties, and payouts that differ while rounded profits are equal.
          payout: scale * 500 * getRandomInt(rng, 0, 3) + getRandomInt(rng, 0, 3),
          massT: pickRandom(rng, [10, 10, 9_999]),
          priority: pickRandom(rng, [null, { deadlineMs, premium: scale * 500 }]),
        });
      }
      const { contract } = choose();
      if (!contract || rng() < 0.5) continue;
      destinations.add(contract.destinationId);
      takeContract(board, contract);
    }
    expect(destinations).toEqual(new Set(['moon', 'mars']));
  });

  it('takes the best profit per hour, not the best payout', () => {
    const { game, choose } = createFixture(freighter);
    // 539 × 0.8 in 4.192 h beats 13,000 × 0.8 in 104 h, but not 14,000 × 0.8.
    const far = addContract(game, { destinationId: 'mars', payout: 5_376 + 13_000 });
    const near = addContract(game, { payout: 461 + 539 });
    expect(choose()).toMatchObject({ action: 'refuel-and-take', contract: near, profit: 431 });
    expect(choose().why(far)).toBe('second-best');
    far.payout += 1_000;
    expect(choose().contract).toBe(far);
  });

  it('values tank fuel at its purchase price and the shortfall at the port’s price', () => {
    const { game, ship, choose } = createFixture();
    addContract(game);
    Object.assign(ship, { fuelUnits: 100, fuelCost: 50 });
    expect(choose()).toMatchObject({ action: 'refuel-and-take', profit: (1_000 - 50 - 130) * 0.8 });
    Object.assign(ship, { fuelUnits: 460, fuelCost: 1_000 });
    expect(choose()).toMatchObject({ action: 'take', profit: (1_000 - 500) * 0.8 });
  });

  it('breaks ties by shorter flight, then by numeric slot order', () => {
    const { game, choose } = createFixture(freighter);
    // Each makes 1,000 cr an hour.
    addContract(game, { slot: 1, destinationId: 'mars', payout: 5_376 + 130_000 });
    const tenth = addContract(game, { slot: 10, payout: 461 + 5_240 });
    expect(choose().contract).toBe(tenth);
    const second = addContract(game, { slot: 2, payout: 461 + 5_240 });
    expect(choose().contract).toBe(second);
  });

  it('counts a Priority premium only if the ship can meet the deadline', () => {
    const { game, choose } = createFixture();
    const plain = addContract(game, { payout: 1_200 });
    const urgent = addContract(game, {
      priority: { deadlineMs: START_MS + HOUR_MS, premium: 500 },
    });
    expect(choose().contract).toBe(urgent);
    urgent.priority.deadlineMs = START_MS + MINUTE_MS;
    expect(choose().contract).toBe(plain);
  });

  it.each([
    ['first-contact', {}, { firstContact: true }],
    ['first-look', {}, { postedMs: START_MS - 3 * MINUTE_MS + 1 }],
    ['capacity', {}, { massT: 101 }],
    ['cargo-skill', {}, { classId: 'heavy', tier: 1 }],
    ['long-haul', {}, { longHaul: 1 }],
    ['range', {}, { destinationId: 'jupiter' }],
    ['order-destination', { destinationIds: ['moon'] }, { destinationId: 'mars' }],
    ['order-class', { classIds: ['standard'] }, { classId: 'heavy' }],
    ['order-priority', { takePriority: false }, { priority: { deadlineMs: START_MS, premium: 1 } }],
  ])('skips a more profitable job for the reason %s', (code, orders, fields) => {
    const { game, pilot, choose } = createFixture(freighter);
    Object.assign(pilot.orders, orders);
    const better = addContract(game, { payout: 1e6, ...fields });
    const modest = addContract(game, { postedMs: START_MS - 3 * MINUTE_MS });
    expect(choose().contract).toBe(modest);
    expect(choose().why(better)).toBe(code);
  });

  it('skips jobs below minProfit, which by default excludes losses', () => {
    const { game, pilot, choose } = createFixture();
    const job = addContract(game, { payout: 229 });
    expect(choose().why(job)).toBe('order-profit');
    job.payout = 730;
    pilot.orders.minProfit = 401;
    expect(choose().action).toBe('wait');
    pilot.orders.minProfit = 400;
    expect(choose().contract).toBe(job);
  });

  it('skips a held job until it is released', () => {
    const { game, choose } = createFixture();
    const job = addContract(game);
    holdContracts(game, [job.id]);
    expect(choose().why(job)).toBe('held');
    holdContracts(game, []);
    expect(choose().contract).toBe(job);
  });

  it('considers only jobs that need no fuel purchase when buying would breach the floor', () => {
    const { game, ship, choose } = createFixture(freighter);
    executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: 461 });
    const far = addContract(game, { destinationId: 'mars', payout: 1e6 });
    const near = addContract(game);
    setCredits(game, 500 + 5_376 - 461);
    expect(choose().contract).toBe(far);
    setCredits(game, game.state.credits - 1);
    expect(choose().why(far)).toBe('floor');
    setCredits(game, 0);
    expect(choose()).toMatchObject({ action: 'take', contract: near });
  });

  it('skips a job to Jupiter if the return window would be closed', () => {
    const distanceKm = (atMs) => liveRules.sky.getDistanceKm('earth', 'jupiter', atMs);
    let opensMs = START_MS;
    while (
      distanceKm(opensMs) <= 650e6 ||
      distanceKm(opensMs + HOUR_MS) > 650e6 ||
      distanceKm(opensMs + 18 * HOUR_MS) > 650e6
    )
      opensMs += HOUR_MS;
    const { game, pilot, choose } = createFixture({
      rules: liveRules,
      modelId: 'freighter',
      bays: ['earth', 'earth'],
      nowMs: opensMs + HOUR_MS,
    });
    const trip = () => addContract(game, { destinationId: 'jupiter', payout: 1e6 });
    const early = trip();
    expect(choose().contract).toBe(early);

    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
    while (distanceKm(game.state.nowMs + 8 * HOUR_MS) <= 650e6)
      advance(game, game.state.nowMs + HOUR_MS);
    const late = trip();
    expect(choose().why(late)).toBe('strands');
  });
});
