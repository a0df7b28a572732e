import type { CommandOf, Game, QuoteOf, Ship } from '@deadhead/sim';
import { toDispatchCargo } from '@deadhead/sim/queries';

/** A dispatch that is refused if it pays less than `quote`, or borrows when `quote` does not. */
export function createLaunchCommand(
  game: Game,
  ship: Ship,
  pilotId: number,
  ids: string[],
  quote: QuoteOf<'dispatch'> | undefined,
): CommandOf<'dispatch'> {
  return {
    type: 'dispatch',
    shipId: ship.id,
    pilotId,
    ...toDispatchCargo(game, ship, ids),
    emergencyFuel: !!quote?.borrowed,
    quotedPayout: quote?.payout,
  };
}
