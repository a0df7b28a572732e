import { savesText } from '@deadhead/content';
import { DAY_MS } from '@deadhead/sim';
import { act, cleanup, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAccount } from '../../src/backup/account.ts';
import { exportText } from '../../src/features/saves/export.ts';
import { ProtectSaveOffer } from '../../src/features/saves/ProtectSaveOffer.tsx';
import { renderGame } from '../render-game.tsx';

vi.mock('../../src/features/saves/export.ts');

const { protect } = savesText;
const addProgress = ({ state }) => (state.decisions = 15);
const findOffer = () => screen.findByRole('group', { name: protect.title });
const queryOffer = () => screen.queryByRole('group', { name: protect.title });

function stubPersist(answer: Promise<boolean>) {
  const persist = vi.fn(() => answer);
  Object.assign(navigator, { storage: { persist, persisted: async () => false } });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'storage'));
  return persist;
}

test('persistence is requested once there is progress, and a prompt is explained', async () => {
  const answer = Promise.withResolvers<boolean>();
  const persist = stubPersist(answer.promise);
  const { session } = await renderGame(<ProtectSaveOffer />, {
    prepare: ({ state }) => (state.decisions = 14),
  });
  expect(persist).not.toHaveBeenCalled();
  await act(() => session.run({ type: 'renameCompany', name: 'Fifteen' }));
  await screen.findByText(protect.permission);
  await act(async () => answer.resolve(true));
  expect(persist).toHaveBeenCalledOnce();
  expect(queryOffer()).toBeNull();
});

test('a refusal leads to sign-in and export, and "Not now" lasts a week', async () => {
  stubPersist(Promise.resolve(false));
  const { user } = await renderGame(<ProtectSaveOffer />, { prepare: addProgress });
  await findOffer();
  expect(screen.getByRole('link')).toHaveAttribute('href', '#/settings/account');
  await user.click(screen.getByRole('button', { name: protect.later }));
  expect(queryOffer()).toBeNull();
  cleanup();
  await renderGame(<ProtectSaveOffer />, { prepare: addProgress, awayMs: 8 * DAY_MS });
  await findOffer();
});

test('over plain HTTP it is offered, until an export is completed', async () => {
  vi.mocked(exportText).mockResolvedValueOnce(false).mockResolvedValueOnce(true);
  const { user } = await renderGame(<ProtectSaveOffer />, { prepare: addProgress });
  const button = await screen.findByRole('button', { name: /Export save/ });
  await user.click(button);
  await expect.poll(() => exportText).toHaveBeenCalledOnce();
  expect(queryOffer()).not.toBeNull();
  await user.click(button);
  await expect.poll(queryOffer).toBeNull();
});

test('a signed-in player is offered nothing', async () => {
  const persist = stubPersist(Promise.resolve(false));
  const { host, rerender } = await renderGame(null, { prepare: addProgress });
  await writeAccount(host.database, { id: 'id', email: 'player@example.com' });
  rerender(<ProtectSaveOffer />);
  // Transactions run in order, so the account has been read once this write resolves.
  await act(() => host.database.write(({ values }) => values.put(1, 'key')));
  expect(persist).toHaveBeenCalledOnce();
  expect(queryOffer()).toBeNull();
});
