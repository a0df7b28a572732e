import { describe, expect, it } from 'vitest';
import { advance, DAY_MS, HOUR_MS, MINUTE_MS, plan } from '../src/index.ts';
import {
  checkPortOpen,
  chooseJob,
  createLineDraft,
  createShuttleDraft,
  findCraft,
  findWindowAbsence,
  getPortTerms,
  getRouteFigures,
  getShipSpec,
  getStockFitting,
  getWaitReason,
  listBestLoads,
  listLaunchWindows,
  listOffers,
} from '../src/queries/index.ts';
import { listSuitableShips } from '../src/queries/loading.ts';
import { postBoards } from '../src/rules/contracts/board.ts';
import { quoteLeg } from '../src/rules/trips/leg.ts';
import { addCharter, addLine } from './charter-setup.ts';
import {
  addContract,
  advanceBy,
  clearBoards,
  createDeadhead,
  createDispatch,
  createTestRules,
  executeOrThrow,
  getRefusal,
  leaseBay,
  listEntries,
  liveRules,
  createCompany,
} from './setup.ts';
import { addVeteranCrew, createWideCompany, wideRules } from './wide-setup.ts';

/** Every job that the board at `portId` posts in 24 periods. */
function sampleBoard(game, portId) {
  return Array.from({ length: 24 }, (_, hour) => {
    postBoards(game, game.state.nowMs + hour * HOUR_MS);
    return game.state.ports[portId].contracts;
  }).flat();
}

describe('a port with requirements', () => {
  it('leaves the boards exactly as they are without it', () => {
    const [wide, narrow] = [wideRules, liveRules].map((rules) => {
      const { game, pilot } = createCompany({ rules, modelId: 'freighter' });
      pilot.skills['long-haul'] = 5;
      return sampleBoard(game, 'earth');
    });
    expect(wide).toEqual(narrow);
  });

  it('refuses a flight with what is still missing, and then posts first contact', () => {
    const game = createWideCompany(['moon', 'mars']);
    const { ship } = addVeteranCrew(game, 'lander', 'earth', 'manual');
    expect(
      getRefusal(game, createDispatch(ship, addContract(game, { destinationId: 'venus' }))),
    ).toEqual({
      code: 'port-locked',
      portId: 'venus',
      requirements: [{ kind: 'stage', stageId: 'mine' }],
    });
    const listVenusJobs = () =>
      sampleBoard(game, 'earth').filter(({ destinationId }) => destinationId === 'venus');
    expect(listVenusJobs()).toEqual([]);
    game.state.ports.moon.builtStageIds.push('mine');
    expect(new Set(listVenusJobs().map(({ firstContact }) => firstContact))).toEqual(
      new Set([true]),
    );
  });

  it('with an age requirement opens on that day, with the same boards under any split of time', () => {
    const [whole, split] = [1, 7].map((pieceCount) => {
      const game = createWideCompany(['moon', 'mars']);
      game.rules = createTestRules(({ ports }) => {
        ports.find(({ id }) => id === 'venus').requires = [{ kind: 'age', days: 1 }];
      }, wideRules.content);
      addVeteranCrew(game, 'lander', 'earth', 'manual');
      game.state.foundedMs += 30 * MINUTE_MS;
      const venus = game.rules.ports.get('venus');
      const [fromMs, opensMs] = [game.state.nowMs, game.state.foundedMs + DAY_MS];
      expect(checkPortOpen(game, venus).requirements).toEqual(venus.requires);
      for (let piece = 1; piece <= pieceCount; piece++)
        advance(game, fromMs + Math.round(((opensMs - fromMs) * piece) / pieceCount));
      expect(checkPortOpen(game, venus)).toBeUndefined();
      return game;
    });
    expect(split.state).toEqual(whole.state);
    const isToVenus = ({ destinationId }) => destinationId === 'venus';
    // The board of this period was posted before the port opened.
    expect(whole.state.ports.earth.contracts.filter(isToVenus)).toEqual([]);
    expect(sampleBoard(whole, 'earth').some(isToVenus)).toBe(true);
  });

  it('has its own bay limit and pay', () => {
    const game = createWideCompany(['venus', 'venus']);
    expect(getRefusal(game, { type: 'leaseBay', portId: 'venus' })).toEqual({
      code: 'port-full',
      portId: 'venus',
      max: 2,
    });
    expect(getPortTerms(game, 'venus').payFactor).toBe(1.5);
  });
});

