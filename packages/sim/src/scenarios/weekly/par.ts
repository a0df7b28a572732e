import type { Content } from '@deadhead/content';
import { execute } from '../../commands/execute.ts';
import { copyGame } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { createLineDraft } from '../../queries/line-drafts.ts';
import { advance } from '../../simulation/advance.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { getScore } from '../score.ts';
import { createSetup } from '../setup.ts';
import type { ScenarioSetup } from '../setup.ts';
import type { WeeklyChallenge } from './challenge.ts';

/** Accepts each loop's offers, and puts every ship of its model on it. */
function startLoops(game: Game, { scenario, loops }: WeeklyChallenge): void {
  for (const { modelId, offerIds } of loops) {
    for (const charterId of offerIds) execute(game, { type: 'acceptCharter', charterId });
    const portIds = offerIds.map((id) => assertDefined(scenario.offers[id], 'offer', id).originId);
    const pilotIds = game.state.ships.flatMap((ship) =>
      ship.modelId === modelId ? (ship.pilotId ?? []) : [],
    );
    execute(game, { type: 'saveLine', ...createLineDraft(game, portIds), pilotIds });
  }
}

/** Sets up `challenge`, with a par from two runs: one with no commands, and one that flies its loops. */
export function createWeeklySetup(content: Content, challenge: WeeklyChallenge): ScenarioSetup {
  const { scenario } = challenge;
  const setup = createSetup(content, scenario);
  // Only the score's value is read, so the thresholds need no par.
  const unrated = { ...scenario, medals: { ...scenario.medals, basis: 'score' as const } };

  function scoreRun(fliesLoops: boolean): number {
    const game = copyGame(setup.game);
    advance(game, setup.startMs);
    if (fliesLoops) startLoops(game, challenge);
    advance(game, setup.startMs + setup.durationMs);
    return getScore(unrated, game.entries).value;
  }

  const par = { idleScore: scoreRun(false), bestScore: scoreRun(true) };
  return { ...setup, scenario: { ...scenario, par } };
}
