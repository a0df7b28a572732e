import { refusalText } from '@deadhead/content';
import type { Requirement } from '@deadhead/content';
import { assertDefined } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { getAgeReachedMs } from '@deadhead/sim/queries';
import { formatDuration, formatMessage } from '../../format/index.ts';
import { getClassName, getPortInSentence } from './names.ts';

const text = refusalText.requirements;

function joinList(items: readonly string[]): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(text.and);
}

function formatRequirement(game: Game, requirement: Requirement): string {
  if (requirement.kind === 'hq')
    return formatMessage(text.hq, { port: getPortInSentence(game, requirement.portId) });
  if (requirement.kind === 'age') {
    const duration = formatDuration(getAgeReachedMs(game, requirement.days) - game.state.nowMs);
    return formatMessage(text.age, { count: requirement.days, duration });
  }
  const { stageId } = requirement;
  const stage = assertDefined(
    game.rules.content.projects.find(({ id }) => id === stageId),
    'stageId',
    stageId,
  );
  return formatMessage(text.stage, {
    stage: stage.name,
    port: getPortInSentence(game, stage.portId),
  });
}

/** A noun phrase such as "a bay at Mars and the Methane Plant at Mars". */
export function formatRequirements(game: Game, requirements: readonly Requirement[]): string {
  return joinList(requirements.map((requirement) => formatRequirement(game, requirement)));
}

export function formatClassNames(game: Pick<Game, 'rules'>, classIds: readonly string[]): string {
  return joinList(classIds.map((classId) => getClassName(game, classId)));
}
