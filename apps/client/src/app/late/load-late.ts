import { once } from 'es-toolkit';
import { useSyncExternalStore } from 'react';
import { createSignal } from '../../utilities/signal.ts';
import { LOAD_TIMEOUT_MS } from '../boot/load-timeout.ts';

interface LateState {
  late?: typeof import('./late.ts');
  /** True after an error or a timeout. A download that has timed out can still complete. */
  hasFailed?: boolean;
}

const changed = createSignal();
let state: LateState = {};

function setState(next: LateState): void {
  state = next;
  changed.emit();
}

/** Loads the late chunk. It never rejects; `useLateChunk` reports a failure. */
export const loadLateChunk = once(async (): Promise<void> => {
  const timer = setTimeout(setState, LOAD_TIMEOUT_MS, { hasFailed: true });
  try {
    setState({ late: await import('./late.ts') });
  } catch (error) {
    console.error(error);
    setState({ hasFailed: true });
  } finally {
    clearTimeout(timer);
  }
});

/** Unlike `lazy`, it never suspends, so a loaded screen renders in the same frame as its tap. */
export function useLateChunk(): LateState {
  return useSyncExternalStore(changed.listen, () => state);
}
