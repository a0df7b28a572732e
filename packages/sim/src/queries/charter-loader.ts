import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Charter, Ship } from '../model/state.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { getLoadingPortId, getReadyAtMs } from './ready-state.ts';

/** A ship that can load a charter by hand, or else the first ship's refusal. Neither if no ship is there. */
export interface CharterLoader {
  ship?: Ship;
  refusal?: Refusal | undefined;
}

/** Among the crewed ships at or bound for the charter's origin: Manual ones first, then the soonest ready. */
export function findCharterLoader(game: Game, charter: Charter): CharterLoader {
  const crews = game.state.ships
    .flatMap((ship) => {
      const pilot = findPilot(game, ship.pilotId);
      if (!pilot || getLoadingPortId(ship) !== charter.originId) return [];
      const leg = quoteLeg(game, { ...ship, portId: charter.originId }, charter.destinationId);
      const refusal = checkCharterCrew(game, ship, pilot, charter, leg);
      return {
        ship,
        refusal,
        isManual: pilot.mode === 'manual',
        readyMs: getReadyAtMs(game, ship),
      };
    })
    .sort((a, b) => Number(b.isManual) - Number(a.isManual) || a.readyMs - b.readyMs);
  const able = crews.find(({ refusal }) => !refusal);
  return able ? { ship: able.ship } : { refusal: crews[0]?.refusal };
}
