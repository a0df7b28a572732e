import { describe, expect, it } from 'vitest';
import { HOUR_MS, plan } from '../src/index.ts';
import {
  buyShip,
  createCompany,
  createDeadhead,
  createDispatch,
  createFlatRules,
  hirePilot,
  advanceToArrival,
  addContract,
  getRefusal,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';

const rules = createFlatRules(({ ports }) => (ports[3].landing = 'hardened'));

/**
 * Each step asserts the `expected` refusal, then calls `fix` to remove that one cause. The command
 * must be valid after the last step.
 */
function expectRefusalOrder(game, command, steps) {
  for (const [expected, fix] of steps) {
    expect(getRefusal(game, command())).toMatchObject(expected);
    fix();
  }
  expect(plan(game, command()).ok).toBe(true);
}

/** A Courier being refitted, and an unassigned hired pilot who is resting. */
function createUnreadyCrew() {
  const { game, state, ship } = createCompany({
    rules,
    bays: ['earth', 'moon', 'ceres', 'jupiter'],
  });
  const pilot = hirePilot(game);
  executeOrThrow(game, { type: 'refit', shipId: ship.id, part: 'engines' });
  pilot.restUntilMs = state.nowMs + 600_000;
  setCredits(game, 0);
  const shipSteps = [
    [{ code: 'ship-in-shop', untilMs: state.nowMs + 120_000 }, () => advanceBy(game, 120_000)],
  ];
  const crewSteps = [
    [{ code: 'pilot-resting', pilotId: pilot.id }, () => advanceBy(game, 480_000)],
    [
      { code: 'not-crew' },
      () => executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id }),
    ],
  ];
  return { game, ship, pilot, shipSteps, crewSteps };
}

