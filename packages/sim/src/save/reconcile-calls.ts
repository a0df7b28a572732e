import type { Rules } from '../model/content-index.ts';
import type { State } from '../model/state.ts';
import { findCall } from '../rules/trips/chains.ts';
import { doesAlwaysRing } from '../rules/trips/standing-answers.ts';

/** Revokes the standing answers that the content no longer allows. `callRecords` needs no change. */
export function reconcileStandingAnswers(rules: Rules, state: State): void {
  state.standingAnswers = Object.fromEntries(
    Object.entries(state.standingAnswers).filter(([callId, choiceId]) => {
      const call = findCall(rules, callId);
      return call && !doesAlwaysRing(rules, call) && call.choices.some(({ id }) => id === choiceId);
    }),
  );
}
