import type { Stage } from '../../apps/balance/src/stages.ts';
import { loadStageSave } from '../../apps/balance/test/stage-cache.ts';
import * as sim from '../../packages/sim/src/index.ts';
import * as queries from '../../packages/sim/src/queries/index.ts';
import { makeSave, executeOrThrow, rules, START_MS } from './game.ts';

/** A company that the Check-in bot has played to a stage. */
export const getStageSave = (name: Stage) => loadStageSave(name, 1, START_MS);

export const toGame = (save: sim.Save) => sim.openGame(rules, structuredClone(save.state));

export function playFromSave(save: sim.Save, play: (game: sim.Game) => void) {
  const game = toGame(save);
  play(game);
  const logbook = [...save.logbook, ...game.entries].slice(-rules.tuning.company.logbookEntries);
  return sim.toSave(rules, game.state, logbook);
}

/** Launches a ship with the load that the dock would pack for it, and gives its trip. */
export function launchShip(game: sim.Game, ship: sim.Ship) {
  const contractIds = queries.findSuggestedLoad(game, ship)!.ids;
  const { id: shipId, pilotId } = ship;
  executeOrThrow(game, {
    type: 'dispatch',
    shipId,
    pilotId: pilotId!,
    contractIds,
    emergencyFuel: true,
  });
  return ship.trip!;
}

/** Runs the rules, one event at a time, until something holds. */
export function runUntil(game: sim.Game, holds: (game: sim.Game) => unknown) {
  const limitMs = game.state.nowMs + 7 * sim.DAY_MS;
  while (!holds(game)) {
    if (game.state.nowMs > limitMs) throw new Error(`A week passed without ${String(holds)}`);
    sim.advance(game, sim.getNextEventMs(game));
  }
  return game;
}

export const hasLanded = ({ state }: sim.Game) => state.ships.every(({ trip }) => !trip);

/** The loaner's runs are flown and the loan is taken. */
export function createFirstCourierSave() {
  return makeSave((game) => {
    for (let run = 0; run < rules.tuning.loan.afterRuns; run++) {
      launchShip(game, game.state.ships[0]!);
      runUntil(game, hasLanded);
    }
    executeOrThrow(game, { type: 'takeLoan' });
  });
}

export const hasShipToLoad = (game: sim.Game) => queries.listShipsToLoad(game).length > 0;

/** A stage, at its first moment with a hand-flown ship idle, a job for her, and `isReady` true. */
export const createLaunchReadySave = (
  name: Stage,
  isReady: (game: sim.Game) => unknown = () => true,
) =>
  playFromSave(getStageSave(name), (game) =>
    runUntil(game, () => {
      // A ship at a port with no board would wait for ever.
      for (const { kind, ship } of queries.listShipNeeds(game))
        if (kind === 'lease') executeOrThrow(game, { type: 'leaseBay', portId: ship.portId });
      return hasShipToLoad(game) && isReady(game);
    }),
  );