describe('a model with requirements', () => {
  it('is refused until they are met', () => {
    const game = createWideCompany(['moon']);
    const command = { type: 'buyShip', modelId: 'tanker', portId: 'earth' } as const;
    expect(getRefusal(game, command)).toEqual({
      code: 'model-locked',
      modelId: 'tanker',
      requirements: [{ kind: 'hq', portId: 'jupiter' }],
    });
    leaseBay(game, 'jupiter');
    expect(plan(game, command).ok).toBe(true);
  });
});

describe.each([
  ['barge', 'moon', 'mars', 'atmospheric', 'vacuum'],
  ['freighter', 'moon', 'venus', 'hardened', 'atmospheric'],
])('a %s at the %s, which cannot land at %s,', (modelId, fromId, portId, needs, has) => {
  const createFixture = () => {
    const game = createWideCompany(['moon', 'mars', 'ceres', 'venus']);
    const { ship, pilot } = addVeteranCrew(game, modelId, fromId);
    clearBoards(game);
    const job = addContract(game, {
      originId: fromId,
      destinationId: portId,
      classId: 'heavy',
      payout: 1e6,
    });
    return {
      game,
      ship,
      pilot,
      job,
      refusal: { code: 'landing', shipId: ship.id, portId, needs, has },
    };
  };

  it('is refused a load, a deadhead and a line there, and is not sold there', () => {
    const { game, ship, pilot, job, refusal } = createFixture();
    expect(getRefusal(game, createDispatch(ship, job))).toEqual(refusal);
    expect(getRefusal(game, createDeadhead(ship, portId))).toEqual(refusal);
    const draft = { ...createLineDraft(game, [fromId, portId]), pilotIds: [pilot.id] };
    expect(getRefusal(game, { type: 'saveLine', ...draft })).toEqual(refusal);
    expect(getRefusal(game, { type: 'buyShip', modelId, portId }).code).toBe('not-sold-here');
  });

  it('passes over its jobs, gets no shuttle there and has no launch window', () => {
    const { game, ship, pilot, job, refusal } = createFixture();
    const passedOver = [];
    expect(chooseJob(game, pilot, ship, passedOver).action).not.toMatch(/take/);
    expect(passedOver).toEqual([{ contract: job, reason: refusal }]);
    expect(chooseJob(game, pilot, ship).action).not.toMatch(/take/);
    const charter = addCharter(game, { originId: fromId, destinationId: portId, classId: 'heavy' });
    expect(createShuttleDraft(game, charter.id)).toBeUndefined();
    const spec = getShipSpec(wideRules, ship);
    for (const route of [
      { fromId, toId: portId },
      { fromId: portId, toId: fromId },
    ]) {
      expect(listLaunchWindows(game, route, ship)).toEqual([]);
      expect(findWindowAbsence(game, route, spec, [])).toEqual({ kind: 'cannot-land', portId });
      expect(getRouteFigures(game, route, spec, game.state.nowMs).obstacle).toBe('cannot-land');
    }
  });
});

describe('a landing class', () => {
  it('selects the model that launch windows proposes', () => {
    const game = createWideCompany(['venus']);
    expect(findCraft(game, { fromId: 'earth', toId: 'venus' }).spec.model.id).toBe('lander');
  });

  it('sends a tow past a nearer HQ that the ship cannot land at', () => {
    const game = createWideCompany(['moon', 'mars']);
    const { ship, pilot } = addVeteranCrew(game, 'courier', 'earth', 'manual');
    leaseBay(game, 'venus');
    ship.portId = pilot.portId = 'mars';
    expect(['earth', 'moon']).toContain(
      executeOrThrow(game, { type: 'tow', shipId: ship.id }).leg.to.id,
    );
  });
});

