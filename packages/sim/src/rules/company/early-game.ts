import { getCounter, findLoanedShip } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';

/** True from the first owned ship until `tuning.young.untilDeliveries` deliveries. */
export function isEarlyGame(game: Game): boolean {
  return (
    !findLoanedShip(game) &&
    getCounter(game, 'deliveries') < game.rules.tuning.young.untilDeliveries
  );
}
