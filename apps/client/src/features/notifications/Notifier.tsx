import { countPendingActions } from '@deadhead/sim/queries';
import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { useGame, useSession } from '../../game/hooks.ts';
import { navigate } from '../../ui/index.ts';
import { startNotifications } from './start-notifications.ts';

/** The message comes from public/notification-tap.js. */
function handleWorkerMessage({ data }: MessageEvent<{ type?: string; href: string } | null>): void {
  if (data?.type === 'notification-tap') navigate(data.href);
}

/** Renders nothing; it runs the notifications and updates the app icon's badge. */
export function Notifier(): ReactNode {
  const session = useSession();
  // Deferred, so that counting for the badge does not delay a tap's paint.
  const game = useDeferredValue(useGame());

  useEffect(() => startNotifications(session), [session]);

  useEffect(() => {
    // Zero clears the badge. The call rejects if the app is not installed, which is ignored.
    if ('setAppBadge' in navigator)
      navigator.setAppBadge(countPendingActions(game)).catch(() => undefined);
  }, [game]);

  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    navigator.serviceWorker.addEventListener('message', handleWorkerMessage);
    return () => navigator.serviceWorker.removeEventListener('message', handleWorkerMessage);
  }, []);

  return null;
}
