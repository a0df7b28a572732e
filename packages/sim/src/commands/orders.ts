import { findPilot, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refused } from '../model/refusal.ts';
import { ordersSchema } from '../model/state-schema.ts';
import type { Orders, Pilot } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function resolveHiredPilots(game: Game, pilotIds: readonly number[]): Pilot[] | Refused {
  const pilots: Pilot[] = [];
  for (const pilotId of pilotIds) {
    const pilot = findPilot(game, pilotId);
    if (!pilot) return rejectUnknownId(pilotId);
    if (pilot.avatar) return rejectCommand({ code: 'avatar' });
    pilots.push(pilot);
  }
  return pilots;
}

export function planSetMode(
  game: Game,
  { pilotIds, mode }: { pilotIds: readonly number[]; mode: Pilot['mode'] },
): CommandPlan<Priced> {
  const pilots = resolveHiredPilots(game, pilotIds);
  if (!Array.isArray(pilots)) return pilots;
  if (mode === 'independent' && game.state.officeLevel === 0)
    return rejectCommand({ code: 'no-office' });
  return acceptFree(() => {
    for (const pilot of pilots) pilot.mode = mode;
  });
}

export function planSetOrders(
  game: Game,
  { pilotIds, orders }: { pilotIds: readonly number[]; orders: Orders },
): CommandPlan<Priced> {
  const { ports, classes } = game.rules;
  const pilots = resolveHiredPilots(game, pilotIds);
  if (!Array.isArray(pilots)) return pilots;
  if (!ordersSchema.safeParse(orders).success) return rejectCommand({ code: 'bad-orders' });
  const unknownId =
    orders.destinationIds?.find((id) => !ports.has(id)) ??
    orders.classIds?.find((id) => !classes.has(id));
  if (unknownId !== undefined) return rejectUnknownId(unknownId);
  const isNewHome = pilots.some((pilot) => pilot.orders.homeId !== orders.homeId);
  const refusal = isNewHome ? checkHq(game, orders.homeId) : undefined;
  if (refusal) return rejectCommand(refusal);
  return acceptFree(() => {
    // Parsing makes a copy, so no two pilots share one set of orders.
    for (const pilot of pilots) pilot.orders = ordersSchema.parse(orders);
    incrementCounter(game, 'ordersGiven', pilots.length);
  });
}
