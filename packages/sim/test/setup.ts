import type { Content } from '@deadhead/content';
import { expect } from 'vitest';
import {
  advance,
  createRules,
  execute,
  foundCompany,
  HOUR_MS,
  openGame,
  parseSave,
  takeEntries,
  toSave,
} from '../src/index.ts';
import type { Command, Contract, Entry, EntryOf, Game, Pilot, Rules, Ship } from '../src/index.ts';
import { appendLogbookEntry } from '../src/rules/logbook/entries.ts';
import { testContent } from './content.ts';

/** The start of a board period. */
export const START_MS = Date.UTC(2027, 0, 1);
/** A Courier's Earth–Moon flight: 2 + 0.384 ÷ 3 game hours, at one real minute each. */
export const HOP_MS = 127_680;

export function createTestRules(edit: (content: Content) => void, base = testContent): Rules {
  const content = structuredClone(base);
  edit(content);
  return createRules(content);
}

/** Real orbits, with trip events. */
export const liveRules = createRules(testContent);

/**
 * No random events or early-game rules. Ports are fixed on a line: Mars 200 Mkm from Earth, Ceres
 * 300, Jupiter 700.
 */
export const flatRules = createTestRules(({ ports, tuning }) => {
  const offsetsMkm = { mars: 200, ceres: 300, jupiter: 700 };
  for (const port of ports) {
    if (port.id in offsetsMkm)
      port.orbit = { kind: 'body', body: 'Earth', offsetKm: offsetsMkm[port.id] * 1e6 };
  }
  tuning.events.hopPct = tuning.events.longPct = 0;
  tuning.young.untilDeliveries = 0;
});

export const createFlatRules = (edit: (content: Content) => void) =>
  createTestRules(edit, flatRules.content);

export function createNewGame(rules = flatRules, seed = 1, nowMs = START_MS): Game {
  return foundCompany(rules, { companyId: 'test', name: 'Test Line', seed, nowMs });
}

export function executeOrThrow<C extends Command>(game: Game, command: C) {
  const result = execute(game, command);
  if (!result.ok) throw new Error(`${command.type} was refused: ${JSON.stringify(result.refusal)}`);
  return result.quote;
}

/** Asserts that `command` is refused and changes nothing, and returns the refusal. */
export function getRefusal(game: Game, command: Command, actor: 'player' | 'pilot' = 'player') {
  const before = JSON.stringify([game.state, game.entries]);
  const result = execute(game, command, actor);
  if (result.ok) throw new Error(`${command.type} was accepted`);
  expect(JSON.stringify([game.state, game.entries])).toBe(before);
  return result.refusal;
}

/** Sets the balance with a logbook entry, so that the accounting invariants hold. */
export function setCredits(game: Game, credits: number): void {
  appendLogbookEntry(game, { kind: 'goal', goalId: 'test', credits: credits - game.state.credits });
}

export function leaseBay(game: Game, portId: string): void {
  game.state.ports[portId].discovered = true;
  executeOrThrow(game, { type: 'leaseBay', portId });
}

export function buyShip(game: Game, modelId: string, portId = 'earth'): Ship {
  executeOrThrow(game, { type: 'buyShip', modelId, portId });
  return game.state.ships.at(-1);
}

export function hirePilot(game: Game, portId = 'earth'): Pilot {
  executeOrThrow(game, { type: 'hire', portId });
  return game.state.pilots.at(-1);
}

/**
 * A company past the tutorial, with 10,000,000 cr and the avatar in one ship with an empty tank.
 */
export function createCompany({
  rules = flatRules,
  seed = 1,
  modelId = 'courier',
  bays = ['earth', 'moon'],
  nowMs = START_MS,
} = {}) {
  const game = createNewGame(rules, seed, nowMs);
  game.state.nextTripId = 1;
  setCredits(game, 100_000_000);
  for (const portId of bays) leaseBay(game, portId);
  const ship = buyShip(game, modelId, bays[0]);
  setCredits(game, 10_000_000);
  takeEntries(game);
  return { game, state: game.state, ship, pilot: game.state.pilots[0] };
}

/**
 * Extends `createCompany` with the Office and an Independent crew, whose ship and pilot are
 * returned.
 */
