import { execute } from '@deadhead/sim';
import {
  doesAlwaysRing,
  getTripProfit,
  isCallAnswered,
  isHop,
  listOpenCalls,
  listStakes,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Effect, OpenCall, Stakes } from '@deadhead/sim/queries';

/** Discounts delays on hops, where income is limited by the supply of jobs and not by time. */
const HOP_TIME_WEIGHT = 0.5;

/** Expected value of a choice in credits, computed from the stakes shown to the player. */
function getExpectedValue(
  game: Game,
  { ship, trip }: OpenCall,
  { successPct, success, failure }: Stakes,
): number {
  const timeWeight = isHop(game.rules, trip.distanceKm) ? HOP_TIME_WEIGHT : 1;
  const profit = Math.max(0, getTripProfit(game, ship, trip));
  const profitPerMs = (timeWeight * profit) / (trip.arrivalMs - trip.departureMs);
  const getEffectValue = (effect: Effect): number =>
    effect.pay - effect.fuelCost - effect.delayMs * profitPerMs;
  return (
    (getEffectValue(success) * successPct +
      getEffectValue(failure ?? success) * (100 - successPct)) /
    100
  );
}

/**
 * Answers each open call by expected value. A certain answer becomes a standing one at once, and a
 * gamble only when the call comes a second time.
 */
export function answerCalls(game: Game): void {
  for (const openCall of listOpenCalls(game)) {
    const { call, trip } = openCall;
    const [best] = listStakes(game, openCall).sort(
      (a, b) => getExpectedValue(game, openCall, b) - getExpectedValue(game, openCall, a),
    );
    if (!best) continue;
    const choiceId = best.choice.id;
    const isSettled = best.successPct === 100 || isCallAnswered(game, call.id);
    execute(game, { type: 'answerCall', tripId: trip.id, choiceId });
    if (isSettled && game.state.officeLevel > 0 && !doesAlwaysRing(game.rules, call))
      execute(game, { type: 'setStandingAnswer', callId: call.id, choiceId });
  }
}
