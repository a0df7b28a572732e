import type { RefitPartId } from '@deadhead/content';
import { checkDelivery } from '../commands/replace-ship.ts';
import { findPilot, findShip, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { countBays, listHqs } from '../rules/company/hqs.ts';
import { consumeFuel } from '../rules/fleet/fuel.ts';
import { createShip } from '../rules/fleet/shipyard.ts';
import { assignPilot, createDefaultOrders } from '../rules/pilots/roster.ts';
import { assertDefined } from '../utilities/assert.ts';
import { findCheapestBayPort } from './port-prospects.ts';
import { applyOrderedRefits } from './queued-orders.ts';
import { getLoadingPortId } from './ready-state.ts';

export type Investment =
  | { kind: 'refit'; shipIds: readonly number[]; part: RefitPartId; level: number }
  | { kind: 'replace'; shipIds: readonly number[]; modelId: string }
  /** A `lineId` of null means default orders. */
  | { kind: 'buy'; modelId: string; portId: string; lineId: number | null };

/** The two companies to compare. Each function mutates a copy of the game, at no charge. */
export interface InvestmentScenario {
  /** The ships that differ between the two. */
  shipIds: ReadonlySet<number>;
  /** The number of times that the scenario repeats the investment. */
  multiple: number;
  applyBaseline: (copy: Game) => void;
  applyChange: (copy: Game) => void;
}

/** A purchase or replacement is repeated once for this many peers, so that it stays marginal. */
const PEERS_PER_REPETITION = 4;

function findIndependentPilot(game: Game, ship: Ship): Pilot | undefined {
  const pilot = findPilot(game, ship.pilotId);
  return pilot?.mode === 'independent' ? pilot : undefined;
}

function getLineId(pilot: Pilot | undefined): number | null | undefined {
  return pilot && (pilot.line?.lineId ?? null);
}

/** The Independent ships of `modelId` on `lineId`. */
function listPeers(game: Game, modelId: string, lineId: number | null | undefined): Ship[] {
  return game.state.ships.filter(
    (ship) => ship.modelId === modelId && getLineId(findIndependentPilot(game, ship)) === lineId,
  );
}

function getRepetitionCount(peerCount: number): number {
  return Math.max(1, Math.ceil(peerCount / PEERS_PER_REPETITION));
}

function updateShips(copy: Game, ships: readonly Ship[], update: (ship: Ship) => void): void {
  for (const { id } of ships) {
    const ship = assertDefined(findShip(copy, id), 'shipId', id);
    update(ship);
    consumeFuel(ship, Math.max(0, ship.fuelUnits - getShipSpec(copy.rules, ship).tank));
  }
}

/** The refit of a single ship is repeated on all her peers, which start from her level. */
function createRefitScenario(
  game: Game,
  ships: readonly [Ship, ...Ship[]],
  { part, level }: { part: RefitPartId; level: number },
): InvestmentScenario {
  const [first] = ships;
  const isSingle = ships.length === 1;
  const lineId = getLineId(findIndependentPilot(game, first));
  const changed = isSingle ? listPeers(game, first.modelId, lineId) : ships;
  const setLevel = (copy: Game, newLevel: number): void =>
    updateShips(copy, changed, (ship) => (ship.refits[part] = newLevel));
  return {
    shipIds: new Set(changed.map(({ id }) => id)),
    multiple: isSingle ? changed.length : 1,
    applyBaseline: (copy) => {
      if (isSingle) setLevel(copy, applyOrderedRefits(first).refits[part]);
    },
    applyChange: (copy) => setLevel(copy, level),
  };
}

/** Changes the model in place. A ship bound for a port that cannot deliver it moves to an HQ that can. */
function replaceModel(copy: Game, ship: Ship, modelId: string): void {
  const portId = [getLoadingPortId(ship), ...listHqs(copy).map(({ id }) => id)].find(
    (id) => !checkDelivery(copy, ship, modelId, id),
  );
  Object.assign(ship, getStockFitting(modelId));
  const pilot = findPilot(copy, ship.pilotId);
  if (!pilot || portId === undefined || portId === getLoadingPortId(ship)) return;
  ship.trip = null;
  ship.portId = pilot.portId = portId;
}

/** The replacement of a single ship is repeated on some of her peers that have the same refits. */
function createReplacementScenario(
  game: Game,
  ships: readonly [Ship, ...Ship[]],
  modelId: string,
): InvestmentScenario {
  const [first] = ships;
  const lineId = getLineId(findIndependentPilot(game, first));
  const spec = getShipSpec(game.rules, first);
  const twins = listPeers(game, first.modelId, lineId).filter(
    (ship) => ship.id !== first.id && getShipSpec(game.rules, ship) === spec,
  );
  const count = getRepetitionCount(Math.min(twins.length, listPeers(game, modelId, lineId).length));
  const changed = ships.length === 1 ? [first, ...twins].slice(0, count) : ships;
  return {
    shipIds: new Set(changed.map(({ id }) => id)),
    multiple: ships.length === 1 ? changed.length : 1,
    applyBaseline: () => undefined,
    applyChange: (copy) => updateShips(copy, changed, (ship) => replaceModel(copy, ship, modelId)),
  };
}

/** The Independent pilot with the median XP. */
function findTypicalPilot({ state }: Game): Pilot | undefined {
  const pilots = state.pilots.filter(({ mode }) => mode === 'independent');
  return pilots.sort((a, b) => a.xp - b.xp)[Math.floor(pilots.length / 2)];
}

function createPurchaseScenario(
  game: Game,
  { modelId, portId, lineId }: Investment & { kind: 'buy' },
): InvestmentScenario | undefined {
  const template = findTypicalPilot(game);
  if (!template) return undefined;
  const { ships, nextShipId } = game.state;
  const multiple = getRepetitionCount(listPeers(game, modelId, lineId).length);
  const bayPort = ships.length >= countBays(game) ? findCheapestBayPort(game) : undefined;
  const shipIds = new Set(Array.from({ length: multiple }, (_, index) => nextShipId + index));

  function addCrewedShip(copy: Game, typicalPilot: Pilot): void {
    const pilot: Pilot = {
      ...(JSON.parse(JSON.stringify(typicalPilot)) as Pilot),
      id: copy.state.nextPilotId++,
      dutyMs: 0,
      restUntilMs: null,
      decideAtMs: null,
      orders: createDefaultOrders(portId),
      line: lineId === null ? null : { lineId, stopIndex: 0, waitUntilMs: null },
    };
    copy.state.pilots.push(pilot);
    assignPilot(pilot, createShip(copy, modelId, modelId, portId));
    // Each bay adds a job to its port's board.
    if (bayPort) getPortState(copy, bayPort.id).bays++;
  }

  return {
    shipIds,
    multiple,
    applyBaseline: () => undefined,
    applyChange: (copy) => shipIds.forEach(() => addCrewedShip(copy, template)),
  };
}

/** Undefined if no Independent pilot would fly the ships, since only their work can be forecast. */
export function createInvestmentScenario(
  game: Game,
  investment: Investment,
): InvestmentScenario | undefined {
  if (investment.kind === 'buy') return createPurchaseScenario(game, investment);
  const [first, ...rest] = game.state.ships.filter(
    (ship) => investment.shipIds.includes(ship.id) && findIndependentPilot(game, ship),
  );
  if (!first) return undefined;
  return investment.kind === 'refit'
    ? createRefitScenario(game, [first, ...rest], investment)
    : createReplacementScenario(game, [first, ...rest], investment.modelId);
}

export function canAppraiseInvestment(game: Game, investment: Investment): boolean {
  return createInvestmentScenario(game, investment) !== undefined;
}
