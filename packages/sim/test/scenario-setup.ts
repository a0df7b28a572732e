import { content } from '@deadhead/content';
import { scenarios } from '@deadhead/content/scenarios';
import type { CommandBatch } from '../src/index.ts';
import type { Run } from '../src/scenarios/index.ts';
import { advanceRun, createCatalog, createRun, executeMove } from '../src/scenarios/index.ts';

export const catalog = createCatalog(content, scenarios);
export const firstLoop = catalog.findSetup('first-loop')!;

export function executeOrFail(run: Run, ...commands: CommandBatch) {
  const { run: next, result } = executeMove(run, commands);
  if (!result.ok) throw new Error(`Refused with code "${result.refusal.code}"`);
  return next;
}

export const LOOP_COMMAND = {
  type: 'saveLine',
  name: 'Loop',
  colorId: content.tuning.lines.colors[0]!.id,
  fliesWithoutCharters: false,
  stops: firstLoop.scenario.offers.map(({ originId }) => ({ portId: originId, waitMinutes: 15 })),
  pilotIds: firstLoop.game.state.pilots.slice(1).map(({ id }) => id),
} as const;

/** Accepts the three charters, draws their loop after `delayMs`, and runs to the end: 5 or 6 moves. */
export function playFirstLoop(delayMs = 0, setup = firstLoop) {
  let run = createRun(setup);
  for (const charterId of [0, 1, 2]) run = executeOrFail(run, { type: 'acceptCharter', charterId });
  return advanceRun(executeOrFail(advanceRun(run, delayMs), LOOP_COMMAND), Infinity);
}
