import type { RadioCall } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import type { Trip } from '../../model/state.ts';
import { isChainCall } from './chains.ts';
import { getOutcomeEffect, getSlackMs } from './outcomes.ts';

export type Choice = RadioCall['choices'][number];

/** True if `call` accepts no standing answer. */
export function doesAlwaysRing(rules: Rules, call: RadioCall): boolean {
  return (
    !!call.alwaysRings || isChainCall(rules, call) || call.id === rules.tuning.tutorial.firstCallId
  );
}

export function findStandingChoice({ state }: Game, call: RadioCall): Choice | undefined {
  return call.choices.find(({ id }) => id === state.standingAnswers[call.id]);
}

/** True if an outcome of `choice` would make `trip` miss a Priority deadline or a charter's end. */
export function canMissDeadline(game: Game, trip: Trip, call: RadioCall, choice: Choice): boolean {
  const isDefault = choice.id === call.defaultChoiceId;
  const slackMs = getSlackMs(game, trip);
  return [choice.outcome, choice.risk?.failure].some(
    (outcome) => outcome && getOutcomeEffect(game, trip, outcome, isDefault).delayMs > slackMs,
  );
}
