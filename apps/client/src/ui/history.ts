import { createSignal } from '../utilities/signal.ts';

/** What the app stores in `history.state`. */
export interface EntryState {
  /** Set on an entry that was pushed to open a sheet over the previous entry. */
  sheetId?: number;
  /** A copy of the previous entry, pushed so that Back has an entry to pop. */
  isGuard?: true;
  /** Equal on a guard and on the entry below it. */
  guardId?: number;
}

const BACK_TIMEOUT_MS = 1000;

/** Emits after every change of the current entry or its URL. */
export const historyChanged = createSignal();
/** Emits when the player's Back has popped a guard entry. The URL is unchanged. */
export const guardPopped = createSignal();

/** Operations requested while an asynchronous `history.back()` is pending. */
let pendingOperations: (() => void)[] | undefined;
/** Set while the current entry is a guard. */
let currentGuard: { id?: number; url: string } | undefined;

export function getEntryState(): EntryState {
  const state: unknown = history.state;
  return (typeof state === 'object' && state) || {};
}

function emitChange(): void {
  const { isGuard, guardId } = getEntryState();
  currentGuard = isGuard && { id: guardId, url: location.href };
  historyChanged.emit();
}

export function pushEntry(state: EntryState, url: string): void {
  history.pushState(state, '', url);
  emitChange();
}

export function replaceEntry(state: EntryState, url: string): void {
  history.replaceState(state, '', url);
  emitChange();
}

/** Runs `operation` now, or in request order once a pending `popEntry` has completed. */
export function enqueueOperation(operation: () => void): void {
  if (pendingOperations) pendingOperations.push(operation);
  else operation();
}

/** Goes back one entry, then runs `onPopped` before any other queued operation. */
export function popEntry(onPopped?: () => void): void {
  const operations = (pendingOperations = onPopped ? [onPopped] : []);
  const complete = (): void => {
    clearTimeout(timer);
    removeEventListener('popstate', complete);
    pendingOperations = undefined;
    operations.forEach(enqueueOperation);
    emitChange();
  };
  // A browser drops its oldest entries, after which `history.back()` fires no event.
  const timer = setTimeout(() => {
    history.replaceState(null, '');
    complete();
  }, BACK_TIMEOUT_MS);
  addEventListener('popstate', complete);
  history.back();
}

export function pushGuard(): void {
  const guardId = Math.random();
  history.replaceState({ ...getEntryState(), guardId }, '');
  pushEntry({ isGuard: true, guardId }, location.href);
}

addEventListener('popstate', () => {
  const state = getEntryState();
  const poppedUrl = state.guardId === currentGuard?.id && currentGuard?.url;
  // A guard and the entry below it are one location, so a URL replaced on the guard carries over.
  if (poppedUrl) history.replaceState(state, '', poppedUrl);
  if (pendingOperations) return;
  emitChange();
  if (poppedUrl) guardPopped.emit();
});
addEventListener('hashchange', emitChange);
// A reload keeps `history.state`.
emitChange();
