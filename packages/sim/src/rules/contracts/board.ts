import type { ShipSpec } from '../../model/content-index.ts';
import { findLoanedShip, findPilot, getPortState, getPortTerms } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { getShipSpec } from '../../model/ship-spec.ts';
import type { Pilot } from '../../model/state.ts';
import { createRng, pickRandom } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { getPercentage } from '../../utilities/units.ts';
import { canPilotWork, canShipWork, getMaxMassT, listLanes } from './lanes.ts';
import type { Lane } from './lanes.ts';
import { drawJob, drawLane, drawTier, postJob } from './post.ts';
import { getPeriod } from './tariff.ts';
import { postTutorialBoards } from './tutorial.ts';

/** What every board of one period reads of a ship. */
interface FleetShip {
  readonly spec: ShipSpec;
  /** The same for ships that share `spec`. */
  readonly specIndex: number;
  /** The index in `content.ships`. */
  readonly modelIndex: number;
  readonly crew: Pilot | undefined;
}

interface Fleet {
  readonly ships: readonly FleetShip[];
  readonly specs: readonly ShipSpec[];
}

/** Some of one board's lanes, and the ships that can work at least one of them. */
interface LaneGroup {
  readonly lanes: readonly Lane[];
  readonly ships: FleetShip[];
  /** Lazy cache of the lanes that a spec can work, by `specIndex`. */
  readonly lanesBySpec: (readonly Lane[] | undefined)[];
}

const PILOT_SAMPLE_COUNT = 4;

export function filterIfAny<T>(items: T[], predicate: (item: T) => boolean): T[] {
  const matches = items.filter(predicate);
  return matches.length > 0 ? matches : items;
}

function summarizeFleet(game: Game): Fleet {
  const { rules, state } = game;
  const specs: ShipSpec[] = [];
  const ships = state.ships.map((ship) => {
    const spec = getShipSpec(rules, ship);
    if (!specs.includes(spec)) specs.push(spec);
    return {
      spec,
      specIndex: specs.indexOf(spec),
      modelIndex: rules.content.ships.indexOf(spec.model),
      crew: findPilot(game, ship.pilotId),
    };
  });
  return { ships, specs };
}

function createLaneGroup({ rules }: Game, fleet: Fleet, lanes: readonly Lane[]): LaneGroup {
  if (lanes.length === 0) return { lanes, ships: [], lanesBySpec: [] };
  const isCapable = fleet.specs.map((spec) => lanes.some((lane) => canShipWork(rules, spec, lane)));
  const ships = fleet.ships.filter(({ specIndex }) => isCapable[specIndex]);
  return { lanes, ships, lanesBySpec: fleet.specs.map(() => undefined) };
}

/** In the order of `content.ships`. */
function groupByModel({ rules }: Game, ships: readonly FleetShip[]): FleetShip[][] {
  const groups = rules.content.ships.map((): FleetShip[] => []);
  for (const ship of ships) groups[ship.modelIndex]?.push(ship);
  return groups.filter((group) => group.length > 0);
}

function isTrained({ skills }: Pilot): boolean {
  for (const skillId in skills) if (skills[skillId]) return true;
  return false;
}

/**
 * Draws uniformly among pilots who can work a lane, preferring trained ones so that a new hire does
 * not lower the board's tiers. Rejection sampling avoids a scan of a large roster.
 */
export function drawPilot({ rules, state }: Game, rng: Rng, lanes: readonly Lane[]): Pilot {
  const isAble = (pilot: Pilot): boolean => lanes.some((lane) => canPilotWork(rules, pilot, lane));
  for (let attempt = 0; attempt < PILOT_SAMPLE_COUNT; attempt++) {
    const pilot = pickRandom(rng, state.pilots);
    if (isTrained(pilot) && isAble(pilot)) return pilot;
  }
  return pickRandom(rng, filterIfAny(state.pilots.filter(isAble), isTrained));
}

