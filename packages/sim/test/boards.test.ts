import { describe, expect, it } from 'vitest';
import { advance, copyGame, HOUR_MS, MINUTE_MS, plan } from '../src/index.ts';
import { getBoardAdvice } from '../src/queries/index.ts';
import {
  createBusyGame,
  buyShip,
  createCompany,
  createDispatch,
  createFlatRules,
  flyLoad,
  hirePilot,
  HOP_MS,
  advanceToArrival,
  leaseBay,
  liveRules,
  addContract,
  reloadGame,
  executeOrThrow,
  START_MS,
  advanceBy,
} from './setup.ts';

const getBoard = (game, portId = 'earth') => game.state.ports[portId].contracts;

/** Advances `periods` hours, and returns every contract posted at `portId`. */
function collectPostings(game, periods, portId = 'earth') {
  return Array.from({ length: periods }, () => {
    advanceBy(game, HOUR_MS);
    return getBoard(game, portId);
  }).flat();
}

describe('a board', () => {
  it('is identical throughout a period, and differs by seed and period', () => {
    const getBoardAt = (ms, seed = 1) => {
      const { game } = createCompany({ rules: liveRules, modelId: 'freighter', seed });
      advanceBy(game, ms);
      return getBoard(game);
    };
    const early = getBoardAt(5 * HOUR_MS);
    expect(early.map(({ id }) => id)).toEqual(
      [0, 1, 2, 3, 4, 5, 6, 7].map((slot) => `earth:${START_MS / HOUR_MS + 5}:${slot}`),
    );
    expect(getBoardAt(6 * HOUR_MS - 1)).toEqual(early);
    const listMasses = (jobs) => jobs.map(({ massT }) => massT);
    expect(listMasses(getBoardAt(6 * HOUR_MS))).not.toEqual(listMasses(early));
    expect(listMasses(getBoardAt(5 * HOUR_MS, 2))).not.toEqual(listMasses(early));
  });

  it('is not rerolled by buying, selling, hiring, training or reloading', () => {
    const { game, pilot } = createCompany();
    const before = structuredClone(getBoard(game));
    leaseBay(game, 'earth');
    executeOrThrow(game, { type: 'sellShip', shipId: buyShip(game, 'lighter').id });
    executeOrThrow(game, { type: 'dismiss', pilotId: hirePilot(game).id });
    pilot.xp = 40;
    executeOrThrow(game, { type: 'train', pilotId: 0, skillId: 'expensive-cargo' });
    expect(getBoard(reloadGame(game)).slice(0, before.length)).toEqual(before);
  });

  it('lists only jobs that one of the ships, with one of the pilots, can fly at a profit', () => {
    let jobs = 0;
    for (let seed = 0; seed < 12; seed++) {
      const game = createBusyGame(seed);
      game.state.ports.ceres = { ...game.state.ports.ceres, discovered: seed % 2 === 0, bays: 0 };
      executeOrThrow(game, { type: 'setMode', pilotIds: [1, 2, 3, 4, 5, 6], mode: 'manual' });
      advanceBy(game, (1 + seed * 27) * HOUR_MS);
      const { ships, pilots, ports } = copyGame(game).state;
      for (const job of Object.values(ports).flatMap(({ contracts }) => contracts)) {
        const canFly = (ship, pilot) => {
          const crew = {
            ships: [{ ...ship, portId: job.originId, pilotId: pilot.id }],
            pilots: [{ ...pilot, shipId: ship.id }],
          };
          const result = plan(
            { ...game, state: { ...game.state, ...crew } },
            createDispatch(crew.ships[0], job),
          );
          return result.ok && result.quote.profit > 0;
        };
        expect(
          ships.some((ship) => pilots.some((pilot) => canFly(ship, pilot))),
          job.id,
        ).toBe(true);
        jobs++;
      }
    }
    expect(jobs).toBeGreaterThan(300);
  });

  it('prices by rate, mass, billed distance and tier, and routes cargo to ports that demand it', () => {
    const { game, pilot } = createCompany({
      modelId: 'bulk-hauler',
      bays: ['moon', 'earth', 'mars'],
    });
    pilot.skills = { 'long-haul': 5, 'heavy-cargo': 3 };
    const jobs = collectPostings(game, 40, 'moon');
    // From the Moon, each far port is 0.384 Mkm nearer than from Earth.
    const billed = { earth: 0.384, mars: 4.47424, ceres: 5.97424, jupiter: 11.97424 };
    for (const { classId, tier, massT, destinationId, firstContact, payout, goodId } of jobs) {
      const rate = classId === 'heavy' ? 140 * 1.2 ** tier : 100;
      expect(
        Math.abs(payout - rate * massT * billed[destinationId] * (firstContact ? 2 : 1)),
      ).toBeLessThanOrEqual(0.500001);
      expect(goodId).toBe(classId === 'heavy' ? 'ore' : 'mail');
      expect(massT >= 5 && massT <= (destinationId === 'earth' ? 50 : 400)).toBe(true);
    }
    const heavy = jobs.filter(({ classId }) => classId === 'heavy');
    expect(new Set(heavy.map(({ destinationId }) => destinationId))).toEqual(
      new Set(['earth', 'mars']),
    );
    expect(new Set(jobs.map(({ tier }) => tier))).toEqual(new Set([0, 1, 2, 3]));
  });

  it('gives every model one job, and distributes the rest by ship count', () => {
    const { game } = createCompany({ bays: ['earth', ...Array(7).fill('moon')] });
    for (let count = 0; count < 7; count++) {
      buyShip(game, 'lighter');
      hirePilot(game);
    }
    const jobs = collectPostings(game, 100);
    expect(jobs.filter(({ slot, massT }) => slot === 0 && massT <= 20)).toHaveLength(100);
    // 6.25 of 8 jobs are drawn for a Lighter, and 30 of the 41 profitable masses are over 20 t.
    expect(jobs.filter(({ massT }) => massT > 20).length / jobs.length).toBeCloseTo(0.57, 1);
  });

  it('is unchanged by a ship with no pilot', () => {
    const { game } = createCompany({ bays: ['earth', 'moon', 'moon'] });
    const baseline = copyGame(game);
    buyShip(game, 'lighter');
    expect(collectPostings(game, 10)).toEqual(collectPostings(baseline, 10));
  });

  it('keeps its tier distribution when untrained pilots are hired', () => {
    const { game, pilot } = createCompany();
    pilot.skills = { 'expensive-cargo': 1 };
    for (let count = 0; count < 3; count++) hirePilot(game);
    const jobs = collectPostings(game, 100);
    expect(jobs.filter(({ tier }) => tier > 0).length / jobs.length).toBeCloseTo(0.5, 1);
  });

  it('adds a model’s extraJobs, of at least half its capacity and within its pilot’s skills', () => {
    const rules = createFlatRules(({ ships }) => (ships[1].extraJobs = 2));
    const { game, pilot } = createCompany({ rules, bays: ['earth', 'moon', 'moon'] });
    pilot.skills = { 'expensive-cargo': 1 };
    buyShip(game, 'lighter');
    hirePilot(game);
    const extra = collectPostings(game, 20).filter(({ slot }) => slot >= 8);
    expect(extra).toHaveLength(40);
    expect(extra.filter(({ massT, tier }) => massT < 25 || tier > 0)).toEqual([]);
  });

  it('marks about 15% Priority, with a 50% premium and a deadline of 30 minutes plus the trip', () => {
    const jobs = collectPostings(createCompany().game, 100);
    const priority = jobs.filter((job) => job.priority);
    expect(Math.abs(priority.length / jobs.length - 0.15)).toBeLessThan(0.04);
    for (const job of priority) {
      expect(job.priority).toEqual({
        premium: Math.round(job.payout / 2),
        deadlineMs: job.postedMs + 30 * MINUTE_MS + HOP_MS,
      });
    }
  });

  it('offers first contact in one slot of eight, or in all when no other port is known', () => {
    const count = (options) => {
      const { game, pilot } = createCompany(options);
      pilot.skills['long-haul'] = 1;
      return collectPostings(game, 5).filter(({ firstContact }) => firstContact).length;
    };
    expect([count({}), count({ modelId: 'freighter' }), count({ bays: ['earth'] })]).toEqual([
      0, 5, 40,
    ]);
  });

  it('requires firstContactRank until the port is discovered, then only the distance’s rank', () => {
    const rules = createFlatRules(({ ports }) => (ports[2].firstContactRank = 2));
    const { game, state, pilot } = createCompany({ rules, modelId: 'freighter' });
    const collectMarsRanks = () =>
      new Set(
        collectPostings(game, 10)
          .filter(({ destinationId }) => destinationId === 'mars')
          .map(({ longHaul }) => longHaul),
      );
    pilot.skills['long-haul'] = 1;
    expect(collectMarsRanks()).toEqual(new Set());
    pilot.skills['long-haul'] = 2;
    expect(collectMarsRanks()).toEqual(new Set([2]));
    state.ports.mars.discovered = true;
    expect(collectMarsRanks()).toEqual(new Set([1]));
  });

  it('is posted immediately at a new HQ, and gains one slot per bay from the next period', () => {
    const { game } = createCompany({ bays: ['earth'] });
    advanceBy(game, 10 * MINUTE_MS);
    leaseBay(game, 'moon');
    leaseBay(game, 'moon');
    expect(getBoard(game, 'moon').map(({ postedMs }) => postedMs)).toEqual(
      Array(8).fill(game.state.nowMs),
    );
    advance(game, START_MS + HOUR_MS);
    expect(getBoard(game, 'moon')).toHaveLength(9);
  });
});

