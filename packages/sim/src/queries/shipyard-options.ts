import type { ShipModel } from '@deadhead/content';
import { findShip, getAvatar } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { listUnlockedModels } from '../rules/company/access.ts';
import { getShipPrice, isSoldAt } from '../rules/fleet/shipyard.ts';
import { assertDefined } from '../utilities/assert.ts';

/** The model to preselect at `portId`: the last affordable one sold there, or else the first. */
export function getDefaultModel(game: Game, portId: string): ShipModel {
  const models = listUnlockedModels(game);
  const soldModels = models.filter(({ id }) => isSoldAt(game, id, portId));
  const affordable = soldModels.findLast(
    (model) => getShipPrice(game, model) <= game.state.credits,
  );
  return assertDefined(affordable ?? soldModels[0] ?? models[0], 'ships[0]');
}

/** The ship to compare `modelId` with: the avatar's, unless it is of that model. */
export function findBaselineShip(game: Game, modelId: string): Ship | undefined {
  const ship = findShip(game, getAvatar(game).shipId);
  return ship?.modelId === modelId ? undefined : ship;
}