/** The lanes from a port that at least one pilot is qualified for. */
export function listCrewedLanes(game: Game, portId: string, atMs: number): Lane[] {
  return listLanes(game, portId, atMs).filter((lane) =>
    game.state.pilots.some((pilot) => canPilotWork(game.rules, pilot, lane)),
  );
}

function countSlots(game: Game, portId: string): number {
  const laterBays = Math.max(0, getPortState(game, portId).bays - 1);
  return game.rules.tuning.contracts.slots + laterBays + getPortTerms(game, portId).extraSlots;
}

function postBoard(game: Game, fleet: Fleet, portId: string, postedMs: number): void {
  const { rules, state } = game;
  const rng = createRng(state.seed, `board:${portId}:${getPeriod(rules, postedMs)}`);

  function postFor(group: LaneGroup, { spec, specIndex, crew }: FleetShip, isExtra = false): void {
    const forShip = (group.lanesBySpec[specIndex] ??= group.lanes.filter((lane) =>
      canShipWork(rules, spec, lane),
    ));
    const pilot =
      isExtra && crew && forShip.some((lane) => canPilotWork(rules, crew, lane))
        ? crew
        : drawPilot(game, rng, forShip);
    const lane = drawLane(
      rng,
      forShip.filter((each) => canPilotWork(rules, pilot, each)),
    );
    // `minMassT` is half the capacity, which excludes smaller ships.
    const minMassT = isExtra && crew ? Math.ceil(getMaxMassT(spec, lane) / 2) : 0;
    const tier = drawTier(rng, pilot, lane);
    postJob(game, rng, drawJob(game, rng, spec, lane, tier, minMassT), postedMs);
  }

  function fillSlots(slots: number, group: LaneGroup): void {
    if (group.ships.length === 0) return;
    // Each model gets one slot and the rest are drawn per ship, so one small ship does not lower
    // the board's pay. Uncrewed ships get no slots while any ship has a pilot.
    const crewed = filterIfAny(group.ships, ({ crew }) => !!crew);
    const models = groupByModel(game, crewed);
    for (let slot = 0; slot < slots; slot++) {
      const ofModel = slots >= models.length ? models[slot] : undefined;
      postFor(group, pickRandom(rng, ofModel ?? crewed));
    }
  }

  const lanes = listCrewedLanes(game, portId, postedMs);
  const known = lanes.filter((lane) => !lane.firstContact);
  const unknown = lanes.filter((lane) => lane.firstContact);
  const regulars = createLaneGroup(game, fleet, known);
  const explorers = createLaneGroup(game, fleet, unknown);
  const slots = countSlots(game, portId);
  const share = Math.max(1, getPercentage(slots, rules.tuning.contracts.firstContactPct));
  const firstContacts =
    explorers.ships.length === 0 ? 0 : regulars.ships.length === 0 ? slots : share;
  fillSlots(firstContacts, explorers);
  fillSlots(slots - firstContacts, regulars);

  // Job supply limits a fleet's profit, so a model with `extraJobs` adds slots.
  for (const ships of groupByModel(game, regulars.ships)) {
    for (let job = 0; job < (ships[0]?.spec.model.extraJobs ?? 0); job++) {
      postFor(regulars, pickRandom(rng, ships), true);
    }
  }
}

/** A new HQ posts at once. */
export function openBoard(game: Game, portId: string): void {
  postBoard(game, summarizeFleet(game), portId, game.state.nowMs);
}

/** Replaces every board with that of the period holding `withinMs`. */
export function postBoards(game: Game, withinMs: number): void {
  const { rules, state } = game;
  const postedMs = getPeriod(rules, withinMs) * rules.periodMs;
  const isTutorial = findLoanedShip(game) !== undefined;
  const fleet = summarizeFleet(game);
  state.boardsUntilMs = postedMs + rules.periodMs;
  for (const { id } of rules.content.ports) {
    const board = getPortState(game, id);
    board.contracts = [];
    board.nextSlot = 0;
    if (board.bays > 0 && !isTutorial) postBoard(game, fleet, id, postedMs);
  }
  if (isTutorial) postTutorialBoards(game, postedMs);
}
