import type { Scenario } from '@deadhead/content';
import { scenariosText as text } from '@deadhead/content/scenarios';
import { getThresholds, LINK_LIMITS, MEDALS } from '@deadhead/sim/scenarios';
import type { LinkProblem, Medal, ScenarioSetup, Score } from '@deadhead/sim/scenarios';
import { formatPrice, formatMessage, formatPlural, formatTonnes } from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';

export function formatGoal({ scenario: { goal }, game }: ScenarioSetup): string {
  if (goal.kind === 'emptyLegs')
    return formatMessage(text.goals.emptyLegs, { tonnes: formatTonnes(goal.minCharterT) });
  if (goal.kind !== 'tonnes') return text.goals[goal.kind];
  if (!goal.portId) return goal.isCharterOnly ? text.goals.charterTonnes : text.goals.tonnes;
  const template = goal.isCharterOnly ? text.goals.portCharterTonnes : text.goals.portTonnes;
  return formatMessage(template, { port: getPortInSentence(game, goal.portId) });
}

export function formatScoreLabel({ scenario: { goal }, game }: ScenarioSetup): string {
  const labels = text.scoreLabels;
  if (goal.kind !== 'tonnes') return labels[goal.kind];
  if (!goal.portId) return goal.isCharterOnly ? labels.charterTonnes : labels.tonnes;
  return formatMessage(labels.portTonnes, { port: getPortInSentence(game, goal.portId) });
}

/** Exact, because two players compare it. */
export function formatScore(
  { goal }: Scenario,
  { value, missingT = 0 }: Pick<Score, 'value'> & Partial<Score>,
): string {
  if (missingT > 0) return formatMessage(text.missing, { tonnes: formatTonnes(missingT) });
  switch (goal.kind) {
    case 'profit':
      return formatPrice(value);
    case 'tonnes':
      return formatTonnes(value);
    case 'quotas':
      return formatPlural(text.quotas, value);
    case 'emptyLegs':
      return formatMessage(text.emptyShare, { percent: value });
  }
}

export function formatMedal(medal: Medal | null): string {
  return medal ? text.medals[medal] : text.noMedal;
}

/** `medalRank` is as in a stored record. */
export function toMedal(medalRank = 0): Medal | null {
  return MEDALS[medalRank - 1] ?? null;
}

/** "Silver at 4,500 t", or undefined once gold is reached. */
export function formatNextMedal(scenario: Scenario, { medal }: Score): string | undefined {
  const next = MEDALS[medal ? MEDALS.indexOf(medal) + 1 : 0];
  if (!next) return undefined;
  const score = formatScore(scenario, { value: getThresholds(scenario)[next] });
  return formatMessage(text.play.nextMedal, { medal: text.medals[next], score });
}

export function formatLinkProblem(problem: LinkProblem): string {
  return formatMessage<string>(text.links.problems[problem], {
    maxLength: LINK_LIMITS.textLength,
    maxBytes: LINK_LIMITS.unpackedBytes,
    maxCommands: LINK_LIMITS.commandCount,
  });
}