describe('a model with classIds', () => {
  const createTanker = (portId = 'earth') => {
    const game = createWideCompany(['moon', 'mars', 'jupiter']);
    return { game, ...addVeteranCrew(game, 'tanker', portId) };
  };

  it('is refused other cargo, from a board or a charter, and is never packed with it', () => {
    const { game, ship } = createTanker();
    clearBoards(game);
    const job = addContract(game, { payout: 1e6 });
    const refusal = { code: 'cargo-class', shipId: ship.id, classId: 'standard' };
    expect(getRefusal(game, createDispatch(ship, job))).toEqual(refusal);
    const charter = addCharter(game);
    expect(
      getRefusal(game, {
        ...createDispatch(ship),
        charterLoads: [{ charterId: charter.id, massT: 5 }],
      }),
    ).toEqual(refusal);
    expect(createShuttleDraft(game, charter.id)).toBeUndefined();
    expect(listBestLoads(game, ship, listOffers(game, 'earth', ship))).toEqual([]);
    expect(listSuitableShips(game, job)).not.toContain(ship);
  });

  it('has windows only on a route with its cargo', () => {
    const { game } = createTanker();
    const fitting = getStockFitting('tanker');
    const outbound = { fromId: 'earth', toId: 'jupiter' };
    expect(listLaunchWindows(game, outbound, fitting)).toEqual([]);
    expect(findWindowAbsence(game, outbound, getShipSpec(wideRules, fitting), [])).toEqual({
      kind: 'no-cargo',
    });
    expect(listLaunchWindows(game, { fromId: 'jupiter', toId: 'earth' }, fitting)).not.toEqual([]);
  });

  it('leaves a better job of another class, and one that the empty return would make a loss', () => {
    const { game, ship, pilot } = createTanker('jupiter');
    clearBoards(game);
    const fields = { originId: 'jupiter', destinationId: 'earth', classId: 'dangerous' };
    addContract(game, { ...fields, classId: 'standard', payout: 9e6 });
    addContract(game, { ...fields, payout: 20_000 });
    const passedOver = [];
    expect(chooseJob(game, pilot, ship, passedOver)).toEqual({ action: 'wait' });
    expect(passedOver.map(({ reason }) => reason.code)).toEqual(['cargo-class', 'empty-return']);
    const contract = addContract(game, { ...fields, payout: 1e6 });
    expect(chooseJob(game, pilot, ship)).toMatchObject({ contract });
  });

  it('stays put, for want of a skill, if its pilot can carry none of its classes', () => {
    const { game, ship, pilot } = createTanker();
    pilot.skills['dangerous-cargo'] = 0;
    advanceBy(game, 6 * HOUR_MS);
    expect([ship.portId, ship.trip]).toEqual(['earth', null]);
    expect(getWaitReason(game, pilot, ship)).toBe('skills');
  });

  it('stays put, because of its orders, if they exclude its classes', () => {
    const { game, ship, pilot } = createTanker();
    pilot.orders.classIds = ['heavy'];
    advanceBy(game, 6 * HOUR_MS);
    expect([ship.portId, ship.trip]).toEqual(['earth', null]);
    expect(getWaitReason(game, pilot, ship)).toBe('orders');
  });

  it('leaves a port whose every job the empty return would make a loss', () => {
    // The Moon's only buyer in range is the depot, whose fuel is dear. Ceres also supplies a second buyer.
    const rules = createTestRules(({ ports, ships }) => {
      const depot = ports.find(({ id }) => id === 'depot');
      depot.fuelPrice = 5_000;
      ports.push({
        ...depot,
        id: 'yard',
        fuelPrice: 1,
        orbit: ports.find(({ id }) => id === 'jupiter').orbit,
      });
      ships.find(({ id }) => id === 'barge').rangeMkm = 600;
    }, wideRules.content);
    const { game } = createCompany({
      rules,
      bays: ['earth', 'moon', 'ceres', 'depot', 'yard'],
      nowMs: Date.UTC(2027, 0, 18, 16),
    });
    const { ship, pilot } = addVeteranCrew(game, 'barge', 'moon');
    clearBoards(game);
    expect(chooseJob(game, pilot, ship)).toEqual({ action: 'deadhead-home', toId: 'ceres' });
  });

  it.each([
    ['tanker', 'earth', 'dangerous', false],
    ['tanker', 'earth', 'dangerous', true],
    ['barge', 'depot', 'heavy', false],
  ])(
    'as a %s from %s, keeps delivering %s cargo for a week (on a useless line: %s)',
    (modelId, portId, classId, hasLine) => {
      const game = createWideCompany(['moon', 'mars', 'ceres', 'jupiter', 'depot']);
      const { ship, pilot } = addVeteranCrew(game, modelId, portId);
      if (hasLine) addLine(game, ['earth', 'moon'], [pilot], { fliesWithoutCharters: true });
      const { credits, nowMs } = game.state;
      let longestIdleMs = 0;
      let busyMs = nowMs;
      advance(game, nowMs + 7 * DAY_MS, {
        onEvent: () => {
          if (ship.trip || pilot.restUntilMs !== null) busyMs = game.state.nowMs;
          longestIdleMs = Math.max(longestIdleMs, game.state.nowMs - busyMs);
          for (const contract of ship.trip?.contracts ?? []) expect(contract.classId).toBe(classId);
        },
      });
      expect(listEntries(game, 'delivery').length).toBeGreaterThan(6);
      expect(longestIdleMs).toBeLessThan(4 * HOUR_MS);
      expect(game.state.credits).toBeGreaterThan(credits);
    },
  );

  it('gets jobs of its own size and Priority share, and charters of its own kind', () => {
    const game = createWideCompany(['moon', 'ceres', 'depot']);
    addVeteranCrew(game, 'barge', 'ceres', 'manual');
    advanceBy(game, 3 * DAY_MS);
    const offers = game.state.charterOffers;
    expect(offers.map(({ kindId }) => kindId)).toContain('slab');
    expect(
      new Set(offers.map(({ classId, destinationId }) => `${classId} to ${destinationId}`)),
    ).toEqual(new Set(['heavy to depot']));
    const jobs = sampleBoard(game, 'ceres');
    expect(Math.max(...jobs.map(({ massT }) => massT))).toBeGreaterThan(1_500);
    expect(jobs.every(({ priority, destinationId }) => priority && destinationId === 'depot')).toBe(
      true,
    );
  });
});

describe('a model whose fuel costs more than the low tiers pay', () => {
  // From Earth she burns 300 cr a tonne per billed Mkm. High-Value pays 281 at tier 2 and 352 at tier 3.
  const rules = createTestRules(({ ships }) => {
    Object.assign(
      ships.find(({ id }) => id === 'freighter'),
      { fuelPerBilledMkm: 10_000 },
    );
  });

  it.each([
    [2, []],
    [4, [3, 4]],
  ])('gets, with a pilot of rank %i, jobs of tiers %j', (rank, expected) => {
    const { game, ship, pilot } = createCompany({ rules, modelId: 'freighter' });
    Object.assign(pilot.skills, { 'long-haul': 5, 'expensive-cargo': rank });
    const jobs = sampleBoard(game, 'earth').filter(
      ({ destinationId }) => destinationId === 'ceres',
    );
    expect([...new Set(jobs.map(({ tier }) => tier))].sort()).toEqual(expected);
    const fuelCost = quoteLeg(game, ship, 'ceres').fuelCost;
    expect(jobs.slice(0, 1).filter(({ payout }) => payout <= fuelCost)).toEqual([]);
  });
});
