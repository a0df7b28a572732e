import { MINUTE_MS } from '@deadhead/sim';
import { findNextSighting, findSuggestedLoad, getCounter } from '@deadhead/sim/queries';
import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Bridge } from '../../src/app/bridge/Bridge.tsx';
import { loadLateChunk } from '../../src/app/late/load-late.ts';
import { ContractsScreen } from '../../src/features/contracts/ContractsScreen.tsx';
import { usePath } from '../../src/ui/index.ts';
import { grantCredits, executeOrThrow, renderGame, rules } from '../render-game.tsx';

await loadLateChunk();

function launchSuggestedLoad(game, ship = game.state.ships[0]) {
  const contractIds = findSuggestedLoad(game, ship).ids;
  executeOrThrow(game, {
    type: 'dispatch',
    shipId: ship.id,
    pilotId: ship.pilotId,
    contractIds,
  });
}

test('a find appears on the orrery, and a tap adds it to the cabinet', async () => {
  const { user, session, watchTime } = await renderGame(<Bridge />, {
    prepare: launchSuggestedLoad,
  });
  const [first] = rules.content.finds;
  const queryScoopButton = () => screen.queryByRole('button', { name: /^Scoop it up/ });
  expect(queryScoopButton()).toBeNull();
  await watchTime(findNextSighting(session.getGame()).fromMs - Date.now() + 1_000);
  await waitFor(() => expect(queryScoopButton()).not.toBeNull(), { timeout: 3_000 });
  await user.click(queryScoopButton());
  await user.click(await screen.findByRole('button', { name: /^Cabinet/ }));
  expect(within(screen.getByRole('dialog')).getByText(first.blurb)).toBeVisible();
  expect(session.getGame().state.credits).toBe(first.fee);
  expect(queryScoopButton()).toBeNull();
});

/** Two Manual Couriers in flight to the Moon, with a kept load for the first. */
async function renderWithKeptLoad() {
  const Screens = () => (usePath() === '/' ? <Bridge /> : <ContractsScreen />);
  const view = await renderGame(<Screens />, {
    prepare: (game) => {
      grantCredits(game, 1_000_000);
      game.state.ports.moon.discovered = true;
      game.state.pilots[0].xp = rules.tuning.pilots.levelXp[0];
      for (const portId of ['earth', 'moon']) executeOrThrow(game, { type: 'leaseBay', portId });
      const buy = { type: 'buyShip', portId: 'earth', modelId: 'courier' };
      for (const command of [buy, buy, { type: 'hire', portId: 'earth' }])
        executeOrThrow(game, command);
      game.state.counters.deliveries = rules.tuning.young.untilDeliveries;
      game.state.nextTripId = rules.tuning.tutorial.flightsWithCalls;
      for (const ship of game.state.ships) launchSuggestedLoad(game, ship);
    },
  });
  const game = () => view.session.getGame();
  const getShip = (index = 0) => game().state.ships[index];
  const { ids } = findSuggestedLoad(game(), getShip());
  const selectNextLoad = async () => {
    await view.user.click(await screen.findByRole('link', { name: /^Pack .* next load/ }));
    await view.user.click(await screen.findByRole('button', { name: 'Pack it for me' }));
  };
  const keep = () => view.user.click(screen.getByRole('link', { name: /^Keep this load/ }));
  await selectNextLoad();
  await keep();
  return { ...view, game, getShip, ids, selectNextLoad, keep };
}

test('kept loads share no job, and each launches from the Bridge', async () => {
  const { user, watchTime, getShip, ids, selectNextLoad, keep } = await renderWithKeptLoad();
  await selectNextLoad();
  await waitFor(() => expect(screen.getAllByText(/^Kept for/)).toHaveLength(ids.length));
  await keep();
  await watchTime(3 * MINUTE_MS);
  for (const index of [1, 0]) {
    await user.click(await screen.findByRole('button', { name: `Launch ${getShip(index).name}` }));
    await waitFor(() => expect(getShip(index).trip).not.toBeNull());
  }
  expect(getShip().trip.contracts.map(({ id }) => id)).toEqual(ids);
});

test('an Independent pilot does not take a kept load', async () => {
  const { session, watchTime, game, getShip } = await renderWithKeptLoad();
  await act(async () => {
    await session.run({ type: 'buyOffice' });
    await session.run({ type: 'setMode', pilotIds: [getShip(1).pilotId], mode: 'independent' });
  });
  await watchTime(8 * MINUTE_MS);
  expect(getCounter(game(), 'independentDeliveries')).toBeGreaterThan(0);
  expect(screen.getByRole('button', { name: `Launch ${getShip().name}` })).toBeVisible();
});

test('a better load on the board adds a link back to it', async () => {
  const { session, watchTime, getShip } = await renderWithKeptLoad();
  await watchTime(3 * MINUTE_MS);
  await act(() => session.run({ type: 'train', pilotId: 0, skillId: 'heavy-cargo' }));
  expect(screen.getByRole('link', { name: /Repack$/ }).hash).toBe(
    `#/contracts?ship=${getShip().id}`,
  );
});
