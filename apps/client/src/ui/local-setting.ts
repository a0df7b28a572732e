import { useSyncExternalStore } from 'react';
import { createSignal } from '../utilities/signal.ts';

/** Values that `localStorage` refused to store, kept until the page closes. */
const memoryFallback = new Map<string, string>();
const changed = createSignal();

/** Reads a per-device setting, which is not part of the save. */
export function readLocalSetting(key: string): string | null {
  try {
    return memoryFallback.get(key) ?? localStorage.getItem(`deadhead.${key}`);
  } catch {
    return null;
  }
}

export function writeLocalSetting(key: string, value: string): void {
  try {
    localStorage.setItem(`deadhead.${key}`, value);
    memoryFallback.delete(key);
  } catch {
    memoryFallback.set(key, value);
  }
  changed.emit();
}

export function removeLocalSetting(key: string): void {
  memoryFallback.delete(key);
  if (readLocalSetting(key) !== null) localStorage.removeItem(`deadhead.${key}`);
  changed.emit();
}

export function useLocalSetting(key: string): string | null {
  return useSyncExternalStore(changed.listen, () => readLocalSetting(key));
}
