import { useSyncExternalStore } from 'react';
import { createSignal } from '../../utilities/signal.ts';

interface InstallPromptEvent extends Event {
  prompt: () => Promise<unknown>;
}

let promptEvent: InstallPromptEvent | undefined;
const changed = createSignal();

function setPromptEvent(next?: InstallPromptEvent): void {
  promptEvent = next;
  changed.emit();
}

/** `beforeinstallprompt` fires once, early, so call this at startup. */
export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => setPromptEvent(event as InstallPromptEvent));
  addEventListener('appinstalled', () => setPromptEvent());
}

/** Returns a function that opens the install prompt, or undefined if the browser has none. */
export function useInstall(): (() => Promise<void>) | undefined {
  const event = useSyncExternalStore(changed.listen, () => promptEvent);
  return (
    event &&
    (async () => {
      await event.prompt();
      setPromptEvent();
    })
  );
}
