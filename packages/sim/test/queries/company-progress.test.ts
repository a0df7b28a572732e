import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/index.ts';
import { getGoalSavings, willLoadsCompleteGoal } from '../../src/queries/goal-status.ts';
import { listMilestones } from '../../src/queries/milestones.ts';
import { listStageStatuses } from '../../src/queries/next-project.ts';
import { getOfficeName, getOfficeStatus } from '../../src/queries/office.ts';
import {
  isBayAvailable,
  isPortReached,
  listAcceptedClasses,
} from '../../src/queries/port-prospects.ts';
import {
  findTutorialStep,
  getStarterOffer,
  isEmployerCall,
  isListPriceNew,
  isTutorial,
} from '../../src/queries/tutorial.ts';
import { getGoalProgress } from '../../src/rules/company/goals.ts';
import { listOpenCalls } from '../../src/rules/trips/calls.ts';
import { createGoal } from '../content.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  createCompany,
  createDispatch,
  createIndependentCrew,
  createNewGame,
  executeOrThrow,
  leaseBay,
  setCredits,
} from '../setup.ts';

test('the tutorial steps follow the two deliveries, after which the loan is offered', () => {
  const game = createNewGame();
  const [ship] = game.state.ships;
  const steps = [findTutorialStep(game)];
  expect(getStarterOffer(game)).toMatchObject({
    isAvailable: false,
    requiredDeliveryCount: 2,
    employerRate: 0.5,
  });
  for (let trip = 0; trip < 2; trip++) {
    executeOrThrow(game, createDispatch(ship, game.state.ports[ship.portId].contracts[0]));
    steps.push(findTutorialStep(game));
    advanceToArrival(game, ship);
    steps.push(findTutorialStep(game));
  }
  expect(steps).toEqual(['welcome', 'firstFlight', 'wayBack', 'secondFlight', undefined]);
  expect(getStarterOffer(game)).toMatchObject({ isAvailable: true, deliveryCount: 2 });
  expect(isTutorial(game)).toBe(true);
  executeOrThrow(game, { type: 'takeLoan' });
  expect(isTutorial(game)).toBe(false);
  expect([isListPriceNew(game, 'courier'), isListPriceNew(game, 'lighter')]).toEqual([true, false]);
});

test("only the first flight's call is from the employer", () => {
  const game = createNewGame();
  const [ship] = game.state.ships;
  executeOrThrow(game, createDispatch(ship, game.state.ports.earth.contracts[0]));
  advanceBy(game, 7_000);
  const [openCall] = listOpenCalls(game);
  expect(isEmployerCall(game, openCall)).toBe(true);
  expect(isEmployerCall(game, { ...openCall, call: game.rules.content.calls[1] })).toBe(false);
});

test('the Office status follows its purchases', () => {
  const { game } = createCompany();
  setCredits(game, 18_000);
  expect(getOfficeStatus(game)).toMatchObject({
    current: undefined,
    next: { level: 1, awakeMs: 24 * HOUR_MS },
    isNextAffordable: true,
    isUnused: false,
  });
  executeOrThrow(game, { type: 'buyOffice' });
  expect(getOfficeStatus(game)).toMatchObject({
    current: { level: 1 },
    next: { name: 'Desk' },
    isNextAffordable: false,
    isUnused: true,
  });
  expect(getOfficeStatus(createIndependentCrew().game).isUnused).toBe(false);
  expect([getOfficeName(game, 3), getOfficeName(game, 4)]).toEqual(['Floor', '']);
});

test('milestones list ports, purchases and stages, with the finale last', () => {
  expect(listMilestones(createNewGame())).toEqual([]);
  const { game, state } = createCompany();
  expect(listMilestones(game)).toMatchObject([
    { key: 'port:moon' },
    { key: 'ship', isStale: false },
  ]);
  executeOrThrow(game, { type: 'buyOffice' });
  state.claimedGoalIds.push('rosa');
  state.ports.earth.builtStageIds = ['elevator'];
  state.ports.moon.builtStageIds = ['mine'];
  expect(listMilestones(game)).toMatchObject([
    { key: 'port:moon' },
    { key: 'ship', isStale: true },
    { key: 'office', isStale: false },
    { key: 'veteran:rosa' },
    { key: 'stage:mine' },
    { key: 'stage:elevator' },
  ]);
});

test('the savings for a ship goal include a bay if none is free', () => {
  const { game } = createCompany({ bays: ['earth'] });
  const goal = game.rules.goals.get('two-ships');
  setCredits(game, 4_000);
  expect(getGoalSavings(game, goal)).toMatchObject({ isAffordable: false, includesBay: true });
  setCredits(game, 4_800);
  leaseBay(game, 'moon');
  expect(getGoalSavings(game, goal)).toEqual({
    price: 4_000,
    isAffordable: true,
    includesBay: false,
  });
});

test('a combined load in flight will complete only a goal for combined loads', () => {
  const { game, ship } = createCompany();
  const willComplete = (counter: 'combinedLoads' | 'fullHolds') =>
    willLoadsCompleteGoal(
      game,
      getGoalProgress(game, createGoal('goal', { kind: 'count', counter, atLeast: 1 })),
    );
  expect(willComplete('combinedLoads')).toBe(false);
  executeOrThrow(
    game,
    createDispatch(ship, addContract(game, { massT: 5 }), addContract(game, { massT: 5 })),
  );
  expect([willComplete('combinedLoads'), willComplete('fullHolds')]).toEqual([true, false]);
});

test('a stage is current only at an HQ', () => {
  const { game, state } = createCompany();
  state.ports.moon.builtStageIds = ['mine'];
  const statuses = ['moon', 'earth', 'mars'].map((id) => listStageStatuses(game, id)[0].status);
  expect(statuses).toEqual(['built', 'current', 'locked']);
});

test('a port is reached at launch, and offers bays once discovered', () => {
  const { game, ship, pilot } = createCompany({ modelId: 'freighter' });
  pilot.skills['long-haul'] = 5;
  expect(isPortReached(game, 'mars')).toBe(false);
  executeOrThrow(
    game,
    createDispatch(ship, addContract(game, { destinationId: 'mars', firstContact: true })),
  );
  expect(isPortReached(game, 'mars')).toBe(true);
  setCredits(game, 0);
  expect([isBayAvailable(game, 'moon'), isBayAvailable(game, 'mars')]).toEqual([true, false]);
});

test('a port accepts its demands and plain cargo', () => {
  const { game } = createCompany();
  const classes = listAcceptedClasses(game, game.rules.ports.get('moon'));
  expect(classes.map(({ id }) => id)).toEqual(['standard', 'high-value']);
});
