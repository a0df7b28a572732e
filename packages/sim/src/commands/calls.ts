import { incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { recordAnswer } from '../rules/trips/call-rotation.ts';
import { listOpenCalls } from '../rules/trips/calls.ts';
import { findCall } from '../rules/trips/chains.ts';
import { resolveEvent } from '../rules/trips/outcomes.ts';
import { doesAlwaysRing } from '../rules/trips/standing-answers.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planAnswerCall(
  game: Game,
  { tripId, choiceId }: { tripId: number; choiceId: string },
): CommandPlan<Priced> {
  const open = listOpenCalls(game).find(({ trip }) => trip.id === tripId);
  if (!open) return rejectCommand({ code: 'no-call' });
  const choice = open.call.choices.find(({ id }) => id === choiceId);
  if (!choice) return rejectUnknownId(choiceId);
  return acceptFree(() => {
    resolveEvent(game, open.ship, choice, choiceId, 'player');
    recordAnswer(game, open.call.id, choiceId);
    incrementCounter(game, 'callsAnswered');
  });
}

/** Sets the standing answer to a call, or revokes it if `choiceId` is null. */
export function planSetStandingAnswer(
  game: Game,
  { callId, choiceId }: { callId: string; choiceId: string | null },
): CommandPlan<Priced> {
  const { rules, state } = game;
  const call = findCall(rules, callId);
  if (!call) return rejectUnknownId(callId);
  if (choiceId === null)
    return acceptFree(() => void Reflect.deleteProperty(state.standingAnswers, callId));
  if (!call.choices.some(({ id }) => id === choiceId)) return rejectUnknownId(choiceId);
  if (state.officeLevel === 0) return rejectCommand({ code: 'no-office' });
  if (doesAlwaysRing(rules, call)) return rejectCommand({ code: 'always-rings' });
  if (!state.callRecords[callId]) return rejectCommand({ code: 'call-unheard' });
  return acceptFree(() => {
    state.standingAnswers[callId] = choiceId;
    incrementCounter(game, 'standingAnswers');
  });
}
