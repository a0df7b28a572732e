import { HOUR_MS, type Game } from '@deadhead/sim';
import { findCheapestBayPort } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Route } from 'wouter';
import { FleetScreen } from '../../src/features/fleet/FleetScreen.tsx';
import { ShipScreen } from '../../src/features/fleet/ShipScreen.tsx';
import { executeOrThrow, grantCredits, renderGame } from '../render-game.tsx';

/** Six Couriers in flight to the Moon. Ships 2 to 6 have Independent pilots; one more pilot has no ship. */
function setUpFlyingFleet(game: Game) {
  grantCredits(game, 1e9);
  game.state.ports.moon!.discovered = true;
  for (const portId of ['earth', 'moon']) executeOrThrow(game, { type: 'leaseBay', portId });
  for (let index = 0; index < 6; index++) {
    executeOrThrow(game, { type: 'leaseBay', portId: findCheapestBayPort(game)!.id });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  }
  for (let index = 0; index < 6; index++) executeOrThrow(game, { type: 'hire', portId: 'earth' });
  executeOrThrow(game, { type: 'buyOffice' });
  executeOrThrow(game, { type: 'setMode', pilotIds: [1, 2, 3, 4, 5], mode: 'independent' });
  for (const { id: shipId, pilotId } of game.state.ships)
    executeOrThrow(game, { type: 'deadhead', shipId, pilotId: pilotId!, toId: 'moon' });
}

async function renderFleet(hash: string) {
  const view = await renderGame(
    <>
      <Route path="/fleet" component={FleetScreen} />
      <Route path="/fleet/:id" component={ShipScreen} />
    </>,
    { hash, prepare: setUpFlyingFleet },
  );
  return {
    ...view,
    listShips: () => view.session.getGame().state.ships,
    tap: async (name: string | RegExp, role = 'button') =>
      view.user.click(await screen.findByRole(role, { name })),
  };
}

test('a flying ship’s page orders a refit, a crew change, a replacement and a sale, and cancels', async () => {
  const { tap, listShips } = await renderFleet('/fleet/2?shop=1');
  const expectKinds = async (...kinds: string[]) => {
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await waitFor(() =>
      expect(listShips()[1]!.queuedOrders.map(({ kind }) => kind)).toEqual(kinds),
    );
  };
  await tap(/^Engines/);
  await tap(/^Order engines level 1 for/);
  await screen.findByText('Level 1 on order');
  await tap('Close');
  await expectKinds('refit');
  await tap('Swap', 'link');
  await tap(/No ship/);
  await expectKinds('crew', 'refit');
  await tap('Replace');
  await tap('Replace 1 ship');
  await expectKinds('crew', 'replace');
  await tap('Sell');
  await tap(/^Sell at her next HQ/);
  await expectKinds('crew', 'sell');
  await tap('Cancel: Sell');
  await expectKinds('crew');
});

test('selected ships are held, and released singly or together', async () => {
  const { tap, listShips, passTime } = await renderFleet('/fleet');
  const countHolds = () => listShips().filter(({ queuedOrders }) => queuedOrders.length > 0).length;
  await tap('Give orders');
  for (const { name } of listShips().slice(1, 4))
    await tap(new RegExp(RegExp.escape(name)), 'checkbox');
  await tap('Order 3 ships');
  await tap('Hold', 'radio');
  await tap('Hold 3 ships');
  await screen.findByText('3 orders queued');
  await passTime(HOUR_MS / 12);
  expect(await screen.findAllByText('Held in port at the Moon')).toHaveLength(3);
  await tap(new RegExp(`^Release: .?${RegExp.escape(listShips()[1]!.name)}`));
  await waitFor(() => expect(countHolds()).toBe(2));
  await tap(/^2 orders queued/);
  await tap(/^Release: .?Hold in port/);
  await waitFor(() => expect(countHolds()).toBe(0));
});

test('a group order gives its count, its cost and the reason for the other ships', async () => {
  const { session } = await renderFleet('/fleet?order=1');
  await session.run({ type: 'queueShipOrder', shipId: 3, order: { kind: 'sell' } });
  const sheet = within(await screen.findByRole('dialog'));
  expect(await sheet.findByText('5 of 6')).toBeVisible();
  expect(sheet.getByText('1 is to be sold or replaced.')).toBeVisible();
  expect(sheet.getByRole('button', { name: /^Refit 5 ships for [\d,]+\scr$/ })).toBeVisible();
});
