import type { RadioCall } from '@deadhead/content';
import { minBy } from 'es-toolkit';
import type { Game } from '../../model/game.ts';
import type { State } from '../../model/state.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { pickRandom } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { isChainCall } from './chains.ts';

interface DrawnCall {
  call: RadioCall;
  record: State['callRecords'][string];
}

/** The least recently drawn of `entries` that has no turn to skip. A skipped call goes to the back. */
function takeNextRepeat(game: Game, entries: DrawnCall[]): RadioCall {
  // The usual case needs no sort.
  const oldest = minBy(entries, ({ record }) => record.lastMs);
  if (oldest?.record.skipCount === 0) return oldest.call;
  const queue = entries.sort((a, b) => a.record.lastMs - b.record.lastMs);
  for (let index = 0; ; index++) {
    const { call, record } = assertDefined(queue[index % queue.length], 'call at index', index);
    if (record.skipCount === 0) return call;
    record.skipCount--;
    record.lastMs = game.state.nowMs - 1;
  }
}

/**
 * Takes one of the non-empty `calls` and records the draw. In order of precedence: a chain's next
 * call, any other new call, a chain's missed call, a repeat. Without `rng`, new calls are taken in
 * the table's order.
 */
export function takeNextCall(game: Game, calls: readonly RadioCall[], rng?: Rng): RadioCall {
  const { rules, state } = game;
  const newCalls: RadioCall[] = [];
  const drawnCalls: DrawnCall[] = [];
  for (const call of calls) {
    const record = state.callRecords[call.id];
    if (record) drawnCalls.push({ call, record });
    else newCalls.push(call);
  }
  const missedCalls = drawnCalls.filter(({ call }) => isChainCall(rules, call));
  const call =
    newCalls.find(({ after }) => after) ??
    (rng && newCalls.length > 0 ? pickRandom(rng, newCalls) : newCalls[0]) ??
    takeNextRepeat(game, missedCalls.length > 0 ? missedCalls : drawnCalls);
  const choiceId = state.callRecords[call.id]?.choiceId ?? null;
  state.callRecords[call.id] = { lastMs: state.nowMs, skipCount: 0, choiceId };
  return call;
}

export function recordAnswer({ rules, state }: Game, callId: string, choiceId: string): void {
  const skipCount = rules.tuning.events.answeredSkipCount;
  state.callRecords[callId] = { lastMs: state.nowMs, skipCount, choiceId };
}
