import { content } from '@deadhead/content';
import { createRules, execute, foundCompany, toSave } from '@deadhead/sim';
import type { Command, Game } from '@deadhead/sim';
import { appendLogbookEntry } from '../../../packages/sim/src/rules/logbook/entries.ts';

export const rules = createRules(content);

/** A fixed start time, so that orbits and boards are deterministic. */
export const START_MS = Date.parse('2027-01-05T12:00:00Z');

/** The save of a new company, after `prepare` has mutated it. */
export function makeSave(prepare?: (game: Game) => void, name = 'Halcyon Freight') {
  const game = foundCompany(rules, { companyId: 'test-company', name, seed: 7, nowMs: START_MS });
  prepare?.(game);
  return toSave(rules, game.state, game.entries);
}

/** Adds credits through a logbook entry, so that the accounting invariants hold. */
export function grantCredits(game: Game, credits: number) {
  appendLogbookEntry(game, { kind: 'goal', credits, goalId: content.goals[0]!.id });
}

export function executeOrThrow(game: Game, command: Command) {
  const result = execute(game, command);
  if (!result.ok) throw new Error(`${command.type}: ${JSON.stringify(result.refusal)}`);
}
