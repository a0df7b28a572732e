import { hqsText } from '@deadhead/content';
import type { ProjectStage } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findSupplyPlan, sumInboundCargoT } from '@deadhead/sim/queries';
import type { ProjectNeed, SupplyPlan, Work } from '@deadhead/sim/queries';
import { formatMessage, formatTonnes } from '../../format/index.ts';
import { formatGameClock } from './names.ts';
import { getModelName, getPortName, getSkillName } from './names.ts';

const text = hqsText.projects;

export function formatProjectNeed(
  game: Game,
  { origin }: SupplyPlan,
  need: ProjectNeed,
  form: 'short' | 'title',
): string {
  return formatMessage(text.missing[need.kind][form], {
    port: origin.inSentence,
    ship: 'ship' in need ? need.ship.name : '',
    model: need.kind === 'ship' ? getModelName(game, need.modelId) : '',
    skill: need.kind === 'skill' ? getSkillName(game, need.skillId) : '',
    rank: need.kind === 'skill' ? need.rank : '',
  });
}

/** A sentence on when `portId` reopens; undefined while it is in season. */
export function formatSeasonWait(game: Game, portId: string): string | undefined {
  const { isOpen, untilMs } = game.rules.sky.getSeason(portId, game.state.nowMs);
  if (isOpen) return undefined;
  const time = formatGameClock(game, untilMs);
  return formatMessage(text.outOfSeason, { port: getPortName(game, portId), time });
}

/** One sentence on a funded stage's supply: the cargo in flight, or else what is missing, if any. */
export function formatSupplyStatus(game: Game, stage: ProjectStage): string | undefined {
  const inboundT = sumInboundCargoT(game, stage);
  if (inboundT > 0) return formatMessage(text.inbound, { mass: formatTonnes(inboundT) });
  const plan = findSupplyPlan(game, stage);
  if (!plan) return formatSeasonWait(game, stage.portId) ?? text.noSupplier;
  const needs = plan.needs.map((need) => formatProjectNeed(game, plan, need, 'short'));
  return needs.length > 0
    ? formatMessage(text.summary, { needs: needs.join(text.and) })
    : undefined;
}

export function formatWorkName({ name, number }: Work): string {
  return number > 1 ? formatMessage(hqsText.works.repeat, { name, number }) : name;
}
