import { refusalText } from '@deadhead/content';
import { MINUTE_MS, planAll } from '@deadhead/sim';
import { findPilot, isScenario, sumUnclaimedCredits } from '@deadhead/sim/queries';
import type { Command, CommandBatch, Game } from '@deadhead/sim';
import type { PassReason } from '@deadhead/sim/queries';
import {
  formatDuration,
  formatMessage,
  formatExactCredits,
  formatKm,
  formatPrice,
} from '../../format/index.ts';
import {
  formatGameClock,
  getClassName,
  getHoldKindName,
  getModelName,
  getPilotName,
  getPortInSentence,
  getShipName,
  getSkillName,
} from './names.ts';
import { formatRequirements } from './requirements.ts';

type Reason = PassReason | { code: 'not-stored' };
type FieldValue = string | number;

const templates: Record<Reason['code'], string> = refusalText.reasons;
const avatarTemplates: Partial<typeof templates> = refusalText.aboutYou;

/** Formats one field of a refusal for the placeholder with the same name. */
function formatRefusalField(game: Game, field: string, value: FieldValue): FieldValue {
  if (typeof value === 'string') {
    if (field === 'skillId') return getSkillName(game, value);
    if (field === 'modelId') return getModelName(game, value);
    if (field === 'classId') return getClassName(game, value);
    if (field === 'holdKindId') return getHoldKindName(game, value);
    return field.endsWith('Id') ? getPortInSentence(game, value) : value;
  }
  if (field === 'shipId') return getShipName(game, value);
  if (field === 'pilotId') return getPilotName(game, value);
  if (field.endsWith('Ms')) return formatGameClock(game, value);
  if (field.endsWith('Minutes')) return formatDuration(value * MINUTE_MS);
  if (field.endsWith('Km')) return formatKm(value);
  return /price|credits|floor|owed|profit/i.test(field) ? formatExactCredits(value) : value;
}

/** The player-facing text for a refused command or a passed-over job. */
export function formatRefusal(game: Game, reason: Reason): string {
  const fields = Object.entries(
    ('requirements' in reason
      ? { ...reason, requirements: formatRequirements(game, reason.requirements) }
      : reason) as Record<string, FieldValue>,
  );
  const values = Object.fromEntries(
    fields.map(([field, value]) => [field, formatRefusalField(game, field, value)]),
  );
  if (reason.code === 'credits') {
    const shortfall = reason.price - reason.credits;
    const rewards = sumUnclaimedCredits(game);
    return formatMessage(rewards >= shortfall ? refusalText.unclaimed : templates.credits, {
      short: formatPrice(shortfall),
      rewards: formatPrice(rewards),
    });
  }
  if (reason.code === 'charter-slots' && isScenario(game))
    return formatMessage<string>(refusalText.fixedSlots, values);
  const isAboutAvatar = 'pilotId' in reason && findPilot(game, reason.pilotId)?.avatar;
  return formatMessage(
    (isAboutAvatar && avatarTemplates[reason.code]) || templates[reason.code],
    values,
  );
}

/** A control's `disabledReason`: why the rules would refuse this command now, or false. */
export function getDisabledReason(game: Game, command: Command | CommandBatch): string | false {
  const result = planAll(game, 'type' in command ? [command] : command);
  return !result.ok && formatRefusal(game, result.refusal);
}
