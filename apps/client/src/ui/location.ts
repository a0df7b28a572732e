import { useSyncExternalStore } from 'react';
import {
  enqueueOperation,
  getEntryState,
  historyChanged,
  popEntry,
  pushEntry,
  replaceEntry,
} from './history.ts';

// wouter's own hash location moves the query in front of the hash, where it outlives its screen.
// This module keeps both the path and the query in the hash.

// A scenario shows the game's screens under a scope, such as `#/play/first-loop/fleet`. Paths omit
// the scope, and an `href` stays within the current one unless it matches `UNSCOPED_PATTERN`.
const SCOPE_PATTERN = /^\/play\/[\w-]+/;
const UNSCOPED_PATTERN = /^\/(play|scenarios|settings)\b/;

interface HashLocation {
  scope: string;
  path: string;
  query: URLSearchParams;
}

function parseHash(href: string = location.hash): HashLocation {
  const [fullPath = '', ...query] = href.replace(/^#?\/?/, '/').split('?');
  const [scope = ''] = SCOPE_PATTERN.exec(fullPath) ?? [];
  const path = fullPath.slice(scope.length) || '/';
  return { scope, path, query: new URLSearchParams(query.join('?')) };
}

function formatHash({ scope, path, query }: HashLocation): string {
  const search = query.toString();
  return search ? `#${scope}${path}?${search}` : `#${scope}${path}`;
}

/** Empty outside a scenario. It also separates a scenario's drafts from the company's. */
export function getScope(): string {
  return SCOPE_PATTERN.exec(location.hash.slice(1))?.[0] ?? '';
}

export function useScope(): string {
  return useSyncExternalStore(historyChanged.listen, getScope, () => '');
}

/** Prefixes `href` with the current scope, if it belongs there. */
export function resolveHref(href: string): string {
  return UNSCOPED_PATTERN.test(href) ? href : getScope() + href;
}

function setLocation(target: HashLocation, replace: boolean): void {
  const current = parseHash();
  const state = getEntryState();
  const hash = formatHash(target);
  const isSamePath = target.scope === current.scope && target.path === current.path;
  if (replace || hash === formatHash(current))
    replaceEntry(isSamePath || state.isGuard ? state : {}, hash);
  else if (isSamePath && [...target.query].length > [...current.query].length)
    pushEntry({ sheetId: Math.random() }, hash);
  // A guard left in the history would cost the player an extra Back.
  else if (state.isGuard) replaceEntry({}, hash);
  else pushEntry({}, hash);
}

/** Goes to an `href` such as `/fleet?ship=3`. */
export function navigate(href: string, { replace = false }: { replace?: boolean } = {}): void {
  enqueueOperation(() => setLocation(parseHash(resolveHref(href)), replace));
}

function setParam(name: string, value: string | null, isSheet: boolean): void {
  enqueueOperation(() => {
    const target = parseHash();
    const replace = !isSheet || target.query.has(name);
    if (value === null) target.query.delete(name);
    else target.query.set(name, value);
    setLocation(target, replace);
  });
}

function closeSheet(name: string): void {
  enqueueOperation(() => {
    const { query, ...current } = parseHash();
    const index = [...query.keys()].indexOf(name);
    if (index < 0) return;
    const { sheetId, isGuard } = getEntryState();
    if (sheetId !== undefined || isGuard) popEntry(() => closeSheet(name));
    else setLocation({ ...current, query: new URLSearchParams([...query].slice(0, index)) }, true);
  });
}

/** During hydration it returns `/`, the path for which the first screen is prerendered. */
export function usePath(): string {
  return useSyncExternalStore(
    historyChanged.listen,
    () => parseHash().path,
    () => '/',
  );
}

/** A query parameter that adds no history entry: a filter, a sort order, a selection. */
export function useQueryParam(name: string): [string | null, (value: string | null) => void] {
  const value = useSyncExternalStore(historyChanged.listen, () => parseHash().query.get(name));
  return [value, (next) => setParam(name, next, false)];
}

export interface SheetRoute {
  value: string | null;
  isOpen: boolean;
  open: (value?: string | number) => void;
  /** Also closes the sheets above it. Idempotent, and safe to follow at once with `navigate`. */
  close: () => void;
}

/** A sheet whose state is the query parameter `name`, so that a link can open it. */
export function useSheet(name: string): SheetRoute {
  const [value] = useQueryParam(name);
  return {
    value,
    isOpen: value !== null,
    open: (next = 1) => setParam(name, String(next), true),
    close: () => closeSheet(name),
  };
}
