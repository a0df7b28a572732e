import type { RadioCall } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { isCallAnswered } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { HOUR_MS } from '../../utilities/units.ts';

// A chain's progress is the company's `callRecords`, so it depends on no pilot or ship.

export function findCall({ events }: Rules, callId: string): RadioCall | undefined {
  const event = events.get(callId);
  return event && 'choices' in event ? event : undefined;
}

export function isChainCall({ eventIndex }: Rules, { id }: RadioCall): boolean {
  return eventIndex.chainCallIds.has(id);
}

/** The id of the call in `call.after` whose answer leads to `call`. */
export function findPreviousCallId({ state }: Game, call: RadioCall): string | undefined {
  return call.after?.find(({ callId, choiceIds }) => {
    const choiceId = state.callRecords[callId]?.choiceId;
    return !!choiceId && (!choiceIds || choiceIds.includes(choiceId));
  })?.callId;
}

/**
 * A chain's call is drawn until it is answered, on one ship at a time, and no sooner than
 * `chainGapHours` after its last draw or the previous call's answer.
 */
export function isChainCallDue(game: Game, call: RadioCall): boolean {
  const { rules, state } = game;
  if (state.officeLevel === 0 || isCallAnswered(game, call.id)) return false;
  const previousId = findPreviousCallId(game, call);
  if (call.after && previousId === undefined) return false;
  const record = state.callRecords[call.id] ?? (previousId && state.callRecords[previousId]);
  if (!record) return true;
  return (
    state.nowMs >= record.lastMs + rules.tuning.events.chainGapHours * HOUR_MS &&
    !state.ships.some(({ trip }) => trip?.event?.eventId === call.id)
  );
}
