import { lookUpPortTerms } from './port-terms.ts';
import type { PortTerms } from './port-terms.ts';
import type { Counter } from '@deadhead/content';
import { assertDefined } from '../utilities/assert.ts';
import type { Rules } from './content-index.ts';
import type { Charter, Entry, Pilot, PortState, Ship, ShippingLine, State } from './state.ts';

/** A running company. Only `execute` and `advance` mutate it. */
export interface Game {
  readonly rules: Rules;
  readonly state: State;
  /** Logbook entries appended since the last `takeEntries`. */
  entries: Entry[];
  /** Contracts open on the player's screen. Never saved. */
  heldIds: ReadonlySet<string>;
  /** True for a forecast's copy, whose trips draw no events. */
  readonly suppressesEvents: boolean;
}

export function openGame(rules: Rules, state: State): Game {
  return { rules, state, entries: [], heldIds: new Set(), suppressesEvents: false };
}

export function isScenario({ rules }: Game): boolean {
  return rules.scenario !== undefined;
}

export function copyGame(game: Game): Game {
  return { ...game, state: JSON.parse(JSON.stringify(game.state)) as State, entries: [] };
}

export function takeEntries(game: Game): Entry[] {
  const { entries } = game;
  game.entries = [];
  return entries;
}

function findById<T extends { id: number }>(
  sorted: readonly T[],
  id: number | null,
): T | undefined {
  if (id === null) return undefined;
  let low = 0;
  let high = sorted.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const item = sorted[middle] as T;
    if (item.id === id) return item;
    if (item.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

export function findShip({ state }: Game, id: number | null): Ship | undefined {
  return findById(state.ships, id);
}

export function findPilot({ state }: Game, id: number | null): Pilot | undefined {
  return findById(state.pilots, id);
}

export function findCharter({ state }: Game, charterId: number | undefined): Charter | undefined {
  return state.charters.find(({ id }) => id === charterId);
}

export function findLine({ state }: Game, lineId: number | undefined): ShippingLine | undefined {
  return state.lines.find(({ id }) => id === lineId);
}

export function getPortState({ state }: Game, portId: string): PortState {
  return assertDefined(state.ports[portId], 'portId', portId);
}

export function getAvatar({ state }: Game): Pilot {
  return assertDefined(state.pilots[0], 'state.pilots[0]');
}

/** The employer's ship in the tutorial; undefined once the company owns a ship. */
export function findLoanedShip({ state }: Game): Ship | undefined {
  return state.ships[0]?.loaned ? state.ships[0] : undefined;
}

export function getOwnedShips(game: Game): Ship[] {
  return findLoanedShip(game) ? [] : game.state.ships;
}

export function isCallAnswered({ state }: Game, callId: string): boolean {
  return typeof state.callRecords[callId]?.choiceId === 'string';
}

export function getCounter({ state }: Game, counter: Counter): number {
  return state.counters[counter] ?? 0;
}

export function incrementCounter(game: Game, counter: Counter, amount = 1): void {
  game.state.counters[counter] = getCounter(game, counter) + amount;
}

export function createPortState(discovered: boolean): PortState {
  return {
    discovered,
    bays: 0,
    deliveries: 0,
    builtStageIds: [],
    project: null,
    workCount: 0,
    nextSlot: 0,
    contracts: [],
  };
}

export function getPortTerms({ rules, state }: Game, portId: string): PortTerms {
  const cache = assertDefined(rules.portTerms.get(portId), 'portId', portId);
  return lookUpPortTerms(rules.content, cache, state.ports[portId]);
}
