import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Actor } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { checkCrew, checkShipIdle } from '../rules/fleet/availability.ts';
import { checkRoute } from '../rules/trips/checks.ts';
import {
  createEmptyManifest,
  findOrderLineId,
  quoteLaunch,
  startTrip,
} from '../rules/trips/departure.ts';
import type { CrewOrder, LaunchQuote } from '../rules/trips/departure.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { acceptCommand, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planDeadhead(
  game: Game,
  order: CrewOrder & { toId: string },
  actor: Actor,
): CommandPlan<LaunchQuote> {
  const { shipId, pilotId, toId } = order;
  const ship = findShip(game, shipId);
  const pilot = findPilot(game, pilotId);
  if (!ship) return rejectUnknownId(shipId);
  if (!pilot) return rejectUnknownId(pilotId);
  if (ship.loaned) return rejectCommand({ code: 'loaner' });
  const readinessRefusal =
    checkShipIdle(ship) ??
    checkCrew(game, ship, pilot) ??
    (toId === ship.portId
      ? ({ code: 'already-there', portId: toId } as const)
      : checkHq(game, toId));
  if (readinessRefusal) return rejectCommand(readinessRefusal);
  const leg = quoteLeg(game, ship, toId);
  const fitRefusal = checkRoute(ship, leg);
  if (fitRefusal) return rejectCommand(fitRefusal);
  const quote = quoteLaunch(game, leg, order, actor);
  if ('refusal' in quote) return quote;
  const manifest = {
    ...createEmptyManifest('deadhead'),
    lineId: findOrderLineId(pilot, order, actor),
  };
  return acceptCommand(quote, () => startTrip(game, ship, pilot, quote, manifest, actor));
}
