import { content } from '@deadhead/content';
import { HOUR_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { countBays, getShipCost, getSleepAtMs, listStalls } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Route } from 'wouter';
import { setUpIndependentCrew } from '../../../../packages/sim/test/queries/working-company.ts';
import { Bridge } from '../../src/app/bridge/Bridge.tsx';
import { loadLateChunk } from '../../src/app/late/load-late.ts';
import { FleetScreen } from '../../src/features/fleet/FleetScreen.tsx';
import { ShipScreen } from '../../src/features/fleet/ShipScreen.tsx';
import { HqsScreen } from '../../src/features/hqs/HqsScreen.tsx';
import { PortScreen } from '../../src/features/hqs/PortScreen.tsx';
import { LogbookScreen } from '../../src/features/logbook/LogbookScreen.tsx';
import { PilotScreen } from '../../src/features/pilots/PilotScreen.tsx';
import { PilotsScreen } from '../../src/features/pilots/PilotsScreen.tsx';
import { SettingsScreen } from '../../src/features/settings/SettingsScreen.tsx';
import { executeOrThrow, grantCredits, renderGame } from '../render-game.tsx';

await loadLateChunk();

const routes = Object.entries({
  '/': Bridge,
  '/fleet': FleetScreen,
  '/fleet/:id': ShipScreen,
  '/pilots': PilotsScreen,
  '/pilots/:id': PilotScreen,
  '/hqs': HqsScreen,
  '/hqs/:portId': PortScreen,
  '/logbook': LogbookScreen,
  '/settings': SettingsScreen,
}).map(([path, component]) => <Route key={path} path={path} component={component} />);

/** Adds crews until `crewCount` Independent Couriers are at Earth, with orders that exclude the Moon. */
function createStalledFleet(game: Game, crewCount = 7) {
  setUpIndependentCrew(game);
  grantCredits(game, 50_000_000);
  for (let crew = 1; crew < crewCount; crew++) {
    executeOrThrow(game, { type: 'leaseBay', portId: crew % 2 ? 'earth' : 'moon' });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
  }
  const [, ...pilots] = game.state.pilots;
  const pilotIds = pilots.map(({ id }) => id);
  executeOrThrow(game, { type: 'setMode', pilotIds, mode: 'independent' });
  const orders = { ...pilots[0].orders, destinationIds: ['earth'] };
  executeOrThrow(game, { type: 'setOrders', pilotIds, orders });
}

test('the Bridge and Fleet flag ships whose orders exclude every job', async () => {
  const { user, session } = await renderGame(routes, { prepare: createStalledFleet });
  expect(listStalls(session.getGame())).toHaveLength(7);
  expect(await screen.findByText('7 ships are earning nothing')).toBeVisible();
  expect(screen.getByText('Their orders rule out the jobs at Earth')).toBeVisible();
  await user.click(screen.getByRole('link', { name: 'Review' }));
  await waitFor(() => expect(screen.getAllByRole('link', { name: /^Orders: / })).toHaveLength(7));
  await user.click(screen.getAllByRole('link', { name: /^Orders: / })[0]);
  expect(location.hash).toBe('#/pilots/1?orders=1');
});

test('the Bridge links a single stalled ship to its pilot’s orders', async () => {
  await renderGame(routes, { prepare: (game) => createStalledFleet(game, 1) });
  expect(await screen.findByText(/is earning nothing/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Orders' })).toHaveAttribute(
    'href',
    '#/pilots/1?orders=1',
  );
});

test('a selection drops the pilots that the filter hides', async () => {
  const { user } = await renderGame(routes, {
    hash: '/pilots',
    prepare(game) {
      createStalledFleet(game);
      executeOrThrow(game, { type: 'setMode', pilotIds: [1, 2], mode: 'manual' });
    },
  });
  await user.click(screen.getByRole('button', { name: 'Select' }));
  await user.click(screen.getByRole('button', { name: 'Select all' }));
  expect(screen.getByText('7 selected')).toBeVisible();
  await user.click(screen.getByRole('radio', { name: /^Manual/ }));
  expect(screen.getByText('2 selected')).toBeVisible();
  await user.click(screen.getByRole('radio', { name: 'All' }));
  expect(screen.getByText('2 selected')).toBeVisible();
});

test.each([
  ...['/', '/fleet', '/fleet/2', '/pilots', '/pilots/1', '/logbook'].map((hash) => [hash, 25]),
  ...['/', '/fleet', '/fleet/2', '/pilots', '/pilots/1', '/logbook'].map((hash) => [hash, 23]),
  ['/', 3],
])('%s offers Back to work %d hours after the last command', async (hash, hours) => {
  const { user, session } = await renderGame(routes, {
    prepare: setUpIndependentCrew,
    hash,
    awayMs: hours * HOUR_MS,
  });
  await user.click(await screen.findByRole('button', { name: 'Back to work' }));
  await screen.findByText(/Your fleet works until/);
  expect(getSleepAtMs(session.getGame())).toBe(Date.now() + 24 * HOUR_MS);
});

test('a ship goal that needs a bay has a Buy button, and one confirmation buys both', async () => {
  const { user, session } = await renderGame(routes, {
    prepare(game) {
      setUpIndependentCrew(game);
      game.state.claimedGoalIds = content.goals.flatMap(({ id, when }) =>
        when.kind === 'ships' && when.modelId === 'lighter' ? [] : id,
      );
      grantCredits(game, getShipCost(game, 'lighter') - game.state.credits);
    },
  });
  await user.click(await screen.findByRole('link', { name: /^Buy: / }));
  await user.click(await screen.findByRole('button', { name: /^Buy a Lighter and a bay/ }));
  await waitFor(() => expect(session.getGame().state.ships).toHaveLength(3));
  expect(countBays(session.getGame())).toBe(3);
  expect(session.getGame().state.credits).toBe(0);
});

function fundUnreachableProject(game: Game) {
  setUpIndependentCrew(game);
  executeOrThrow(game, { type: 'fundProject', portId: 'earth' });
  const goal = content.goals.find(({ when }) => when.kind === 'projects')!;
  game.state.claimedGoalIds = content.goals.flatMap(({ id }) => (id === goal.id ? [] : id));
}

test.each(['/', '/hqs'])('%s says what a funded project needs, and links to it', async (hash) => {
  const { user } = await renderGame(routes, { prepare: fundUnreachableProject, hash });
  await user.click(await screen.findByRole('link', { name: /Needs a pilot with Heavy Cargo\s1/ }));
  const needs = await screen.findByRole('group', { name: 'To get its cargo, it needs:' });
  expect(needs).toHaveTextContent('A pilot with Heavy Cargo 1');
  await user.click(within(needs).getByRole('link', { name: 'Skills' }));
  expect(location.hash).toMatch(/^#\/pilots\/\d\?train=1$/);
});

test.each([
  ['/settings', /floor/i, /1,000,000,000/],
  ['/pilots/1?orders=1', /profit/i, /1,000,000,000/],
])('the number field on %s states a limit from the content', async (hash, name, limit) => {
  const { user } = await renderGame(routes, { prepare: setUpIndependentCrew, hash });
  const field = await screen.findByRole('textbox', { name });
  await user.clear(field);
  await user.type(field, '99999999999999999999');
  await user.tab();
  expect(await screen.findByText(limit)).toBeVisible();
});
