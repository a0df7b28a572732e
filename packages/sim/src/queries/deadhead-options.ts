import { plan } from '../commands/execute.ts';
import type { CommandResult, QuoteOf } from '../commands/execute.ts';
import type { Game } from '../model/game.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Ship } from '../model/state.ts';
import { listHqs } from '../rules/company/hqs.ts';
import { canReach } from '../rules/fleet/reach.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import type { Leg } from '../rules/trips/leg.ts';
import { getDeadheadOutlook } from './deadhead-outlook.ts';
import type { DeadheadOutlook } from './deadhead-outlook.ts';
import type { Wait } from './forecast-timeline.ts';

export interface DeadheadOption {
  readonly leg: Leg;
  /** Planned with emergency fuel allowed. */
  readonly result: CommandResult<'deadhead'>;
  /** Undefined if the deadhead is refused. */
  readonly outlook: DeadheadOutlook | undefined;
}

/** Plans a deadhead of `ship` with its own pilot, with emergency fuel allowed. */
function planShipDeadhead(game: Game, ship: Ship, toId: string): CommandResult<'deadhead'> {
  const { id: shipId, pilotId } = ship;
  if (pilotId === null) return { ok: false, refusal: { code: 'no-crew', shipId } };
  return plan(game, { type: 'deadhead', shipId, pilotId, toId, emergencyFuel: true });
}

/** One option for each other HQ, shortest flight first. */
export function listDeadheadOptions(game: Game, ship: Ship): DeadheadOption[] {
  return listHqs(game)
    .filter(({ id }) => id !== ship.portId)
    .map(({ id }) => {
      const result = planShipDeadhead(game, ship, id);
      const outlook = result.ok ? getDeadheadOutlook(game, ship, result.quote) : undefined;
      return { leg: quoteLeg(game, ship, id), result, outlook };
    })
    .sort(
      (a, b) => Number(b.result.ok) - Number(a.result.ok) || a.leg.durationMs - b.leg.durationMs,
    );
}

/**
 * The quote to `toId`, which defaults to the first option whose board repays the fuel. If that one is
 * missing or refused, returns the first accepted quote.
 */
export function selectDeadheadQuote(
  options: readonly DeadheadOption[],
  toId = options.find(({ outlook }) => outlook?.pays)?.leg.to.id,
): QuoteOf<'deadhead'> | undefined {
  const quotes = options.flatMap(({ result }) => (result.ok ? result.quote : []));
  return quotes.find(({ leg }) => leg.to.id === toId) ?? quotes[0];
}

/**
 * True if a deadhead is possible now and could end `wait`. A ship on a crowded board that reaches only
 * one other HQ already shuttles there, so moving it finds no new work.
 */
export function canDeadheadEndWait(game: Game, ship: Ship, { cause, portId }: Wait): boolean {
  const { rules, state } = game;
  const hqs = listHqs(game);
  const spec = getShipSpec(rules, ship);
  const reachableCount = hqs.filter((hq) => canReach(game, spec, portId, hq, state.nowMs)).length;
  return (
    reachableCount > (cause === 'crowded' ? 1 : 0) &&
    hqs.some(({ id }) => planShipDeadhead(game, ship, id).ok)
  );
}
