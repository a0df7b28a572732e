import { expect, test } from 'vitest';
import { HOUR_MS } from '../../src/index.ts';
import {
  getShipStatus,
  getSleepAtMs,
  getSleepPhase,
  getUrgency,
  listStalls,
} from '../../src/queries/index.ts';
import { findStall } from '../../src/queries/stalls.ts';
import { advanceBy, createIndependentCrew, executeOrThrow } from '../setup.ts';

function createCrewWithOrders(changes) {
  const crew = createIndependentCrew();
  const setOrders = (fields) =>
    executeOrThrow(crew.game, {
      type: 'setOrders',
      pilotIds: [crew.pilot.id],
      orders: { ...crew.pilot.orders, ...fields },
    });
  setOrders(changes);
  return { ...crew, setOrders };
}

test('orders that exclude every route stall a crew immediately', () => {
  const { game, ship, pilot } = createCrewWithOrders({ destinationIds: ['earth', 'mars'] });
  expect(listStalls(game)).toEqual([{ ship, pilot, cause: 'orders' }]);
  expect(getShipStatus(game, ship)).toMatchObject({ kind: 'stalled', cause: 'orders' });
  expect(getUrgency(getShipStatus(game, ship))).toBeGreaterThan(0);
});

test('a crew stalls after two empty periods, and stops being stalled once it has a job', () => {
  const { game, pilot, setOrders } = createCrewWithOrders({ minProfit: 1_000_000 });
  advanceBy(game, HOUR_MS / 2);
  expect(findStall(game, pilot)).toBeUndefined();
  advanceBy(game, HOUR_MS);
  expect(findStall(game, pilot)?.cause).toBe('orders');
  setOrders({ minProfit: 0 });
  expect(pilot.emptyPeriods).toBe(2);
  expect(findStall(game, pilot)).toBeUndefined();
});

test('orders that leave a route do not stall a crew', () => {
  const { game } = createCrewWithOrders({ destinationIds: ['moon'] });
  expect(listStalls(game)).toEqual([]);
});

test('the sleep phase follows the time since the last command', () => {
  const { game, state } = createIndependentCrew();
  const phases = [getSleepPhase(game)];
  for (const hours of [1, 21, 2]) {
    advanceBy(game, hours * HOUR_MS);
    phases.push(getSleepPhase(game));
  }
  expect(phases).toEqual(['awake', 'postponable', 'near', 'asleep']);
  executeOrThrow(game, { type: 'backToWork' });
  expect(getSleepPhase(game)).toBe('awake');
  expect(getSleepAtMs(game)).toBe(state.nowMs + 24 * HOUR_MS);
});
