import { HOUR_MS, MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  dispatchFirstJob,
  executeOrThrow,
  setUpIndependentCrew,
} from '../../../../packages/sim/test/queries/working-company.ts';
import { formatCalendar } from '../../src/features/notifications/calendar.ts';
import { Notifier } from '../../src/features/notifications/Notifier.tsx';
import { NotifyOffer } from '../../src/features/notifications/NotifyOffer.tsx';
import { SettingsScreen } from '../../src/features/settings/SettingsScreen.tsx';
import { renderGame } from '../render-game.tsx';

/** Stubs the notification APIs that a browser has over HTTPS. */
function stubNotifications() {
  const showNotification = vi.fn<(title: string, options: NotificationOptions) => void>();
  const setAppBadge = vi.fn(async () => {});
  const ready = Promise.resolve({ showNotification, getNotifications: async () => [] });
  const serviceWorker = Object.assign(new EventTarget(), { ready });
  const Notification = {
    permission: 'default',
    requestPermission: async () => (Notification.permission = 'granted'),
  };
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('Notification', Notification);
  Object.assign(navigator, { serviceWorker, setAppBadge });
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  onTestFinished(() => {
    hidden.mockRestore();
    vi.unstubAllGlobals();
    for (const key of ['serviceWorker', 'setAppBadge']) Reflect.deleteProperty(navigator, key);
    localStorage.clear();
  });
  return { showNotification, setAppBadge, serviceWorker, hide: () => hidden.mockReturnValue(true) };
}

function startLongTrip(game: Game) {
  setUpIndependentCrew(game);
  Object.assign(dispatchFirstJob(game), {
    arrivalMs: game.state.nowMs + 30 * MINUTE_MS,
    event: null,
  });
}

const offerAndNotifier = (
  <>
    <NotifyOffer />
    <Notifier />
  </>
);

test('a manual trip notifies once, and Independent trips never do', async () => {
  const { showNotification, setAppBadge, hide } = stubNotifications();
  const { user, passTime, session } = await renderGame(offerAndNotifier, {
    prepare: startLongTrip,
  });
  await user.click(screen.getByRole('button', { name: 'Notify me' }));
  hide();
  await passTime(20 * MINUTE_MS);
  expect(session.getGame().state.counters.independentDeliveries).toBeGreaterThan(0);
  expect(showNotification).not.toHaveBeenCalled();

  await passTime(11 * MINUTE_MS);
  const { id, name } = session.getGame().state.ships[0]!;
  expect(showNotification).toHaveBeenCalledExactlyOnceWith(
    `${name} has landed at the Moon`,
    expect.objectContaining({ data: { href: expect.stringMatching(new RegExp(`[=/]${id}$`)) } }),
  );
  expect(setAppBadge).toHaveBeenCalled();
});

test('a name stays text in a notification', async () => {
  const { showNotification, hide } = stubNotifications();
  const name = '<b>=1+1 🚀 שלום {port} $&';
  const prepare = (game: Game) => {
    startLongTrip(game);
    executeOrThrow(game, { type: 'renameShip', shipId: game.state.ships[0]!.id, name });
  };
  const { user, passTime } = await renderGame(offerAndNotifier, { prepare });
  await user.click(screen.getByRole('button', { name: 'Notify me' }));
  hide();
  await passTime(31 * MINUTE_MS);
  // The marks keep right-to-left text from reordering the sentence.
  expect(showNotification.mock.calls[0]![0]).toBe(`\u2068${name}\u2069 has landed at the Moon`);
});

test('later events are merged into one notification', async () => {
  const { showNotification, hide } = stubNotifications();
  const prepare = (game: Game) => {
    startLongTrip(game);
    executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'manual' });
    game.state.pilots[1]!.restUntilMs = game.state.nowMs + HOUR_MS;
  };
  const { user, passTime } = await renderGame(offerAndNotifier, { prepare });
  await user.click(screen.getByRole('button', { name: 'Notify me' }));
  hide();
  await passTime(31 * MINUTE_MS);
  await passTime(31 * MINUTE_MS);
  const [, first] = showNotification.mock.calls[0]!;
  const [title, second] = showNotification.mock.calls[1]!;
  expect(title).toBe('2 things need you');
  expect(second).toMatchObject({
    tag: first.tag,
    body: expect.stringMatching(/landed.*\n.*rested/),
  });
});

test.each([
  ['the offer is declined', 'No thanks', true],
  ['the game is in view', 'Notify me', false],
])('nothing is shown when %s', async (_, answer, isHidden) => {
  const { showNotification, hide } = stubNotifications();
  const { user, passTime } = await renderGame(offerAndNotifier, { prepare: startLongTrip });
  await user.click(screen.getByRole('button', { name: answer }));
  await waitFor(() => expect(screen.queryByRole('button')).toBeNull());
  if (isHidden) hide();
  await passTime(HOUR_MS);
  expect(showNotification).not.toHaveBeenCalled();
});

test('a short trip shows no offer, and a tapped notification opens its screen', async () => {
  const { serviceWorker } = stubNotifications();
  await renderGame(offerAndNotifier, { prepare: dispatchFirstJob });
  expect(screen.queryByRole('button')).toBeNull();
  const data = { type: 'notification-tap', href: '/fleet/1' };
  serviceWorker.dispatchEvent(new MessageEvent('message', { data }));
  expect(location.hash).toBe('#/fleet/1');
});

test('over plain HTTP, Settings says why it cannot notify, and the rest works', async () => {
  const { user, session } = await renderGame(
    <>
      <SettingsScreen />
      <Notifier />
    </>,
    { prepare: setUpIndependentCrew },
  );
  expect(screen.getByRole('switch', { name: 'Notify me' })).toHaveAccessibleDescription(/HTTPS/);
  await user.clear(screen.getByLabelText('Spending floor'));
  await user.type(screen.getByLabelText('Spending floor'), '1,500{Enter}');
  await waitFor(() => expect(session.getGame().state.spendingFloor).toBe(1500));
  await user.click(screen.getByRole('button', { name: 'How to play' }));
  expect(screen.getByRole('dialog')).not.toHaveTextContent('{');
});

test('a calendar file has an alarm, short lines, and names that stay text', () => {
  const title = `a;b,c\\d\nEND:VEVENT ${'🚀'.repeat(40)}`;
  const file = formatCalendar({ title, atMs: Date.parse('2027-03-28T01:30:00Z') }, 'id@deadhead');
  for (const line of file.split('\r\n')) {
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
    expect(line.isWellFormed()).toBe(true);
  }
  expect(file.replaceAll('\r\n ', '').split('\r\n')).toEqual(
    expect.arrayContaining([
      `SUMMARY:a\\;b\\,c\\\\d\\nEND:VEVENT ${'🚀'.repeat(40)}`,
      'DTSTART:20270328T013000Z',
      'BEGIN:VALARM',
      'TRIGGER:PT0S',
    ]),
  );
});
