import { execute } from '../commands/execute.ts';
import type { CommandOf } from '../commands/execute.ts';
import { getPeriod } from '../rules/contracts/tariff.ts';
import { findShip, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { assertDefined } from '../utilities/assert.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';
import { chooseJob } from './job-choice.ts';
import { countEmptyPeriods, isPastFirstLook } from './home.ts';
import { findLineWork } from './line-choice.ts';
import type { LineWork } from './line-choice.ts';

/** Job choice returned a command that its planner refused, which is a bug in the rules. */
export class PilotRefusedError extends Error {}

/** When a first look next ends here: this period's, an added job's or the next period's. */
function getNextFirstLookEndMs(game: Game, portId: string): number {
  const { rules, state } = game;
  const period = getPeriod(rules, state.nowMs) + (isPastFirstLook(game) ? 1 : 0);
  let nextMs = period * rules.periodMs + rules.firstLookMs;
  for (const { postedMs } of getPortState(game, portId).contracts) {
    const endsMs = postedMs + rules.firstLookMs;
    if (endsMs > state.nowMs && endsMs < nextMs) nextMs = endsMs;
  }
  return nextMs;
}

function waitForJobs(game: Game, pilot: Pilot): void {
  if (isPastFirstLook(game)) {
    pilot.emptyPeriods = countEmptyPeriods(game, pilot);
    pilot.lastEmptyPeriod = getPeriod(game.rules, game.state.nowMs);
  }
  schedulePilotDecision(game, pilot, getNextFirstLookEndMs(game, pilot.portId));
}

function executeAsPilot(game: Game, command: CommandOf<'dispatch' | 'deadhead'>): void {
  const result = execute(game, command, 'pilot');
  if (!result.ok)
    throw new PilotRefusedError(
      `Command of pilotId ${command.pilotId} was refused with code "${result.refusal.code}"`,
    );
}

function followLine(game: Game, pilot: Pilot, ship: Ship, choice: LineWork): void {
  const assignment = assertDefined(pilot.line, 'pilot.line');
  assignment.stopIndex = choice.stopIndex;
  if (choice.action === 'wait-at-stop') {
    assignment.waitUntilMs = choice.untilMs;
    const retryMs = Math.min(choice.retryMs, getNextFirstLookEndMs(game, pilot.portId));
    return schedulePilotDecision(game, pilot, retryMs);
  }
  const { contracts, charterLoads } = choice.load;
  const shipId = ship.id;
  const pilotId = pilot.id;
  const contractIds = contracts.map(({ id }) => id);
  executeAsPilot(
    game,
    contractIds.length + charterLoads.length > 0
      ? { type: 'dispatch', shipId, pilotId, isLineLeg: true, contractIds, charterLoads }
      : { type: 'deadhead', shipId, pilotId, isLineLeg: true, toId: choice.toId },
  );
}

/** Executes an Independent pilot's choice through the same commands as the player. */
export function runPilotDecision(game: Game, pilot: Pilot): void {
  const ship = assertDefined(findShip(game, pilot.shipId), 'pilot.shipId', pilot.shipId);
  pilot.decideAtMs = null;
  const lineWork = findLineWork(game, pilot, ship);
  if (lineWork) return followLine(game, pilot, ship, lineWork);
  const choice = chooseJob(game, pilot, ship);
  if (choice.action === 'wait') return waitForJobs(game, pilot);
  const shipId = ship.id;
  const pilotId = pilot.id;
  executeAsPilot(
    game,
    choice.action === 'deadhead-home'
      ? { type: 'deadhead', shipId, pilotId, toId: choice.toId }
      : { type: 'dispatch', shipId, pilotId, contractIds: [choice.contract.id] },
  );
}
