import { expect, test } from 'vitest';
import type { Game } from '../../src/index.ts';
import type { Contract, Ship } from '../../src/model/state.ts';
import { listOffers } from '../../src/queries/loading.ts';
import {
  findFullHoldShortfallT,
  findOfferFirstLookEndMs,
  findOfferRefusal,
  getOfferRemedy,
  hasMissedPremium,
  isPremiumReachable,
} from '../../src/queries/offer-details.ts';
import {
  addContract,
  buyShip,
  clearBoards,
  createCompany,
  createDispatch,
  createIndependentCrew,
  executeOrThrow,
  hirePilot,
  HOP_MS,
} from '../setup.ts';

function getOffer(game: Game, ship: Ship, { id }: Contract) {
  return listOffers(game, 'earth', ship).find(({ contract }) => contract.id === id);
}

function getRemedy(game: Game, ship: Ship, contract: Contract) {
  return getOfferRemedy(
    game,
    ship,
    contract,
    findOfferRefusal(game, ship, getOffer(game, ship, contract)),
  );
}

test('a route refusal is reported before a capacity refusal', () => {
  const { game, ship } = createCompany();
  const getCode = (fields) =>
    findOfferRefusal(game, ship, getOffer(game, ship, addContract(game, fields)))?.code;
  expect(getCode({ massT: 20 })).toBeUndefined();
  expect(getCode({ massT: 40 })).toBe('capacity');
  expect(getCode({ massT: 40, destinationId: 'mars' })).toBe('range');
});

test('the remedy for a heavy job is a refit if that suffices, and otherwise the cheapest model', () => {
  const { game, ship } = createCompany();
  expect(getRemedy(game, ship, addContract(game, { massT: 23 }))).toEqual({ kind: 'refit' });
  expect(getRemedy(game, ship, addContract(game, { massT: 24 }))).toEqual({
    kind: 'ship',
    modelId: 'lighter',
  });
});

test('the remedy for a missing skill is training', () => {
  const { game, ship, pilot } = createCompany();
  const contract = addContract(game, { classId: 'high-value', goodId: 'art', tier: 1 });
  expect(getRemedy(game, ship, contract)).toEqual({ kind: 'train', pilotId: pilot.id });
});

test('a suitable owned ship is the remedy, with whatever it still lacks', () => {
  const { game, ship } = createCompany({ bays: ['earth', 'earth', 'moon'] });
  const lighter = buyShip(game, 'lighter');
  const plain = addContract(game, { massT: 40 });
  const skilled = addContract(game, { massT: 40, classId: 'high-value', goodId: 'art', tier: 1 });
  expect(getRemedy(game, ship, plain)).toEqual({ kind: 'crew', ship: lighter });
  const pilotId = hirePilot(game).id;
  expect(getRemedy(game, ship, plain)).toEqual({ kind: 'load', ship: lighter });
  expect(getRemedy(game, ship, skilled)).toEqual({ kind: 'train-other', ship: lighter, pilotId });
});

test('first look applies only with an Independent pilot, and not to a first contact', () => {
  const manual = createCompany().game;
  expect(findOfferFirstLookEndMs(manual, addContract(manual))).toBeUndefined();
  const { game } = createIndependentCrew();
  expect(findOfferFirstLookEndMs(game, addContract(game, { postedMs: 1_000 }))).toBe(181_000);
  expect(findOfferFirstLookEndMs(game, addContract(game, { firstContact: true }))).toBeUndefined();
});

test('a full-hold shortfall is reported only if the board can make it up', () => {
  const { game, ship } = createCompany();
  clearBoards(game);
  const loaded = addContract(game, { massT: 10 });
  const getShortfallT = () =>
    findFullHoldShortfallT(
      game,
      ship,
      listOffers(game, 'earth', ship),
      [loaded],
      getOffer(game, ship, loaded).result.quote,
    );
  expect(getShortfallT()).toBeUndefined();
  addContract(game, { massT: 9 });
  expect(getShortfallT()).toBe(8);
});

test('a premium is reachable up to its deadline, and missed if the trip is then delayed', () => {
  const { game, state, ship } = createCompany();
  const addPriority = (durationMs: number) =>
    addContract(game, { priority: { premium: 500, deadlineMs: state.nowMs + durationMs } });
  const onTime = addPriority(HOP_MS);
  expect(isPremiumReachable(game, getOffer(game, ship, onTime))).toBe(true);
  expect(isPremiumReachable(game, getOffer(game, ship, addPriority(HOP_MS - 1)))).toBe(false);
  executeOrThrow(game, createDispatch(ship, onTime));
  expect(hasMissedPremium(game, ship.trip)).toBe(false);
  expect(hasMissedPremium(game, { ...ship.trip, arrivalMs: ship.trip.arrivalMs + 1 })).toBe(true);
});
