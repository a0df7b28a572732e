import { callsText, hqsText, logbookText } from '@deadhead/content';
import { findWork, getOfficeName } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import {
  formatPlural,
  formatMessage,
  formatDuration,
  formatExactCredits,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { listEffectFacts, describeEvent } from '../../game/text/event.ts';
import {
  getClientName,
  getGoodName,
  getModelName,
  getPortInSentence,
  getPortName,
} from '../../game/text/names.ts';
import { formatLapse } from '../../game/text/ship-order.ts';
import { formatWorkName } from '../../game/text/project.ts';

const text = logbookText.entry;

function getNameById(items: readonly { id: string; name: string }[], id: string): string {
  return items.find((item) => item.id === id)?.name ?? id;
}

export function formatEntryTitle(game: Game, entry: Entry): string {
  const { content, goals } = game.rules;
  switch (entry.kind) {
    case 'delivery':
      return [...new Set(entry.goodIds)].map((id) => getGoodName(game, id)).join(', ');
    case 'deadhead':
      return entry.towed ? text.tow : text.deadhead;
    case 'fuel':
      return text.fuel[entry.source];
    case 'event':
      return joinFacts(
        describeEvent(game, entry).title,
        entry.standing && callsText.standing.label,
      );
    case 'rest':
      return formatMessage(text.rest, { duration: formatDuration(entry.untilMs - entry.atMs) });
    case 'level':
      return formatMessage(text.level, entry);
    case 'discovery':
      return formatMessage(text.discovery, { port: getPortInSentence(game, entry.portId) });
    case 'hire':
    case 'dismissal':
      return text[entry.kind];
    case 'ship':
    case 'sale':
    case 'refit':
    case 'refitted':
    case 'lapse':
      return formatMessage(text[entry.kind], entry);
    case 'bay':
      return formatMessage(text.bay, entry);
    case 'office':
      return formatMessage(text.office, {
        name: getOfficeName(game, entry.level),
      });
    case 'funding':
    case 'built':
    case 'refund':
      return formatMessage(text[entry.kind], {
        name: getNameById(content.projects, entry.stageId),
      });
    case 'work': {
      const work = findWork(game, entry.portId, entry.index);
      return formatMessage(text.work, { name: work ? formatWorkName(work) : hqsText.works.title });
    }
    case 'goal':
      return formatMessage(text.goal, { name: goals.get(entry.goalId)?.title ?? entry.goalId });
    case 'find':
      return formatMessage(text.find, { name: getNameById(content.finds, entry.findId) });
    case 'charter':
      return formatMessage(text.charter[entry.status], {
        client: getClientName(game, entry.clientId),
      });
    case 'line':
      return formatMessage(text.line[entry.status], entry);
    case 'loan':
      return entry.credits < 0 ? text.repaid : text.borrowed;
  }
}

/** The entry's subtitle: its route or port, and its quantities. */
export function formatEntryFacts(game: Game, entry: Entry): string {
  if (entry.kind === 'event') return describeEvent(game, entry).outcome;
  if (entry.kind === 'lapse') return formatLapse(game, entry);
  if (entry.kind === 'loan')
    return formatMessage(text.owed, { amount: formatExactCredits(entry.owed) });
  return joinFacts(
    'fromId' in entry &&
      formatMessage(logbookText.route, {
        from: getPortName(game, entry.fromId),
        to: getPortName(game, entry.toId),
      }),
    'massT' in entry && formatTonnes(entry.massT),
    entry.kind === 'delivery' &&
      entry.charterT !== undefined &&
      formatMessage(text.onCharter, { mass: formatTonnes(entry.charterT) }),
    entry.kind === 'charter' && getGoodName(game, entry.goodId),
    entry.kind === 'charter' &&
      formatMessage(entry.status === 'accepted' ? text.quota : text.delivered, {
        delivered: formatTonnes(entry.deliveredT),
        quota: formatTonnes(entry.quotaT),
      }),
    'xp' in entry && formatMessage(logbookText.xp, entry),
    'units' in entry && entry.units > 0 && formatPlural(text.units, entry.units),
    'part' in entry &&
      formatMessage(text.part, {
        part: getNameById(game.rules.content.refits, entry.part),
        level: entry.level,
      }),
    'portId' in entry && 'modelId' in entry && getModelName(game, entry.modelId),
    'portId' in entry &&
      entry.kind !== 'discovery' &&
      formatMessage(logbookText.at, { port: getPortInSentence(game, entry.portId) }),
  );
}

/** The sum that gives a flight's profit, or what an event changed; empty for any other entry. */
export function formatEntryAmounts(entry: Entry): string {
  if (entry.kind === 'event')
    return joinFacts(...listEffectFacts(entry.effect).map((fact) => fact.text));
  const formatTerm = (template: string, credits: number): string =>
    credits ? formatMessage(template, { amount: credits }) : '';
  if (entry.kind === 'deadhead') return formatTerm(text.burned, entry.fuelCost);
  if (entry.kind !== 'delivery') return '';
  return joinFacts(
    formatTerm(text.payout, entry.payout) +
      formatTerm(text.share, entry.share) +
      formatTerm(text.fuelCost, entry.fuelCost),
    formatTerm(text.instalment, entry.instalment),
  );
}
