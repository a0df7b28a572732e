import { act, render, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { CatchingUp } from '../../src/app/boot/CatchingUp.tsx';
import { HostContext } from '../../src/game/host-context.ts';
import { SavesScreen } from '../../src/features/saves/SavesScreen.tsx';
import { getEngine, makeSave, renderGame } from '../render-game.tsx';
import { createWorkingSave } from '../working-save.ts';
import { openDevice } from './device.ts';

test.each([
  [499, false],
  [500, true],
])('after %i ms of catch-up, the indicator shows: %s', async (ms, isShown) => {
  const { host, engine } = await openDevice(createWorkingSave());
  render(
    <HostContext value={host}>
      <CatchingUp />
    </HostContext>,
  );
  // A device so slow that every step fills a slice.
  let pageMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (pageMs += 20));
  vi.setSystemTime(Date.now() + 86_400_000);
  const paused = new Promise<void>((resolve) => host.subscribe(resolve));
  const waking = engine.wake();
  await act(() => paused);
  act(() => void vi.advanceTimersByTime(ms));
  expect(screen.queryByText('Catching up on your fleet…') !== null).toBe(isShown);
  await act(() => waking);
  expect(screen.queryByRole('status')).toBeNull();
});

test('a new company needs a name, and the old one can be restored or deleted', async () => {
  const { host, user } = await renderGame(<SavesScreen />);
  await user.click(screen.getByRole('button', { name: 'Start a new company' }));
  await user.clear(screen.getByRole('textbox'));
  expect(screen.getByRole('button', { name: 'Start flying' })).toHaveAccessibleDescription(
    'It needs a name.',
  );
  await user.type(screen.getByRole('textbox'), 'Second Wind');
  await user.click(screen.getByRole('button', { name: 'Start flying' }));
  await user.click(await screen.findByRole('button', { name: /Before a new company Halcyon/ }));
  expect(getEngine(host).getGame().state.name).toBe('Second Wind');

  await user.click(screen.getByRole('button', { name: 'Restore this copy' }));
  await user.click(await screen.findByRole('button', { name: /Before a restore Second Wind/ }));
  expect(getEngine(host).getGame().state.name).toBe('Halcyon Freight');

  await user.click(screen.getByRole('button', { name: 'Delete copy' }));
  await user.click(screen.getByRole('button', { name: 'Delete for good' }));
  await expect.poll(() => screen.queryByText('Before a restore')).toBeNull();
});

test('an import shows both companies, and cancelling changes nothing', async () => {
  const { host, user, container } = await renderGame(<SavesScreen />);
  const file = new File([JSON.stringify(makeSave(undefined, 'Other Lines'))], 'save');
  await user.upload(container.querySelector('input')!, file);
  const sheet = within(await screen.findByRole('dialog'));
  expect(sheet.getByRole('group', { name: 'Playing now' })).toHaveTextContent('Halcyon Freight');
  expect(sheet.getByRole('group', { name: 'In the file' })).toHaveTextContent('Other Lines');
  await user.click(sheet.getByRole('button', { name: 'Cancel' }));
  expect((await getEngine(host).readSave()).state.name).toBe('Halcyon Freight');
});

test('a file that is too large is refused unread', async () => {
  const { user, container } = await renderGame(<SavesScreen />);
  const text = vi.fn();
  const file = Object.defineProperties(new File([], 'film'), {
    size: { value: 50_000_001 },
    text: { value: text },
  });
  await user.upload(container.querySelector('input')!, file);
  expect(await screen.findByRole('alert')).toHaveTextContent('over 50 MB');
  expect(text).not.toHaveBeenCalled();
});
