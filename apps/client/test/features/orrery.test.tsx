import { orreryText } from '@deadhead/content';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { Orrery } from '../../src/features/orrery/Orrery.tsx';
import { useGame } from '../../src/game/hooks.ts';
import { executeOrThrow, renderGame, rules } from '../render-game.tsx';

const { zoom: text } = orreryText;
const Sky = () => <Orrery game={useGame()} />;
const getMap = () => screen.getByRole('group', { name: orreryText.label });
const getButton = (name: string | RegExp) => screen.getByRole('button', { name });
const queryPort = (name: string) => within(getMap()).queryByText(name);
const getCanvasWidth = () =>
  getMap().querySelector<SVGElement>('div svg[style*=width]')!.style.width;

function launchToMoon(game: Parameters<typeof executeOrThrow>[0]) {
  const contractIds = [game.state.ports.earth!.contracts[0]!.id];
  executeOrThrow(game, { type: 'dispatch', shipId: 0, pilotId: 0, contractIds });
}

test('a ship moves along its route, and can be focused and opened by keyboard', async () => {
  const { user, watchTime } = await renderGame(<Sky />, { prepare: launchToMoon });
  const ship = screen.getByRole('link', { name: /flying to the Moon/ });
  const start = ship.style.transform;
  await watchTime(30_000);
  expect(ship.style.transform).not.toBe(start);
  expect(screen.getByRole('link', { name: 'Mars · not yet visited' })).toBeVisible();

  await user.tab();
  await user.keyboard('{ArrowLeft}{Enter}');
  expect(location.hash).toBe('#/fleet/0');
});

test('the map shows the unlocked ports, and zooming out adds the rest until it is reset', async () => {
  const { user } = await renderGame(<Sky />);
  expect(queryPort('Jupiter')).toBeVisible();
  expect(queryPort('Titan')).toBeNull();

  await user.click(getButton(text.in));
  expect(getCanvasWidth()).toBe('200%');
  await user.click(getButton(text.out));
  await user.click(getButton(text.allPorts));
  for (const { name } of rules.content.ports) expect(queryPort(name)).toBeVisible();

  await user.click(getButton(text.reset));
  expect(queryPort('Titan')).toBeNull();
  expect(screen.queryByRole('button', { name: text.reset })).toBeNull();
  expect(getMap()).toHaveFocus();
});

test('the keys zoom in to a limit, and 0 resets', async () => {
  const { user } = await renderGame(<Sky />);
  await user.tab();
  await user.keyboard('+++');
  expect(getCanvasWidth()).toBe('400%');
  await user.keyboard('-');
  expect(getCanvasWidth()).toBe('200%');
  await user.keyboard('0');
  expect(getCanvasWidth()).toBe('100%');
});

test('a tap on a planet with a moon opens their close-up, with the hop, and Back leaves it', async () => {
  const { user } = await renderGame(<Sky />, { prepare: launchToMoon });
  await user.click(getButton(/^Earth/));
  expect(await screen.findByRole('link', { name: /^Earth/ })).toHaveAttribute(
    'href',
    '#/hqs/earth',
  );
  expect(screen.getByRole('link', { name: /flying to the Moon/ })).toBeVisible();
  expect(queryPort('Mars')).toBeNull();

  history.back();
  await waitFor(() => expect(queryPort('Mars')).toBeVisible());
});

describe('the wheel', () => {
  test('scrolls the page down at scale 1, and zooms in when turned up', async () => {
    await renderGame(<Sky />);
    const isDefaultAllowed = (deltaY: number) => fireEvent.wheel(getMap(), { deltaY });
    expect(isDefaultAllowed(500)).toBe(true);
    expect(isDefaultAllowed(-500)).toBe(false);
    // The layout waits for the end of the gesture.
    expect(getCanvasWidth()).toBe('100%');
    await waitFor(() => expect(getCanvasWidth()).toBe('200%'));
  });
});
