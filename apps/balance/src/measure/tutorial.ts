import { advance, assertDefined, execute } from '@deadhead/sim';
import { findLoanedShip, getCounter, getPortState, quoteStarter } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { answerCalls } from '../bots/calls.ts';
import { runBotLoop } from '../bots/check-in.ts';
import { claimGoals } from '../bots/company.ts';
import { trainPilots } from '../bots/training.ts';

const MAX_DELIVERIES = 200;

/**
 * Counts deliveries in the loaned ship until a ship and bay are affordable. Returns null at
 * `MAX_DELIVERIES`.
 */
export function countDeliveriesWithoutLoan(
  game: Game,
  strategy: 'heaviest' | 'any',
): number | null {
  const loaner = assertDefined(findLoanedShip(game), 'loaner');
  const { shipPrice, bayPrice } = quoteStarter(game);
  while (game.state.credits < shipPrice + bayPrice) {
    const { contracts } = getPortState(game, loaner.portId);
    const [job] =
      strategy === 'any' ? contracts : contracts.toSorted((a, b) => b.payout - a.payout);
    if (getCounter(game, 'deliveries') >= MAX_DELIVERIES) return null;
    if (job)
      execute(game, { type: 'dispatch', shipId: loaner.id, pilotId: 0, contractIds: [job.id] });
    else advance(game, game.state.boardsUntilMs);
    while (loaner.trip) {
      runBotLoop(game, loaner.trip.arrivalMs, () => {
        answerCalls(game);
        execute(game, { type: 'scoop' });
      });
    }
    trainPilots(game);
    claimGoals(game);
  }
  return getCounter(game, 'deliveries');
}
