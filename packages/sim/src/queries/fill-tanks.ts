import { execute } from '../commands/execute.ts';
import type { CommandOf } from '../commands/execute.ts';
import { copyGame } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getFillUnits, getTankRoom } from '../rules/fleet/fuel.ts';

export interface FillQuote {
  commands: CommandOf<'buyFuel'>[];
  price: number;
  /** The ships that `commands` leaves out, by reason. */
  flyingCount: number;
  fullCount: number;
  unaffordableCount: number;
}

/** The `buyFuel` commands that fill the tanks of `shipIds` in order, until credits run out. */
export function quoteFillTanks(game: Game, shipIds: readonly number[]): FillQuote {
  const trial = copyGame(game);
  const quote: FillQuote = {
    commands: [],
    price: 0,
    flyingCount: 0,
    fullCount: 0,
    unaffordableCount: 0,
  };
  for (const ship of trial.state.ships.filter(({ id }) => shipIds.includes(id))) {
    const command = { type: 'buyFuel', shipId: ship.id, units: getFillUnits(trial, ship) } as const;
    if (execute(trial, command).ok) quote.commands.push(command);
    else if (ship.trip) quote.flyingCount++;
    else if (ship.loaned || getTankRoom(trial, ship) === 0) quote.fullCount++;
    else quote.unaffordableCount++;
  }
  return { ...quote, price: game.state.credits - trial.state.credits };
}
