import { expect, test } from 'vitest';
import { findNextSighting, sumEntries } from '../src/queries/index.ts';
import {
  createCompany,
  createDeadhead,
  createDispatch,
  listEntries,
  advanceToArrival,
  leaseBay,
  createNewGame,
  addContract,
  getRefusal,
  reloadGame,
  executeOrThrow,
  advanceBy,
  createIndependentCrew,
} from './setup.ts';

const scoop = { type: 'scoop' } as const;

function collectNextFind(game) {
  advanceBy(game, findNextSighting(game).fromMs - game.state.nowMs);
  executeOrThrow(game, scoop);
}

test('a find becomes available after launch, and pays its fee once, as a reward', () => {
  const { game, ship } = createCompany();
  expect(getRefusal(game, scoop).code).toBe('nothing-adrift');
  executeOrThrow(game, createDispatch(ship, addContract(game)));
  advanceBy(game, 9_999);
  expect(getRefusal(game, scoop).code).toBe('nothing-adrift');
  advanceBy(game, 1);
  const { credits } = game.state;
  executeOrThrow(game, scoop);
  expect(game.state.credits).toBe(credits + 10);
  expect(sumEntries(listEntries(game, 'find'))).toMatchObject({ rewards: 10, profit: 0 });
  expect(getRefusal(reloadGame(game), scoop).code).toBe('nothing-adrift');
});

test('each find increases the interval to the next, until the route has none left', () => {
  const { game, ship } = createCompany();
  executeOrThrow(game, createDispatch(ship, addContract(game)));
  while (findNextSighting(game)) collectNextFind(game);
  expect(game.state.findIds).toEqual(['spanner', 'glove', 'kettle']);
  const seconds = listEntries(game, 'find').map(
    ({ atMs }) => (atMs - ship.trip.departureMs) / 1000,
  );
  expect(seconds).toEqual([10, 35, 65]);
});

test('an uncollected find reappears on the next flight', () => {
  const { game, ship } = createCompany();
  executeOrThrow(game, createDispatch(ship, addContract(game)));
  advanceToArrival(game, ship);
  expect(getRefusal(game, scoop).code).toBe('nothing-adrift');
  executeOrThrow(game, createDeadhead(ship, 'earth'));
  expect(findNextSighting(game).find.id).toBe('spanner');
});

test('a long trip offers one find, from its own route', () => {
  const { game, ship } = createCompany({ modelId: 'freighter' });
  leaseBay(game, 'mars');
  executeOrThrow(game, createDeadhead(ship, 'mars'));
  collectNextFind(game);
  expect(game.state.findIds).toEqual(['wheel']);
  expect(findNextSighting(game)).toBeUndefined();
  advanceToArrival(game, ship);
  executeOrThrow(game, createDeadhead(ship, 'earth'));
  expect(findNextSighting(game).find.id).toBe('flag');
});

test('the loaned ship collects at most finds.inLoaner', () => {
  const game = createNewGame();
  executeOrThrow(game, createDispatch(game.state.ships[0], game.state.ports.earth.contracts[0]));
  while (findNextSighting(game)) collectNextFind(game);
  expect(game.state.findIds).toEqual(['spanner', 'glove']);
});

test('an Independent trip offers no finds', () => {
  const { game } = createIndependentCrew();
  while (!game.state.ships.some(({ trip }) => trip?.independent)) advanceBy(game, 1_000);
  expect(findNextSighting(game)).toBeUndefined();
});
