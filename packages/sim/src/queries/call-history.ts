import type { RadioCall } from '@deadhead/content';
import type { Game } from '../model/game.ts';
import { findCall, findPreviousCallId } from '../rules/trips/chains.ts';
import { findStandingChoice } from '../rules/trips/standing-answers.ts';
import type { Choice } from '../rules/trips/standing-answers.ts';

export interface CallAnswer {
  call: RadioCall;
  choice: Choice;
}

/** The standing answers, sorted by title. */
export function listStandingAnswers(game: Game): CallAnswer[] {
  return game.rules.content.calls
    .flatMap((call) => {
      const choice = findStandingChoice(game, call);
      return choice ? { call, choice } : [];
    })
    .sort((a, b) => (a.call.title < b.call.title ? -1 : 1));
}

/** The earlier call of a chain, and the answer to it, that led to `call`. */
export function findPreviousAnswer(game: Game, call: RadioCall): CallAnswer | undefined {
  const previous = findCall(game.rules, findPreviousCallId(game, call) ?? '');
  const choice = previous?.choices.find(
    ({ id }) => id === game.state.callRecords[previous.id]?.choiceId,
  );
  return previous && choice && { call: previous, choice };
}
