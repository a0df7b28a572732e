import { screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { CalendarButton } from '../../src/features/notifications/CalendarButton.tsx';
import { NotifySettings } from '../../src/features/notifications/NotifySettings.tsx';
import { FeedbackSettings } from '../../src/features/settings/FeedbackSettings.tsx';
import { renderGame } from '../render-game.tsx';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15';
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/16.4 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 Chrome/111.0.0.0 Safari/537.36';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [
    'Chrome for Android',
    { userAgent: `(Linux; Android 10; K) ${CHROME}` },
    'notify calendar vibrate',
  ],
  ['an Android WebView', { userAgent: `(Linux; Android 13; wv) ${CHROME}` }, 'vibrate'],
  ['Firefox for Android', { userAgent: '(Android 13; Mobile) Firefox/115.0' }, 'notify calendar'],
  ['desktop Chrome', { userAgent: `(Windows NT 10.0) ${CHROME}` }, 'notify calendar'],
  ['Safari on a Mac', { userAgent: MAC, maxTouchPoints: 0 }, 'notify calendar'],
  ['Safari on an iPad', { userAgent: MAC, maxTouchPoints: 5 }, 'calendar'],
  [
    'Safari on an iPhone',
    { userAgent: `${IPHONE} Version/16.4 Mobile/15E148 Safari/604.1` },
    'calendar',
  ],
  [
    'an installed iPhone app',
    { userAgent: `${IPHONE} Mobile/15E148`, standalone: true },
    'calendar',
  ],
  ['Chrome on an iPhone', { userAgent: `${IPHONE} CriOS/111.0 Mobile/15E148 Safari/604.1` }, ''],
  ['an iPhone WebView', { userAgent: `${IPHONE} Mobile/15E148 Instagram 280.0` }, ''],
])('%s is offered only what works there', async (_, properties, expected) => {
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', { vibrate: vi.fn(), serviceWorker: {}, ...properties });
  // An Android WebView has no Notification API.
  if (!properties.userAgent.includes('wv)'))
    vi.stubGlobal('Notification', { permission: 'default' });
  await renderGame(
    <>
      <NotifySettings />
      <CalendarButton title="Landing" atMs={0} />
      <FeedbackSettings />
    </>,
  );
  const offers = [
    !screen.getByRole('switch', { name: 'Notify me' }).matches(':disabled, [aria-disabled=true]') &&
      'notify',
    screen.queryByRole('button', { name: 'Add to calendar' }) && 'calendar',
    screen.queryByRole('switch', { name: 'Vibration' }) && 'vibrate',
  ];
  expect(offers.filter(Boolean).join(' ')).toBe(expected);
});
