import * as z from 'zod/mini';
import type { Command } from '../commands/execute.ts';
import { nonNegativeIntSchema } from '../model/field-schemas.ts';
import { parseCommand } from './command-schema.ts';
import { LINK_LIMITS } from './limits.ts';
import type { Move } from './replay.ts';

/** Each move is the milliseconds since the previous one, followed by its commands. */
export type PackedMoves = [delayMs: number, ...commands: Command[]][];

export type MovesProblem = 'too-many-commands' | 'illegal';

const arraySchema = z.custom<unknown[]>(Array.isArray);

export function packMoves(moves: readonly Move[]): PackedMoves {
  return moves.map(({ atMs, commands }, index) => [
    atMs - (moves[index - 1]?.atMs ?? 0),
    ...commands,
  ]);
}

/** Validates untrusted `PackedMoves`, and stops at the first problem. */
export function unpackMoves(data: unknown): Move[] | MovesProblem {
  const rows = arraySchema.safeParse(data).data;
  if (!rows) return 'illegal';
  const moves: Move[] = [];
  let commandCount = 0;
  for (const row of rows) {
    const [delay, ...values] = arraySchema.safeParse(row).data ?? [];
    commandCount += values.length;
    if (commandCount > LINK_LIMITS.commandCount) return 'too-many-commands';
    const delayMs = nonNegativeIntSchema.safeParse(delay).data;
    const commands = values.map(parseCommand);
    if (delayMs === undefined || !commands.every((command) => command !== undefined))
      return 'illegal';
    moves.push({ atMs: (moves.at(-1)?.atMs ?? 0) + delayMs, commands });
  }
  return moves;
}
