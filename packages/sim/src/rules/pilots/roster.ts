import type { Port } from '@deadhead/content';
import type { Game } from '../../model/game.ts';
import type { Orders, Pilot, Ship } from '../../model/state.ts';
import type { Priced } from '../../model/transaction.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { createRng, pickRandom } from '../../utilities/random.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';
import { getXpForLevel } from './experience.ts';
import { getRecruitPortraitSeed, getRecruitSeed, releasePortraits } from './portraits.ts';

export interface Recruit extends Priced {
  name: string;
  level: number;
  portraitSeed: number;
  traitIds?: readonly string[];
}

export function createPilot(
  { rules, state }: Game,
  recruit: Omit<Recruit, 'price'>,
  portId: string,
): Pilot {
  const pilot: Pilot = {
    id: state.nextPilotId++,
    name: recruit.name,
    avatar: false,
    portraitSeed: recruit.portraitSeed,
    shipId: null,
    portId,
    xp: Math.ceil(assertDefined(getXpForLevel(rules, recruit.level), 'level', recruit.level)),
    skills: {},
    traitIds: [...(recruit.traitIds ?? [])],
    specialityIds: [],
    record: { sinceMs: state.nowMs, deliveries: 0, massT: 0, flownMs: 0, profit: 0 },
    dutyMs: 0,
    idleSinceMs: state.nowMs,
    restUntilMs: null,
    mode: 'manual',
    orders: createDefaultOrders(portId),
    decideAtMs: null,
    emptyPeriods: 0,
    lastEmptyPeriod: 0,
    line: null,
  };
  state.pilots.push(pilot);
  return pilot;
}

export function assignPilot(pilot: Pilot, ship: Ship): void {
  ship.pilotId = pilot.id;
  pilot.shipId = ship.id;
  pilot.portId = ship.portId;
  pilot.emptyPeriods = 0;
}

/** The ship that a pilot hired at `portId` is given: an uncrewed one, preferably at that port. */
export function findUncrewedShip({ state }: Game, portId: string): Ship | undefined {
  const uncrewed = state.ships.filter((ship) => ship.pilotId === null);
  return uncrewed.find((ship) => ship.portId === portId) ?? uncrewed[0];
}

export function hirePilot(game: Game, recruit: Recruit, portId: string): void {
  const pilot = createPilot(game, recruit, portId);
  releasePortraits(game.state);
  appendLogbookEntry(game, {
    kind: 'hire',
    credits: 0 - recruit.price,
    pilotId: pilot.id,
    name: pilot.name,
    portId,
  });
  const ship = findUncrewedShip(game, portId);
  if (ship) assignPilot(pilot, ship);
}

/** The agency's pilot at `port`, who has no traits and is always available. */
export function getRecruit(game: Game, port: Port): Recruit {
  const { rules, state } = game;
  const { given, family } = rules.content.names;
  const portraitSeed = getRecruitPortraitSeed(game, port);
  const rng = createRng(getRecruitSeed(state, port), 'name');
  const unused = given.filter(
    (name) => !state.pilots.some((pilot) => pilot.name.startsWith(`${name} `)),
  );
  const name = `${pickRandom(rng, unused.length > 0 ? unused : given)} ${pickRandom(rng, family)}`;
  return { name, portraitSeed, level: port.hireLevel, price: port.hirePrice };
}

export function createDefaultOrders(homeId: string): Orders {
  return { destinationIds: null, classIds: null, takePriority: true, minProfit: 0, homeId };
}

/** The pilot that a new ship is given: the first who has no ship and is not resting. */
export function findSparePilot({ state }: Game): Pilot | undefined {
  return state.pilots.find((pilot) => pilot.shipId === null && pilot.restUntilMs === null);
}