describe('a dispatch', () => {
  it('reports refusals in priority order, with their details', () => {
    const { game, ship, pilot, shipSteps, crewSteps } = createUnreadyCrew();
    const job = addContract(game, {
      destinationId: 'ceres',
      massT: 21,
      classId: 'heavy',
      tier: 2,
      longHaul: 3,
    });
    let contractIds = [job.id, 'earth:1:0'];
    ship.portId = game.state.pilots[0].portId = 'moon';
    expectRefusalOrder(
      game,
      () => ({ type: 'dispatch', shipId: ship.id, pilotId: pilot.id, contractIds }),
      [
        ...shipSteps,
        [
          { code: 'ship-elsewhere', atId: 'moon', originId: 'earth' },
          () => (ship.portId = 'earth'),
        ],
        ...crewSteps,
        [{ code: 'capacity', massT: 21, holdT: 20 }, () => (job.massT = 20)],
        [
          { code: 'landing', needs: 'hardened', has: 'atmospheric' },
          () => (job.destinationId = 'mars'),
        ],
        [{ code: 'range', distanceKm: 200e6, rangeKm: 5e6 }, () => (job.destinationId = 'moon')],
        [
          { code: 'cargo-skill', skillId: 'heavy-cargo', needs: 2, has: 0 },
          () => Object.assign(pilot.skills, { 'heavy-cargo': 2, 'long-haul': 2 }),
        ],
        [{ code: 'long-haul', needs: 3, has: 2 }, () => (pilot.skills['long-haul'] = 3)],
        [{ code: 'expired' }, () => (contractIds = [job.id])],
        [
          { code: 'fuel', units: 230, price: 230, credits: 0, emergencyPrice: 460 },
          () => setCredits(game, 230),
        ],
      ],
    );
  });

  it('is refused when repeated, and requires an idle ship and pilot', () => {
    const { game, ship, pilot } = createCompany();
    const other = buyShip(game, 'courier');
    const job = addContract(game);
    executeOrThrow(game, createDispatch(ship, job));
    expect(getRefusal(game, createDispatch(ship, job)).code).toBe('ship-flying');
    expect(
      getRefusal(game, { ...createDispatch(other, addContract(game)), pilotId: pilot.id }).code,
    ).toBe('pilot-flying');
    hirePilot(game);
    expect(getRefusal(game, createDispatch(other, job)).code).toBe('contract-gone');
  });

  it('is accepted until the last millisecond of the period', () => {
    const { game, ship } = createCompany();
    const job = addContract(game);
    advanceBy(game, HOUR_MS - 1);
    expect(plan(game, createDispatch(ship, job)).ok).toBe(true);
    advanceBy(game, 1);
    expect(getRefusal(game, createDispatch(ship, job)).code).toBe('expired');
  });

  it('checks landing capability only at the destination', () => {
    const { game, ship, pilot } = createCompany({ rules, modelId: 'freighter' });
    ship.portId = pilot.portId = 'ceres';
    expect(plan(game, createDispatch(ship, addContract(game, { originId: 'ceres' }))).ok).toBe(
      true,
    );
  });

  it('requires one to four distinct jobs with one destination', () => {
    const { game, ship } = createCompany();
    const jobs = Array.from({ length: 5 }, () => addContract(game, { massT: 5 }));
    expect(getRefusal(game, createDispatch(ship)).code).toBe('empty-load');
    expect(getRefusal(game, createDispatch(ship, ...jobs))).toEqual({
      code: 'too-many-contracts',
      max: 4,
    });
    expect(getRefusal(game, createDispatch(ship, jobs[0], jobs[0])).code).toBe('contract-gone');
    expect(
      getRefusal(game, createDispatch(ship, jobs[0], addContract(game, { destinationId: 'mars' })))
        .code,
    ).toBe('mixed-load');
    expect(getRefusal(game, { ...createDispatch(ship), contractIds: ['pluto:1:1'] }).code).toBe(
      'unknown',
    );
  });

  it('refuses first contact, combined loads, emergency fuel and purchases to the pilot actor', () => {
    const { game, ship } = createCompany();
    expect(
      getRefusal(game, createDispatch(ship, addContract(game, { firstContact: true })), 'pilot')
        .code,
    ).toBe('player-only');
    expect(
      getRefusal(game, createDispatch(ship, addContract(game), addContract(game)), 'pilot').code,
    ).toBe('too-many-contracts');
    expect(getRefusal(game, { type: 'hire', portId: 'earth' }, 'pilot').code).toBe('player-only');
    setCredits(game, 729);
    expect(
      getRefusal(
        game,
        { ...createDispatch(ship, addContract(game)), emergencyFuel: true },
        'pilot',
      ),
    ).toEqual({ code: 'floor', price: 230, credits: 729, floor: 500 });
  });
});

describe('a deadhead', () => {
  it('reports refusals in priority order', () => {
    const { game, ship, pilot, shipSteps, crewSteps } = createUnreadyCrew();
    let toId = 'earth';
    expectRefusalOrder(
      game,
      () => ({ type: 'deadhead', shipId: ship.id, pilotId: pilot.id, toId }),
      [
        ...shipSteps,
        ...crewSteps,
        [{ code: 'already-there' }, () => (toId = 'mars')],
        [{ code: 'no-bay', portId: 'mars' }, () => (toId = 'ceres')],
        [{ code: 'landing' }, () => (toId = 'jupiter')],
        [{ code: 'range' }, () => (toId = 'moon')],
        [{ code: 'fuel' }, () => setCredits(game, 230)],
      ],
    );
  });

  it('needs no skill, and earns no credits or XP', () => {
    const { game, state, ship, pilot } = createCompany({
      modelId: 'freighter',
      bays: ['earth', 'mars'],
    });
    executeOrThrow(game, createDeadhead(ship, 'mars'));
    expect(getRefusal(game, createDeadhead(ship, 'mars')).code).toBe('ship-flying');
    advanceToArrival(game, ship);
    expect([ship.portId, pilot.xp, state.credits, state.ports.mars.deliveries]).toEqual([
      'mars',
      0,
      10_000_000 - 5_376,
      0,
    ]);
  });
});