export function createIndependentCrew(options: Parameters<typeof createCompany>[0] = {}) {
  const { game, state } = createCompany(options);
  const ship = buyShip(game, options.modelId ?? 'courier');
  const pilot = hirePilot(game);
  executeOrThrow(game, { type: 'buyOffice' });
  executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'independent' });
  takeEntries(game);
  return { game, state, ship, pilot };
}

/** A company with six trained Independent pilots, an HQ at every port and a refit in progress. */
export function createBusyGame(seed = 1): Game {
  const { game, state } = createCompany({
    rules: liveRules,
    seed,
    bays: ['earth', 'earth', 'earth', 'moon', 'mars', 'ceres', 'jupiter'],
  });
  executeOrThrow(game, { type: 'buyOffice' });
  for (const modelId of [
    'courier',
    'courier',
    'lighter',
    'freighter',
    'freighter',
    'bulk-hauler',
  ]) {
    const ship = buyShip(game, modelId);
    const pilot = hirePilot(game);
    pilot.xp = 9_000;
    for (let rank = 0; rank < 4; rank++)
      executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'long-haul' });
    for (const skillId of ['heavy-cargo', 'expensive-cargo', 'dangerous-cargo'])
      executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId });
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'independent' });
    if (ship.id % 2)
      executeOrThrow(game, {
        type: 'setRefuelPolicy',
        shipIds: [ship.id],
        policy: { kind: 'arrival' },
      });
  }
  executeOrThrow(game, { type: 'refit', shipId: state.ships[1].id, part: 'engines' });
  takeEntries(game);
  return game;
}

export function clearBoards(game: Game): void {
  for (const port of Object.values(game.state.ports)) port.contracts = [];
}

/**
 * Adds a contract to a board. The default is 10 t of mail from Earth to the Moon, past first look.
 */
export function addContract(game: Game, fields: Partial<Contract> = {}): Contract {
  const { originId = 'earth' } = fields;
  const board = game.state.ports[originId];
  const slot = fields.slot ?? board.nextSlot++;
  const contract = {
    id: `${originId}:${Math.floor(game.state.nowMs / HOUR_MS)}:${slot}`,
    slot,
    originId,
    destinationId: 'moon',
    goodId: 'mail',
    classId: 'standard',
    tier: 0,
    massT: 10,
    payout: 1_000,
    longHaul: 0,
    postedMs: game.state.nowMs - HOUR_MS,
    firstContact: false,
    priority: null,
    ...fields,
  };
  board.contracts.push(contract);
  return contract;
}

export function createDispatch(ship: Ship, ...load: Contract[]) {
  return {
    type: 'dispatch',
    shipId: ship.id,
    pilotId: ship.pilotId,
    contractIds: load.map(({ id }) => id),
  } as const;
}

export function createDeadhead(ship: Ship, toId: string) {
  return { type: 'deadhead', shipId: ship.id, pilotId: ship.pilotId, toId } as const;
}

export function advanceBy(game: Game, durationMs: number): void {
  advance(game, game.state.nowMs + durationMs);
}

export function advanceToArrival(game: Game, ship: Ship): void {
  const { id } = ship.trip;
  while (ship.trip?.id === id) advance(game, ship.trip.arrivalMs);
}

export function flyLoad(game: Game, ship: Ship, ...load: Contract[]) {
  const quote = executeOrThrow(game, createDispatch(ship, ...load));
  advanceToArrival(game, ship);
  return quote;
}

export function listEntries<Kind extends Entry['kind']>(game: Game, kind: Kind) {
  return game.entries.filter((entry) => entry.kind === kind) as EntryOf<Kind>[];
}

export function serializeGame(game: Game): string {
  return JSON.stringify(toSave(game.rules, game.state, game.entries));
}

/** Exports `game` with its logbook, and parses it again. */
export function reloadGame(game: Game, rules = game.rules): Game {
  const opened = parseSave(rules, serializeGame(game));
  if (!opened.ok) throw new Error(JSON.stringify(opened.problem));
  return { ...openGame(rules, opened.save.state), entries: opened.save.logbook };
}
