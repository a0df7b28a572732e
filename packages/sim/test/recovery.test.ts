import { describe, expect, it } from 'vitest';
import { advance, DAY_MS, execute, HOUR_MS, MINUTE_MS, plan } from '../src/index.ts';
import { findLoanedShip, listHqs } from '../src/queries/index.ts';
import {
  createCompany,
  createDeadhead,
  createDispatch,
  listEntries,
  flatRules,
  advanceToArrival,
  liveRules,
  getRefusal,
  executeOrThrow,
  setCredits,
  START_MS,
  advanceBy,
} from './setup.ts';
import { Simulation } from './stress/simulation.ts';
import { ruleSets } from './stress/rule-sets.ts';

/**
 * Dispatches the most profitable local job, with emergency fuel. Returns false if none is
 * profitable.
 */
function flyBestJob(game, ship) {
  const [best] = game.state.ports[ship.portId].contracts
    .map((job) => ({ ...createDispatch(ship, job), emergencyFuel: true }))
    .map((command) => ({ command, profit: plan(game, command).quote?.profit ?? 0 }))
    .sort((a, b) => b.profit - a.profit);
  return best?.profit > 0 && execute(game, best.command).ok;
}

function relocateShip(game, ship) {
  const deadheads = listHqs(game).map(({ id }) => ({
    ...createDeadhead(ship, id),
    emergencyFuel: true,
  }));
  return [...deadheads, { type: 'tow', shipId: ship.id }].some(
    (command) => execute(game, command).ok,
  );
}

/** Zeroes credits and fuel, then returns true if one ship nets 1,000 cr within three days. */
function canRecover(game) {
  const { state } = game;
  if (state.pilots.length > 1)
    executeOrThrow(game, {
      type: 'setMode',
      pilotIds: state.pilots.slice(1).map(({ id }) => id),
      mode: 'manual',
    });
  while (state.ships.some(({ trip, shop }) => trip || shop)) advanceBy(game, HOUR_MS);
  // Boards are sized for the whole fleet, so they may have no job that pays the largest ship's fuel.
  const getBurn = ({ modelId }) => game.rules.models.get(modelId).fuelPerBilledMkm;
  const [ship] = state.ships.toSorted((a, b) => getBurn(a) - getBurn(b));
  execute(game, { type: 'assign', pilotId: 0, shipId: ship.id });
  setCredits(game, 0);
  Object.assign(ship, { fuelUnits: 0, fuelCost: 0 });
  const untilMs = state.nowMs + 3 * DAY_MS;
  const { loan } = state;
  while (state.nowMs < untilMs) {
    if (flyBestJob(game, ship)) advanceToArrival(game, ship);
    else if (!['earth', 'moon'].includes(ship.portId) || state.ports[ship.portId].bays === 0) {
      if (relocateShip(game, ship)) advanceToArrival(game, ship);
      else advanceBy(game, HOUR_MS);
    } else advanceBy(game, HOUR_MS);
    if (state.credits - (state.loan - loan) >= 1_000) return true;
  }
  return false;
}

/** A company whose only ship is a Freighter at Jupiter. */
function createCompanyAtJupiter(options) {
  const crew = createCompany({ modelId: 'freighter', ...options });
  crew.ship.portId = crew.pilot.portId = 'jupiter';
  crew.state.ports.jupiter.discovered = true;
  return crew;
}

describe('a tow', () => {
  it('takes twice the flight time, and adds three times the fuel price to the loan', () => {
    const { game, state, ship } = createCompanyAtJupiter({ bays: ['earth'] });
    state.ports.moon.discovered = true;
    setCredits(game, 0);
    // 400 × 11.98 × 2 units at 0.5 cr; 4 + 700 ÷ 2 game hours.
    executeOrThrow(game, { type: 'tow', shipId: ship.id });
    advanceToArrival(game, ship);
    expect(state).toMatchObject({ credits: 0, loan: 14_376, nowMs: START_MS + 708 * MINUTE_MS });
    expect(listEntries(game, 'deadhead')).toMatchObject([{ toId: 'earth', towed: true }]);
  });

  it('is allowed from an HQ whose only reachable port has no bay', () => {
    const { game, state, ship } = createCompanyAtJupiter({ bays: ['earth', 'jupiter'] });
    state.ports.ceres.discovered = true;
    expect(executeOrThrow(game, { type: 'tow', shipId: ship.id }).leg.to.id).toBe('earth');
  });

  it('is refused if another HQ is in range, if there is no other HQ, or without a pilot', () => {
    const getTowRefusalCode = ({ game, ship }) =>
      getRefusal(game, { type: 'tow', shipId: ship.id }).code;
    expect(getTowRefusalCode(createCompany())).toBe('tow-needless');
    expect(getTowRefusalCode(createCompany({ bays: ['earth'] }))).toBe('tow-nowhere');
    const { game } = createCompany();
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
    expect(getTowRefusalCode({ game, ship: game.state.ships[1] })).toBe('no-crew');
  });
});

describe('a company with no credits and no fuel returns to profit', () => {
  it.each(flatRules.content.ships.map(({ id }) => id))('with one %s and one bay', (modelId) => {
    for (const bays of [['earth'], ['moon']])
      expect(canRecover(createCompany({ modelId, bays }).game), bays[0]).toBe(true);
  });

  it('when its only ship is at Jupiter as the window closes', () => {
    const { game, state, ship } = createCompanyAtJupiter({
      rules: liveRules,
      bays: ['earth', 'moon'],
    });
    const isOpen = () => liveRules.sky.getDistanceKm('moon', 'jupiter', state.nowMs) <= 651e6;
    while (!isOpen()) advanceBy(game, HOUR_MS);
    while (isOpen()) advance(game, state.nowMs + MINUTE_MS);
    expect(getRefusal(game, createDeadhead(ship, 'earth')).code).toBe('range');
    expect(canRecover(game)).toBe(true);
    expect(listEntries(game, 'deadhead')[0].towed).toBe(true);
  });

  it('from any state reached by random play', () => {
    let ownerCount = 0;
    for (let seed = 0; seed < 40; seed++) {
      const { game } = new Simulation(ruleSets[2 + (seed % 2)], seed).run(30 + seed * 25);
      if (!findLoanedShip(game)) ownerCount++;
      expect(canRecover(game), `seed ${seed}`).toBe(true);
    }
    expect(ownerCount).toBeGreaterThan(30);
  });
});
