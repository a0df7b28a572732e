import { hqsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import {
  checkPortOpen,
  getRouteRequirements,
  getRuleFacts,
  getStartPortId,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { formatMessage } from '../../format/index.ts';
import { getPortInSentence, getSkillName } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';

const text = hqsText.lure;

/** The ship and the skill that would discover a port. */
export function formatPortRequirements(game: Game, port: Port): string {
  const closure = checkPortOpen(game, port);
  if (closure) return formatRefusal(game, closure);
  const startPortId = getStartPortId(game);
  const { model, longHaul } = getRouteRequirements(game, startPortId, port);
  const from = getPortInSentence(game, startPortId);
  if (!model) return formatMessage(text.tooFar, { port: from });
  return formatMessage(longHaul > 0 ? text.shipAndSkill : text.ship, {
    port: from,
    model: model.name,
    skill: getSkillName(game, getRuleFacts(game).longHaulSkillId),
    rank: longHaul,
  });
}