describe('a new ability', () => {
  it('adds two jobs that only the new model can carry, on the first purchase only', () => {
    const { game } = createCompany({ bays: ['earth', 'moon', 'moon'] });
    advanceBy(game, HOUR_MS);
    buyShip(game, 'lighter');
    expect(
      getBoard(game)
        .slice(8)
        .map(({ slot, massT }) => [slot, massT > 20]),
    ).toEqual([
      [8, true],
      [9, true],
    ]);
    buyShip(game, 'lighter');
    expect(getBoard(game)).toHaveLength(10);
  });

  it('adds two jobs for a new rank at the pilot’s next port, the first time only', () => {
    const { game, ship, pilot } = createCompany();
    const second = hirePilot(game);
    pilot.xp = second.xp = 40;
    executeOrThrow(game, createDispatch(ship, getBoard(game)[0]));
    executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'heavy-cargo' });
    expect(getBoard(game, 'moon')).toHaveLength(8);
    advanceToArrival(game, ship);
    expect(getBoard(game, 'moon').slice(8)).toMatchObject(
      Array(2).fill({ classId: 'heavy', tier: 1 }),
    );
    executeOrThrow(game, { type: 'train', pilotId: second.id, skillId: 'heavy-cargo' });
    expect(game.state.unusedRanks).toEqual([]);
  });

  it('defers a new rank’s jobs until the pilot reaches an HQ that can post them', () => {
    const { game, ship, pilot } = createCompany({ modelId: 'freighter' });
    pilot.xp = 40;
    const posted = getBoard(game).length;
    executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'heavy-cargo' });
    executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'long-haul' });
    expect(getBoard(game).slice(posted)).toMatchObject(
      Array(2).fill({ destinationId: 'mars', longHaul: 1 }),
    );
    flyLoad(game, ship, addContract(game));
    expect(getBoard(game, 'moon').slice(8)).toMatchObject(Array(2).fill({ classId: 'heavy' }));
  });
});

describe('getBoardAdvice on an empty board', () => {
  it('returns the required ship, then the required skills', () => {
    const { game, pilot } = createCompany({ bays: ['earth', 'ceres'] });
    expect(getBoard(game, 'ceres')).toEqual([]);
    expect(getBoardAdvice(game, 'ceres')).toEqual({
      kind: 'ship',
      toId: 'mars',
      modelId: 'freighter',
    });
    buyShip(game, 'freighter');
    expect(getBoardAdvice(game, 'ceres')).toEqual({
      kind: 'skills',
      toId: 'mars',
      needs: [{ skillId: 'heavy-cargo', rank: 1 }],
    });
    pilot.skills['heavy-cargo'] = 1;
    expect(getBoardAdvice(game, 'ceres')).toEqual({ kind: 'refresh' });
    expect(collectPostings(game, 1, 'ceres')).toHaveLength(8);
  });

  it('returns "window" when no model can reach another port', () => {
    const rules = createFlatRules(({ ships }) => ships.splice(2));
    expect(
      getBoardAdvice(createCompany({ rules, bays: ['earth', 'jupiter'] }).game, 'jupiter'),
    ).toEqual({
      kind: 'window',
    });
  });
});
