import { execute } from '@deadhead/sim';
import type { Command, Game } from '@deadhead/sim';

export function executeOrThrow(game: Game, command: Command): void {
  const result = execute(game, command);
  if (!result.ok) throw new Error(`${command.type} was refused (${result.refusal.code})`);
}
