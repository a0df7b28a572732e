import { goalsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import {
  findAwaitedPort,
  findNextProject,
  listGoalRequirements,
  willLoadsCompleteGoal,
} from '@deadhead/sim/queries';
import type { GoalProgress } from '@deadhead/sim/queries';
import { formatMessage } from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { formatSeasonWait, formatSupplyStatus } from '../../game/text/project.ts';
import { formatRequirements } from '../../game/text/requirements.ts';

/** The subtitle of an open goal: its next step, or else its hint. */
export function formatGoalStep(game: Game, progress: GoalProgress): string {
  const { goal } = progress;
  const project = findNextProject(game, goal);
  const requirements = listGoalRequirements(game, goal);
  if (requirements.length > 0 && !project?.isFunded)
    return formatMessage(goalsText.locked, {
      requirements: formatRequirements(game, requirements),
    });
  if (project) {
    const { stage, isFunded } = project;
    return formatMessage(isFunded ? goalsText.supplyStage : goalsText.fundStage, {
      stage: stage.name,
      port: getPortInSentence(game, stage.portId),
      status: isFunded ? (formatSupplyStatus(game, stage) ?? goalsText.awaitsCargo) : '',
    });
  }
  const port = findAwaitedPort(game, goal);
  if (port) return [goal.hint, formatSeasonWait(game, port.id)].join(' ');
  return willLoadsCompleteGoal(game, progress) ? goalsText.aboard : goal.hint;
}
