import { openGame, type Rules, type State } from '@deadhead/sim';
import { createAwayTracker } from '../engine/away.ts';
import { catchUp } from '../engine/catch-up.ts';
import { cloneWithSharing } from '../engine/structural-sharing.ts';

/** Whether the two states are equal once the earlier one has caught up with the later one. */
export async function isSameCompanyState(rules: Rules, a: State, b: State): Promise<boolean> {
  const [earlier, later] = a.nowMs <= b.nowMs ? [a, b] : [b, a];
  const game = openGame(rules, structuredClone(earlier));
  await catchUp(game, later.nowMs, createAwayTracker(earlier), () => undefined);
  // The clock offset belongs to the device.
  return cloneWithSharing(later, { ...game.state, clockOffsetMs: later.clockOffsetMs }) === later;
}
