import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { advance, createRules, DAY_MS, HOUR_MS } from '../src/index.ts';
import {
  canKeepLoad,
  findSuggestedLoad,
  listOffers,
  listOwnerJobs,
  planLoadWhenReady,
} from '../src/queries/index.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  buyShip,
  clearBoards,
  createCompany,
  createDeadhead,
  createDispatch,
  createFlatRules,
  createIndependentCrew,
  executeOrThrow,
  flyLoad,
  getRefusal,
  listEntries,
  reloadGame,
  START_MS,
} from './setup.ts';

function createOwner(options: Parameters<typeof createCompany>[0] = {}, skills = {}) {
  const company = createCompany(options);
  Object.assign(company.pilot.skills, skills);
  executeOrThrow(company.game, { type: 'buyOffice' });
  const listJobs = (portId = company.ship.portId) =>
    structuredClone(listOwnerJobs(company.game, portId, company.ship));
  return { ...company, listJobs };
}

/** The profit of taking each of `jobs` that still fits, in descending order of `getKey`. */
function getGreedyProfit(game, ship, jobs, getKey) {
  let ids = [];
  for (const { id } of jobs.toSorted((a, b) => getKey(b) - getKey(a)))
    if (planLoadWhenReady(game, ship, [...ids, id]).ok) ids = [...ids, id];
  return planLoadWhenReady(game, ship, ids).quote.profit;
}

function assertPuzzle({ game, ship, listJobs }) {
  const jobs = listJobs();
  clearBoards(game);
  expect(listOffers(game, ship.portId, ship).map(({ result }) => result.ok)).toEqual(
    Array(5).fill(true),
  );
  const { profit } = findSuggestedLoad(game, ship);
  expect(profit).toBeGreaterThan(0);
  for (const getKey of [(job) => job.payout, (job) => job.massT, (job) => job.payout / job.massT])
    expect(getGreedyProfit(game, ship, jobs, getKey)).toBeLessThan(profit);
}

describe('owner’s jobs', () => {
  it('start with the Office, and only at an HQ', () => {
    expect(createCompany().state.ownerJobs).toEqual([]);
    const { game, ship, listJobs } = createOwner({ bays: ['earth'] });
    expect(listJobs()).toHaveLength(0);
    flyLoad(game, ship, addContract(game));
    executeOrThrow(game, { type: 'backToWork' });
    expect(listJobs()).toHaveLength(0);
    executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
    expect(listJobs()).toHaveLength(5);
  });

  it.each(['courier', 'lighter', 'freighter', 'bulk-hauler'])(
    'suit a shipped %s and the avatar’s skills, and no greedy load of them is the best',
    (modelId) => {
      const rules = createRules(content);
      for (let seed = 0; seed < 25; seed++) {
        const skills = { 'long-haul': seed % 6, 'expensive-cargo': seed % 4 };
        assertPuzzle(
          createOwner({ rules, seed, modelId, bays: ['earth', 'moon', 'mars'] }, skills),
        );
      }
    },
  );

  it('are a puzzle even if no random set is', () => {
    const rules = createFlatRules(({ tuning }) => {
      tuning.ownerJobs.minHoldPct = tuning.ownerJobs.maxHoldPct = 60;
    });
    assertPuzzle(createOwner({ rules }));
  });

  it('go to a distant HQ if the ship and the avatar can fly there', () => {
    const options = { modelId: 'freighter', bays: ['earth', 'moon', 'mars'] };
    expect(createOwner(options).listJobs()[0].destinationId).toBe('moon');
    expect(createOwner(options, { 'long-haul': 1 }).listJobs()[0].destinationId).toBe('mars');
  });

  it('are not redrawn by time, a reload, a change of ship, training or an empty round trip', () => {
    const { game, state, ship, pilot, listJobs } = createOwner();
    const jobs = listJobs();
    advanceBy(game, DAY_MS);
    const lighter = buyShip(game, 'lighter');
    executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: lighter.id });
    pilot.xp = 1_000;
    executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'expensive-cargo' });
    executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id });
    for (const toId of ['moon', 'earth']) {
      executeOrThrow(game, createDeadhead(ship, toId));
      advanceToArrival(game, ship);
    }
    expect(listJobs()).toEqual(jobs);
    const reloaded = reloadGame(game);
    executeOrThrow(reloaded, { type: 'backToWork' });
    expect(reloaded.state.ownerJobs).toEqual(state.ownerJobs);
  });

  it('are replaced at the destination of each delivery, and paid once', () => {
    const { game, ship, listJobs } = createOwner();
    const [first, ...rest] = listJobs();
    flyLoad(game, ship, first);
    expect(listEntries(game, 'delivery')).toMatchObject([{ payout: first.payout }]);
    expect(listJobs('earth')).toEqual(rest);
    flyLoad(game, ship, listJobs()[0]);
    expect(listJobs()).toHaveLength(5);
    for (const job of [first, ...rest])
      expect(getRefusal(game, createDispatch(ship, job)).code).toBe('contract-gone');
  });

  it('can be packed in flight, although the board will have expired', () => {
    const { game, ship, listJobs } = createOwner();
    advance(game, START_MS + HOUR_MS - 1);
    executeOrThrow(game, createDispatch(ship, listJobs()[0]));
    const offeredIds = listOffers(game, 'moon', ship).map(({ contract }) => contract.id);
    expect(offeredIds.toSorted()).toEqual(listJobs('moon').map(({ id }) => id));
    expect(canKeepLoad(game, ship)).toBe(true);
    const { ids, profit } = findSuggestedLoad(game, ship);
    advanceToArrival(game, ship);
    expect(executeOrThrow(game, { ...createDispatch(ship), contractIds: ids }).profit).toBe(profit);
  });

  it('are never taken by a hired pilot, alone or on the player’s order', () => {
    const { game, state, ship } = createIndependentCrew();
    const jobs = structuredClone(state.ownerJobs);
    expect(jobs).toHaveLength(5);
    for (const actor of ['player', 'pilot'] as const)
      expect(getRefusal(game, createDispatch(ship, jobs[0]), actor).code).toBe('owner-only');
    advanceBy(game, 12 * HOUR_MS);
    expect(listEntries(game, 'delivery').length).toBeGreaterThan(20);
    expect(state.ownerJobs).toEqual(jobs);
  });

  it('appear in a migrated save at the first landing, without a command', () => {
    const { game, state } = createIndependentCrew();
    Object.assign(state, { ownerJobs: [], ownerJobDraws: 0 });
    advanceBy(game, HOUR_MS);
    expect(state.ownerJobs).toHaveLength(5);
  });

  it('are dropped when their destination is removed from the content', () => {
    const options = { modelId: 'freighter', bays: ['earth', 'ceres'] };
    const { game, listJobs } = createOwner(options, { 'long-haul': 5 });
    expect(listJobs()[0].destinationId).toBe('ceres');
    const rules = createFlatRules((edited) => {
      edited.ports = edited.ports.filter(({ id }) => id !== 'ceres');
    });
    expect(reloadGame(game, rules).state.ownerJobs).toEqual([]);
  });
});
