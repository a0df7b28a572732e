import { contractsText, fleetText, pilotsText, windowsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { matchesShipFilter } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { range } from 'es-toolkit';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { ContractsScreen } from '../../src/features/contracts/ContractsScreen.tsx';
import { AllowedTiles } from '../../src/features/pilots/AllowedTiles.tsx';
import { WindowsScreen } from '../../src/features/windows/WindowsScreen.tsx';
import { useGame } from '../../src/game/hooks.ts';
import { useShipFilter } from '../../src/game/useShipFilter.ts';
import { Select } from '../../src/ui/index.ts';
import { executeOrThrow, grantCredits, renderGame, rules } from '../render-game.tsx';

const { ports } = rules.content;

function openEveryPort(game: Game) {
  grantCredits(game, 500_000_000);
  for (const ship of game.state.ships) ship.loaned = false;
  for (const { id } of ports) game.state.ports[id]!.discovered = true;
  for (const { id } of ports) executeOrThrow(game, { type: 'leaseBay', portId: id });
}

test('with every port open, the board is chosen from a grid of all of them', async () => {
  const { user } = await renderGame(<ContractsScreen />, {
    prepare: openEveryPort,
    hash: '/contracts',
  });
  await user.click(screen.getByRole('button', { name: `${contractsText.boards} Earth` }));
  const grid = within(await screen.findByRole('dialog', { name: contractsText.boards })).getByRole(
    'group',
  );
  expect(within(grid).getAllByRole('button')).toHaveLength(ports.length);
  expect(within(grid).getByRole('button', { pressed: true })).toHaveTextContent('Earth');

  await user.click(within(grid).getByRole('button', { name: /^Titan/ }));
  await waitFor(() => expect(location.hash).toBe('#/contracts?port=titan'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('launch windows offers only unlocked ports, in a plain select while they are few', async () => {
  await renderGame(<WindowsScreen />, { hash: '/contracts/windows' });
  const select = screen.getByRole('combobox', { name: windowsText.to });
  expect(within(select).getAllByRole('option')).toHaveLength(5);
});

test('two of twelve classes are allowed in three taps', async () => {
  const all = range(12).map((index) => ({ id: `class-${index}`, name: `Refrigerated ${index}` }));
  function Classes() {
    const [ids, setIds] = useState<string[] | null>(null);
    return (
      <>
        <AllowedTiles label="Cargo" all={all} renderArt={() => null} ids={ids} onChange={setIds} />
        <output>{String(ids)}</output>
      </>
    );
  }
  const { user } = await renderGame(<Classes />);
  // The tiles are wide enough for a word of twelve letters.
  const tileWidth = screen
    .getByRole('group', { name: 'Cargo' })
    .style.getPropertyValue('--tile-width');
  expect(parseFloat(tileWidth)).toBeGreaterThan(5);

  await user.click(screen.getByRole('button', { name: new RegExp(pilotsText.orders.allowNone) }));
  await user.click(screen.getByRole('checkbox', { name: 'Refrigerated 11' }));
  await user.click(screen.getByRole('checkbox', { name: 'Refrigerated 3' }));
  expect(screen.getByRole('status')).toHaveTextContent('class-3,class-11');
});

test('the ship filter groups and counts the models and ports that have a ship', async () => {
  function Filter() {
    const game = useGame();
    const filter = useShipFilter(game, true);
    const ships = game.state.ships.filter((ship) => matchesShipFilter(filter.value, ship));
    return (
      <>
        <Select {...filter} label="Only" />
        <output>{ships.map(({ portId }) => portId).join()}</output>
      </>
    );
  }
  const { user } = await renderGame(<Filter />, {
    prepare(game) {
      openEveryPort(game);
      for (const portId of ['mars', 'earth'])
        executeOrThrow(game, { type: 'buyShip', modelId: 'freighter', portId });
    },
  });
  const models = within(screen.getByRole('group', { name: fleetText.list.byModel }));
  await user.selectOptions(
    screen.getByRole('combobox'),
    models.getByRole('option', { name: 'Freighter (2)' }),
  );
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('mars,earth'));
  expect(models.queryByRole('option', { name: /Lander/ })).toBeNull();
});
