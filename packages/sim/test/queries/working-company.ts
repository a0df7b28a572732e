import { content } from '@deadhead/content';
import { advance, createRules, execute, foundCompany, plan } from '../../src/index.ts';
import { getPortState } from '../../src/queries/index.ts';
import type { Command, Game } from '../../src/index.ts';
import { appendLogbookEntry } from '../../src/rules/logbook/entries.ts';

export function executeOrThrow(game: Game, command: Command) {
  const result = execute(game, command);
  if (!result.ok) throw new Error(`${command.type}: ${JSON.stringify(result.refusal)}`);
}

/** Dispatches `pilotId` with the first eligible job. */
export function dispatchFirstJob(game: Game, pilotId = 0) {
  const ship = game.state.ships.find((each) => each.pilotId === pilotId)!;
  const command = getPortState(game, ship.portId)
    .contracts.map(({ id }) => ({
      type: 'dispatch' as const,
      shipId: ship.id,
      pilotId,
      contractIds: [id],
    }))
    .find((each) => plan(game, each).ok)!;
  executeOrThrow(game, command);
  return ship.trip!;
}

export function flyAndLand(game: Game, pilotId = 0) {
  const trip = dispatchFirstJob(game, pilotId);
  // A trip event can change `arrivalMs`.
  while (game.state.ships.some((ship) => ship.trip?.id === trip.id)) advance(game, trip.arrivalMs);
}

/** Gives a new company HQs at Earth and the Moon, an idle avatar, and pilot 1, Independent. */
export function setUpIndependentCrew(game: Game) {
  flyAndLand(game);
  flyAndLand(game);
  appendLogbookEntry(game, { kind: 'goal', credits: 1_000_000, goalId: content.goals[0]!.id });
  executeOrThrow(game, { type: 'takeLoan' });
  executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
  executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  executeOrThrow(game, { type: 'buyOffice' });
  executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'independent' });
}

export function createWorkingCompany() {
  const nowMs = Date.parse('2027-01-05T12:00:00Z');
  const game = foundCompany(createRules(content), {
    companyId: 'test',
    name: 'Test',
    seed: 7,
    nowMs,
  });
  setUpIndependentCrew(game);
  return game;
}
