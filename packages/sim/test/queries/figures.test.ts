import { describe, expect, it } from 'vitest';
import { takeEntries } from '../../src/index.ts';
import {
  findSuggestedRefit,
  getLandingBreakdown,
  getRouteFigures,
  getShipSpec,
  listRefitOptions,
  planLoadWhenReady,
  quoteFillTanks,
  quoteLandingBreakdown,
  toggleLoadContract,
} from '../../src/queries/index.ts';
import {
  addContract,
  advanceToArrival,
  buyShip,
  createCompany,
  createDeadhead,
  createDispatch,
  createIndependentCrew,
  executeOrThrow,
  hirePilot,
  setCredits,
} from '../setup.ts';

const cases = [false, true].flatMap((isHired) =>
  [0, 100, 50_000].flatMap((loan) =>
    ['manual', 'arrival'].flatMap((policy) =>
      [0, 300, 100_000].flatMap((credits) =>
        [0, 100, 1_500].map((fuelUnits) => ({ isHired, loan, policy, credits, fuelUnits })),
      ),
    ),
  ),
);

describe('the breakdown of a landing', () => {
  it.each(cases)(
    'adds up to the change in balance for %o',
    ({ isHired, loan, policy, credits, fuelUnits }) => {
      const { game, state, ship } = createCompany();
      if (isHired)
        executeOrThrow(game, { type: 'assign', pilotId: hirePilot(game).id, shipId: ship.id });
      if (fuelUnits > 0)
        executeOrThrow(game, { type: 'buyFuel', shipId: ship.id, units: fuelUnits });
      executeOrThrow(game, {
        type: 'setRefuelPolicy',
        shipIds: [ship.id],
        policy: { kind: policy },
      });
      setCredits(game, credits);
      state.loan = loan;
      const job = addContract(game, { payout: 1_601 });
      const quoted = quoteLandingBreakdown(
        game,
        ship,
        planLoadWhenReady(game, ship, [job.id]).quote,
      );

      executeOrThrow(game, { ...createDispatch(ship, job), emergencyFuel: true });
      const creditsAtLaunch = state.credits;
      takeEntries(game);
      advanceToArrival(game, ship);
      const entries = takeEntries(game);

      expect(quoted.net).toBe(state.credits - creditsAtLaunch);
      expect(quoted.profit).toBe(quoted.payout - quoted.fuelCost - quoted.share);
      expect(quoted.net).toBe(quoted.profit + quoted.fuelAdjustment + quoted.loan + quoted.other);
      expect(
        getLandingBreakdown(
          entries.find(({ kind }) => kind === 'delivery'),
          entries,
        ),
      ).toEqual(quoted);
    },
  );
});

describe('a load planned in flight', () => {
  it.each(['manual', 'arrival'])(
    'counts the pay about to land, with the %s refuel policy',
    (kind) => {
      const { game, state, ship } = createCompany();
      executeOrThrow(game, { type: 'setRefuelPolicy', shipIds: [ship.id], policy: { kind } });
      executeOrThrow(game, createDispatch(ship, addContract(game)));
      setCredits(game, 0);
      state.loan = 300;
      const back = addContract(game, { originId: 'moon', destinationId: 'earth' });
      const before = JSON.stringify([state, game.entries]);
      const { quote } = planLoadWhenReady(game, ship, [back.id]);
      expect(JSON.stringify([state, game.entries])).toBe(before);
      expect(quote.borrowed).toBe(0);
      advanceToArrival(game, ship);
      expect(executeOrThrow(game, createDispatch(ship, back))).toEqual(quote);
    },
  );

  it('counts the pay of another ship that lands first', () => {
    const { game, ship } = createCompany({ modelId: 'lighter' });
    const other = buyShip(game, 'courier');
    hirePilot(game);
    executeOrThrow(game, createDispatch(other, addContract(game)));
    executeOrThrow(game, createDeadhead(ship, 'moon'));
    setCredits(game, 0);
    const back = addContract(game, { originId: 'moon', destinationId: 'earth' });
    expect(planLoadWhenReady(game, ship, [back.id]).quote.borrowed).toBe(0);
  });
});

it('replaces a single job with one that does not fit, but never several', () => {
  const { game, ship } = createCompany();
  const [first, second, heavy] = [5, 5, 18].map((massT) => addContract(game, { massT }).id);
  expect(toggleLoadContract(game, ship, [first], second)).toEqual({ ids: [first, second] });
  expect(toggleLoadContract(game, ship, [first, second], first)).toEqual({ ids: [second] });
  expect(toggleLoadContract(game, ship, [first], heavy)).toMatchObject({
    ids: [heavy],
    conflict: { isReplaced: true },
  });
  expect(toggleLoadContract(game, ship, [first, second], heavy)).toMatchObject({
    ids: [first, second],
    conflict: { isReplaced: false, refusal: { code: 'capacity' } },
  });
});

describe('the shop', () => {
  const getLimit = (game, ship, partId) =>
    listRefitOptions(game, ship).find(({ part }) => part.id === partId).limit;

  it.each(['courier', 'freighter'])(
    'suggests the hold for a %s, which some jobs outweigh',
    (modelId) => {
      const { game, ship } = createIndependentCrew({ modelId });
      expect(findSuggestedRefit(game, ship)).toMatchObject({
        part: { id: 'hold' },
        limit: undefined,
      });
    },
  );

  it.each(['lighter', 'bulk-hauler'])('does not suggest the hold for a %s', (modelId) => {
    const { game, ship, pilot } = createIndependentCrew({ modelId });
    expect(getLimit(game, ship, 'hold')).toBe('no-gain');
    expect(findSuggestedRefit(game, ship).part.id).toBe('engines');
    for (const { id, levels } of game.rules.content.refits)
      if (id !== 'hold') ship.refits[id] = levels.length;
    expect(findSuggestedRefit(game, ship)).toBeUndefined();
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
    expect(getLimit(game, ship, 'hold')).toBe('combined-only');
  });

  it('promises range only where it adds a route', () => {
    const { game, ship } = createCompany();
    expect(getLimit(game, ship, 'tanks')).toBe('no-route');
    expect(getLimit(game, buyShip(game, 'freighter'), 'tanks')).toBeUndefined();
  });
});

it('prices a route for the whole hold, up to the heaviest combined load', () => {
  const { game, ship } = createCompany({ modelId: 'bulk-hauler' });
  const getFigures = (toId) =>
    getRouteFigures(
      game,
      { fromId: 'earth', toId },
      getShipSpec(game.rules, ship),
      game.state.nowMs,
    );
  const stock = getFigures('mars');
  ship.refits.hold = 1;
  const { holdT } = getShipSpec(game.rules, ship);
  expect(getFigures('mars').loadT).toBe(holdT);
  expect(getFigures('mars').payPerHour / stock.payPerHour).toBeCloseTo(holdT / 400);
  expect(getFigures('moon').loadT).toBe(4 * 50);
});

it('says why each ship is left out of a fill', () => {
  const { game, state, ship } = createCompany({ bays: ['earth', 'earth', 'earth', 'moon'] });
  const [full, first] = [1, 2, 3].map(() => buyShip(game, 'courier'));
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  executeOrThrow(game, { type: 'buyFuel', shipId: full.id, units: 1_500 });
  setCredits(game, 1_500);
  expect(
    quoteFillTanks(
      game,
      state.ships.map(({ id }) => id),
    ),
  ).toEqual({
    commands: [{ type: 'buyFuel', shipId: first.id, units: 1_500 }],
    price: 1_500,
    flyingCount: 1,
    fullCount: 1,
    unaffordableCount: 1,
  });
});
