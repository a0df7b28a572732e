import { expect, test } from 'vitest';
import { advance, createRules } from '../../src/index.ts';
import { listShipNeeds, quoteLeg } from '../../src/queries/index.ts';
import type { Game } from '../../src/index.ts';
import {
  buyShip,
  clearBoards,
  createCompany,
  createDispatch,
  flatRules,
  flyLoad,
  addContract,
  executeOrThrow,
  setCredits,
  createIndependentCrew,
} from '../setup.ts';

const listNeedKinds = (game: Game) => listShipNeeds(game).map(({ kind }) => kind);

test('an idle ship counts only the jobs that it can fly, even with no credits for fuel', () => {
  const { game, ship } = createCompany();
  clearBoards(game);
  const job = addContract(game);
  addContract(game, { massT: 21 });
  setCredits(game, 0);
  expect(listShipNeeds(game)).toEqual([{ kind: 'load', ship, jobs: 1 }]);
  executeOrThrow(game, { ...createDispatch(ship, job), emergencyFuel: true });
  expect(listShipNeeds(game)).toEqual([]);
});

test('a ship with no job needs "board", or "deadhead" if another HQ has one', () => {
  const { game } = createCompany();
  clearBoards(game);
  expect(listNeedKinds(game)).toEqual(['board']);
  addContract(game, { originId: 'moon', destinationId: 'earth' });
  expect(listNeedKinds(game)).toEqual(['deadhead']);
});

test('a deadhead is suggested only for an eligible load that covers its fuel', () => {
  const { game, ship } = createCompany();
  const homeward = { originId: 'moon', destinationId: 'earth' };
  clearBoards(game);
  addContract(game, { ...homeward, massT: 21 });
  addContract(game, { ...homeward, payout: 1 });
  expect(listNeedKinds(game)).toEqual(['board']);

  // Each job covers the return fuel, but both are needed to cover the deadhead too.
  const outboundCost = quoteLeg(game, ship, 'moon').fuelCost;
  const returnCost = quoteLeg(game, { ...ship, portId: 'moon' }, 'earth').fuelCost;
  const small = { ...homeward, massT: 5, payout: outboundCost + returnCost - 2 };
  addContract(game, small);
  expect(listNeedKinds(game)).toEqual(['board']);
  addContract(game, small);
  expect(listNeedKinds(game)).toEqual(['deadhead']);
});

test('no deadhead is suggested to a board that refreshes before arrival', () => {
  const { game, ship } = createCompany();
  advance(game, game.state.boardsUntilMs - quoteLeg(game, ship, 'moon').durationMs / 2);
  clearBoards(game);
  addContract(game, { originId: 'moon', destinationId: 'earth' });
  expect(listNeedKinds(game)).toEqual(['board']);
});

test('a specialist needs "deadhead" at a port that makes none of her cargo classes', () => {
  const content = structuredClone(flatRules.content);
  content.ships.find(({ id }) => id === 'courier').classIds = ['heavy'];
  const { game, ship } = createCompany({ rules: createRules(content) });
  buyShip(game, 'lighter');
  advance(game, game.state.boardsUntilMs - quoteLeg(game, ship, 'moon').durationMs / 2);
  clearBoards(game);
  addContract(game, { originId: 'moon', destinationId: 'earth', classId: 'heavy' });
  expect(listNeedKinds(game)).toEqual(['crew', 'deadhead']);
});

test('a ship at a port with no board needs "lease" if a bay is affordable', () => {
  const { game, ship } = createCompany({ bays: ['earth'] });
  flyLoad(game, ship, addContract(game));
  expect(listNeedKinds(game)).toEqual(['lease']);
  setCredits(game, 0);
  expect(listNeedKinds(game)).toEqual(['deadhead']);
});

test('a ship with no pilot needs "crew", and is listed after a ship to load', () => {
  const { game } = createCompany();
  buyShip(game, 'courier');
  addContract(game);
  expect(listNeedKinds(game)).toEqual(['load', 'crew']);
});

test('an Independent ship has a need only when stranded', () => {
  const { game, ship, pilot } = createIndependentCrew();
  const getNeedKind = () => listShipNeeds(game).find((need) => need.ship === ship)?.kind;
  expect(getNeedKind()).toBeUndefined();
  ship.portId = pilot.portId = 'mars';
  expect(getNeedKind()).toBe('tow');
});
