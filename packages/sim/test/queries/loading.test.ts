import { expect, it } from 'vitest';
import { advance } from '../../src/index.ts';
import {
  findSuggestedLoad,
  hasBoard,
  isProjectCargo,
  listLaunchWindows,
  listOffers,
  listShipsToLoad,
  planLoadWhenReady,
  sortShipsByNeed,
  willMissBoard,
} from '../../src/queries/index.ts';
import {
  buyShip,
  clearBoards,
  createCompany,
  createDeadhead,
  createDispatch,
  advanceToArrival,
  leaseBay,
  liveRules,
  createNewGame,
  addContract,
  executeOrThrow,
  setCredits,
  createIndependentCrew,
} from '../setup.ts';

it('gives the same quote in flight as after landing', () => {
  const { game, ship } = createCompany();
  const back = addContract(game, { originId: 'moon', destinationId: 'earth' });
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  const before = JSON.stringify(game.state);
  const preview = planLoadWhenReady(game, ship, [back.id]);
  expect(JSON.stringify(game.state)).toBe(before);
  expect(willMissBoard(game, ship)).toBe(false);
  advanceToArrival(game, ship);
  expect(preview).toEqual({ ok: true, quote: executeOrThrow(game, createDispatch(ship, back)) });
});

it('quotes emergency fuel when credits are insufficient', () => {
  const { game, ship } = createCompany();
  setCredits(game, 0);
  expect(planLoadWhenReady(game, ship, [addContract(game).id]).quote.borrowed).toBeGreaterThan(0);
});

it('sorts offers by first contact, then profit per hour, with ineligible jobs last', () => {
  const { game, ship } = createCompany({ modelId: 'freighter' });
  clearBoards(game);
  const heavy = addContract(game, { massT: 101, payout: 9_000_000 });
  const slow = addContract(game, { destinationId: 'mars', payout: 20_000 });
  const quick = addContract(game, { payout: 5_000 });
  const first = addContract(game, { destinationId: 'ceres', payout: 12_000, firstContact: true });
  expect(listOffers(game, 'earth', ship).map(({ contract }) => contract)).toEqual([
    first,
    quick,
    slow,
    heavy,
  ]);
  expect(listOffers(game, 'earth', undefined)[0]).toEqual({ contract: heavy, result: undefined });
});

it('never suggests a job with no return route', () => {
  const { game, ship } = createCompany({ rules: liveRules, modelId: 'freighter', bays: ['earth'] });
  const [window] = listLaunchWindows(game, { fromId: 'earth', toId: 'jupiter' }, ship).filter(
    ({ kind }) => kind === 'only',
  );
  advance(game, window.closesMs);
  clearBoards(game);
  const far = addContract(game, { destinationId: 'jupiter', payout: 9_000_000 });
  const safe = addContract(game);
  expect(listOffers(game, 'earth', ship)[0]).toMatchObject({
    contract: far,
    result: { ok: true },
  });
  expect(findSuggestedLoad(game, ship).ids).toEqual([safe.id]);
});

it('sorts manually piloted ships first, and lists only idle ones for loading', () => {
  const { game, state, ship: independent } = createIndependentCrew();
  const [avatarShip] = state.ships;
  leaseBay(game, 'earth');
  const uncrewed = buyShip(game, 'courier');
  expect(listShipsToLoad(game)).toEqual([avatarShip]);
  executeOrThrow(game, createDeadhead(avatarShip, 'moon'));
  expect(listShipsToLoad(game)).toEqual([]);
  expect(sortShipsByNeed(game)).toEqual([avatarShip, independent, uncrewed]);
  expect(planLoadWhenReady(game, uncrewed, []).refusal.code).toBe('no-crew');
});

it('has boards at the two tutorial ports, and afterwards only at HQs', () => {
  const listBoardIds = (game) => ['earth', 'moon', 'mars'].filter((id) => hasBoard(game, id));
  expect(listBoardIds(createNewGame())).toEqual(['earth', 'moon']);
  expect(listBoardIds(createCompany({ bays: ['earth'] }).game)).toEqual(['earth']);
});

it('marks cargo for a project only once that is funded', () => {
  const { game } = createCompany();
  const mail = addContract(game);
  expect(isProjectCargo(game, mail)).toBe(false);
  executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
  expect(isProjectCargo(game, mail)).toBe(true);
  expect(isProjectCargo(game, { ...mail, classId: 'heavy' })).toBe(false);
});
