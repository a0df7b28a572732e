import { expect, test } from 'vitest';
import { listPostedContracts } from '../../src/queries/charter-lots.ts';
import {
  canKeepLoad,
  findBetterLoad,
  getPreselectedIds,
  listAvailableLoads,
  quoteKeptLoad,
  toggleLoadContract,
} from '../../src/queries/load-selection.ts';
import { listOffers } from '../../src/queries/loading.ts';
import {
  addContract,
  clearBoards,
  createCompany,
  createDeadhead,
  executeOrThrow,
  hirePilot,
} from '../setup.ts';

function createBoard(...massesT: number[]) {
  const company = createCompany();
  clearBoards(company.game);
  const ids = massesT.map((massT) => addContract(company.game, { massT, payout: massT * 100 }).id);
  const listLoads = (reservedIds: string[] = []) =>
    listAvailableLoads(
      company.game,
      company.ship,
      listOffers(company.game, 'earth', company.ship),
      reservedIds,
    );
  return { ...company, ids, listLoads };
}

test('a job that does not fit replaces a single job, but not several', () => {
  const { game, ship, ids } = createBoard(8, 9, 15);
  const [first, second, heavy] = ids;
  const toggle = (load: string[], id: string) => toggleLoadContract(game, ship, load, id);
  expect(toggle([first], second)).toEqual({ ids: [first, second] });
  expect(toggle([first, second], first)).toEqual({ ids: [second] });
  expect(toggle([first], heavy)).toMatchObject({ ids: [heavy], conflict: { isReplaced: true } });
  expect(toggle([first, second], heavy)).toMatchObject({
    ids: [first, second],
    conflict: { isReplaced: false, refusal: { code: 'capacity' } },
  });
  const toMars = addContract(game, { destinationId: 'mars' }).id;
  expect(toggle([first, second], toMars).ids).toEqual([toMars]);
});

test('posted contracts keep the order of their ids, without missing ones', () => {
  const { game, ship, ids } = createBoard(8, 9);
  const contracts = listPostedContracts(game, ship, [ids[1], 'expired', ids[0]]);
  expect(contracts.map(({ massT }) => massT)).toEqual([9, 8]);
});

test('a combined load is preselected only with the Office, and never for the avatar', () => {
  const { game, ship, ids, listLoads } = createBoard(8, 9);
  expect(getPreselectedIds(game, ship, listLoads([ids[0]])[0])).toEqual([ids[1]]);
  expect(getPreselectedIds(game, ship, listLoads()[0])).toEqual([]);
  executeOrThrow(game, { type: 'buyOffice' });
  expect(getPreselectedIds(game, ship, listLoads()[0])).toEqual([]);
  executeOrThrow(game, { type: 'assign', pilotId: hirePilot(game).id, shipId: ship.id });
  expect(getPreselectedIds(game, ship, listLoads()[0]).toSorted()).toEqual(ids);
});

test('a load is kept only in flight, and quoted while its jobs are posted', () => {
  const { game, ship } = createBoard();
  expect(canKeepLoad(game, ship)).toBe(false);
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  const { id } = addContract(game, { originId: 'moon', destinationId: 'earth' });
  expect(canKeepLoad(game, ship)).toBe(true);
  expect(quoteKeptLoad(game, ship, [id]).payout).toBe(1_000);
  clearBoards(game);
  expect(quoteKeptLoad(game, ship, [id])).toBeUndefined();
});

test('a better load has the same destination and over 20% more profit', () => {
  const loads = createBoard(10).listLoads();
  const [{ profit }] = loads;
  expect(findBetterLoad(loads, 'moon', profit / 1.25)).toBe(loads[0]);
  expect(findBetterLoad(loads, 'moon', profit / 1.15)).toBeUndefined();
  expect(findBetterLoad(loads, 'mars', 0)).toBeUndefined();
});
