import type { ShipModel } from '@deadhead/content';
import {
  findLoanedShip,
  findPilot,
  findShip,
  getAvatar,
  getOwnedShips,
  getPortState,
} from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Pilot, Ship } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { checkModelUnlocked } from '../rules/company/access.ts';
import { checkHq, countBays, listHqs } from '../rules/company/hqs.ts';
import { openBoard } from '../rules/contracts/board.ts';
import { postForNewModel } from '../rules/contracts/new-ability-jobs.ts';
import { checkShipIdle } from '../rules/fleet/availability.ts';
import {
  checkShipyardAccess,
  createShip,
  getResaleValue,
  getShipPrice,
  isSoldAt,
} from '../rules/fleet/shipyard.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { assignPilot, findSparePilot } from '../rules/pilots/roster.ts';
import { createRng, pickRandom } from '../utilities/random.ts';
import { acceptCommand, acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

function pickShipName({ rules, state }: Game): string {
  const all = rules.content.names.ships;
  const unused = all.filter((name) => !state.ships.some((ship) => ship.name === name));
  return pickRandom(
    createRng(state.seed, `ship:${state.nextShipId}`),
    unused.length > 0 ? unused : all,
  );
}

function returnLoanedShip(game: Game): void {
  game.state.ships.shift();
  getAvatar(game).shipId = null;
  for (const { id } of game.rules.content.ports) getPortState(game, id).contracts = [];
}

/** Charges for a new ship and assigns it to `crew`, which defaults to the first unassigned pilot. */
export function addShip(game: Game, model: ShipModel, portId: string, crew?: Pilot | null): Ship {
  const { state } = game;
  const price = getShipPrice(game, model);
  const isFirst = findLoanedShip(game) !== undefined;
  if (isFirst) returnLoanedShip(game);
  const ship = createShip(game, model.id, pickShipName(game), portId);
  ship.invested = price;
  appendLogbookEntry(game, {
    kind: 'ship',
    credits: -price,
    shipId: ship.id,
    name: ship.name,
    modelId: model.id,
    portId,
  });

  const pilot = crew === undefined ? findSparePilot(game) : crew;
  if (pilot) assignPilot(pilot, ship);
  if (isFirst) for (const hq of listHqs(game)) openBoard(game, hq.id);
  if (!state.everOwnedModelIds.includes(model.id)) {
    state.everOwnedModelIds.push(model.id);
    postForNewModel(game, ship);
  }
  return ship;
}

export function planBuyShip(
  game: Game,
  { portId, modelId }: { portId: string; modelId: string },
): CommandPlan<Priced> {
  const model = game.rules.models.get(modelId);
  if (!model) return rejectUnknownId(modelId);
  const loaner = findLoanedShip(game);
  const refusal =
    checkHq(game, portId) ?? checkModelUnlocked(game, model) ?? (loaner && checkShipIdle(loaner));
  if (refusal) return rejectCommand(refusal);
  if (!isSoldAt(game, modelId, portId))
    return rejectCommand({ code: 'not-sold-here', modelId, portId });
  const bays = countBays(game);
  if (getOwnedShips(game).length >= bays) return rejectCommand({ code: 'bays-full', bays });
  return acceptIfAffordable(game.state.credits, { price: getShipPrice(game, model) }, () => {
    addShip(game, model, portId);
  });
}

/** Removes `ship` from the fleet and credits her resale value. */
export function removeShip(game: Game, ship: Ship): void {
  const { rules, state } = game;
  const pilot = findPilot(game, ship.pilotId);
  if (pilot) pilot.shipId = null;
  state.ships.splice(state.ships.indexOf(ship), 1);
  const { id: shipId, name, modelId, portId } = ship;
  const credits = getResaleValue(rules, ship);
  appendLogbookEntry(game, { kind: 'sale', credits, shipId, name, modelId, portId });
}

export function planSellShip(game: Game, { shipId }: { shipId: number }): CommandPlan<Priced> {
  const { state } = game;
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  const refusal = checkShipyardAccess(game, ship);
  if (refusal) return rejectCommand(refusal);
  if (state.ships.length === 1) return rejectCommand({ code: 'last-ship', shipId });
  return acceptCommand({ price: 0 - getResaleValue(game.rules, ship) }, () =>
    removeShip(game, ship),
  );
}
