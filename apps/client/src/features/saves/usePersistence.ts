import { savesText } from '@deadhead/content';
import { useEffect, useState } from 'react';
import { showToast } from '../../ui/index.ts';

/** Most browsers answer at once. One that takes longer, such as Firefox, is showing a prompt. */
const PROMPT_DELAY_MS = 700;

/** One request per page load, so that a dismissed prompt does not return with every screen. */
const requests = new WeakMap<StorageManager, Promise<boolean>>();

async function requestPersistence(): Promise<boolean> {
  // Undefined over plain HTTP.
  const storage = navigator.storage as StorageManager | undefined;
  if (!storage) return false;
  // Installing the app can grant it later.
  if (await storage.persisted()) return true;
  let request = requests.get(storage);
  if (!request) {
    const timer = setTimeout(showToast, PROMPT_DELAY_MS, savesText.protect.permission);
    request = storage.persist().finally(() => clearTimeout(timer));
    requests.set(storage, request);
  }
  return request;
}

/** Asks the browser never to evict the game's storage. Returns undefined until it answers. */
export function usePersistence(): boolean | undefined {
  const [isPersistent, setIsPersistent] = useState<boolean>();
  useEffect(() => {
    requestPersistence().then(setIsPersistent, () => setIsPersistent(false));
  }, []);
  return isPersistent;
}
