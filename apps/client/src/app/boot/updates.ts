import { HOUR_MS } from '@deadhead/sim';

/** A failure to cache the game, or to check for a release, does not affect the running page. */
const ignoreError = (): void => undefined;

/**
 * Registers the service worker, and calls `onReady` for each release that finishes downloading. A
 * release waits until `update` is called; then every tab reloads, so that none mixes two releases.
 * Returns the function that stops watching.
 */
export function watchForUpdate(onReady: (update: () => void) => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;

  function watchRegistration(registration: ServiceWorkerRegistration): void {
    function offerWaitingRelease(): void {
      // The first release has no active worker to wait for.
      if (signal.aborted || !registration.waiting || !registration.active) return;
      navigator.serviceWorker.addEventListener('controllerchange', reloadPage, { signal });
      onReady(() => registration.waiting?.postMessage({ type: 'SKIP_WAITING' }));
    }

    function watchInstallation(): void {
      const worker = registration.installing;
      worker?.addEventListener('statechange', () => {
        if (worker.state === 'installed') offerWaitingRelease();
      });
    }

    // An installed app can run for weeks without reloading its page.
    let lastCheckMs = Date.now();
    function checkForRelease(): void {
      if (document.hidden || Math.abs(Date.now() - lastCheckMs) < HOUR_MS) return;
      lastCheckMs = Date.now();
      registration.update().catch(ignoreError);
    }

    offerWaitingRelease();
    watchInstallation();
    // workbox-window is no substitute: it removes this listener after one update.
    registration.addEventListener('updatefound', watchInstallation, { signal });
    document.addEventListener('visibilitychange', checkForRelease, { signal });
  }

  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('./sw.js').then(watchRegistration).catch(ignoreError);
  return () => controller.abort();
}

function reloadPage(): void {
  location.reload();
}
