import { advance, assertDefined, copyGame } from '@deadhead/sim';
import { countBays, findCheapestBayPort, getShipCost, runForecast } from '@deadhead/sim/queries';
import type { Game, Rules } from '@deadhead/sim';
import { createCompany, getVisit, VISITS_PER_DAY } from '../bots/check-in.ts';
import { playFollower } from '../bots/follower.ts';
import { executeOrThrow } from '../execute-or-throw.ts';

const MAX_VISITS = 5 * VISITS_PER_DAY;

/** A goal's purchase price, and copies of the game at three points of the purchase. */
export interface Purchase {
  goalId: string;
  price: number;
  before: Game;
  /** After the purchase, before any pilot is hired or made Independent. */
  unstaffed: Game;
  /** After hiring a pilot for any ship without one and making every hired pilot Independent. */
  staffed: Game;
}

export function getForecastProfit(game: Game): number {
  const steps = runForecast(game, { type: 'backToWork' });
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value.profit;
  }
}

export function getForecastGain(before: Game, after: Game): number {
  return getForecastProfit(after) - getForecastProfit(before);
}

function buyShip(game: Game, portId: string, modelId: string): void {
  if (game.state.ships.length >= countBays(game))
    executeOrThrow(game, {
      type: 'leaseBay',
      portId: assertDefined(findCheapestBayPort(game), 'free bay').id,
    });
  executeOrThrow(game, { type: 'buyShip', portId, modelId });
}

function activatePilots(game: Game, portId: string): void {
  const { ships, pilots } = game.state;
  if (ships.length > pilots.length) executeOrThrow(game, { type: 'hire', portId });
  const pilotIds = pilots.filter(({ avatar }) => !avatar).map(({ id }) => id);
  executeOrThrow(game, { type: 'setMode', pilotIds, mode: 'independent' });
}

/**
 * Runs the Follower bot on the Check-in visit schedule, buying the Office, a Lighter and a
 * Freighter as each becomes affordable.
 */
export function playPurchases(rules: Rules, seed: number, startMs: number): Purchase[] {
  const game = createCompany(rules, seed, startMs);
  const { state } = game;
  const { id: portId, hirePrice } = assertDefined(
    rules.ports.get(rules.tuning.company.startPortId),
    'port',
  );
  let visitIndex = 0;

  function playUntil(isReady: () => boolean): void {
    for (; visitIndex < MAX_VISITS; visitIndex++) {
      const { fromMs, untilMs } = getVisit(seed, visitIndex);
      advance(game, Math.max(state.nowMs, startMs + fromMs));
      while (!isReady() && state.nowMs < startMs + untilMs)
        playFollower(game, state.nowMs + 1, () => undefined);
      if (isReady()) return;
    }
    throw new Error('Follower cannot afford its next goal with this content');
  }

  function recordPurchase(goalId: string, alreadyPaid: number, buy?: () => void): Purchase {
    const { credits } = state;
    const before = copyGame(game);
    buy?.();
    const unstaffed = copyGame(game);
    activatePilots(game, portId);
    const price = alreadyPaid + credits - state.credits;
    return { goalId, price, before, unstaffed, staffed: copyGame(game) };
  }

  playUntil(() => state.officeLevel > 0);
  const office = recordPurchase(
    'office',
    assertDefined(rules.tuning.independents.office[0], 'Office').price,
  );
  const ships = ['lighter', 'freighter'].map((modelId) => {
    // Independent pilots need credits above `spendingFloor` to buy fuel.
    const reserve = hirePrice + 2 * state.spendingFloor;
    playUntil(() => state.credits >= getShipCost(game, modelId) + reserve);
    return recordPurchase(modelId, 0, () => buyShip(game, portId, modelId));
  });
  return [office, ...ships];
}
