import { createContext, use, useSyncExternalStore } from 'react';
import type { Host, HostStatus } from '../engine/host.ts';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('The game has not started');
  return host;
}

export function useStatus<Part extends keyof HostStatus>(part: Part): HostStatus[Part] {
  const { subscribe, getStatus } = useHost();
  return useSyncExternalStore(subscribe, () => getStatus()[part]);
}
