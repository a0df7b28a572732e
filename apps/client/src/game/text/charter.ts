import { chartersText, contractsText, logbookText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import type { CharterOffer, Game } from '@deadhead/sim';
import { findCharter } from '@deadhead/sim/queries';
import { formatDuration, formatMessage, formatTonnes } from '../../format/index.ts';
import { getClassName, getClientName, getHoldKindName, getPortName } from './names.ts';

const text = chartersText.card;

export function formatCharterRoute(game: Game, offer: CharterOffer): string {
  return formatMessage(logbookText.route, {
    from: getPortName(game, offer.originId),
    to: getPortName(game, offer.destinationId),
  });
}

/** A cargo class with its tier: "Heavy II". */
export function formatCargoClass(
  game: Game,
  { classId, tier }: Pick<CharterOffer, 'classId' | 'tier'>,
): string {
  const numeral = tier ? (contractsText.card.tiers[tier - 1] ?? tier) : '';
  return `${getClassName(game, classId)}\u00a0${numeral}`.trim();
}

export function formatCondition(game: Game, { condition }: CharterOffer): string | undefined {
  switch (condition?.kind) {
    case 'transit':
      return formatMessage(text.transit, {
        duration: formatDuration(condition.maxMinutes * MINUTE_MS),
      });
    case 'lot':
      return formatMessage(text.lot, { mass: formatTonnes(condition.minT) });
    case 'hold':
      return getHoldKindName(game, condition.holdKindId);
    case undefined:
      return undefined;
  }
}

/** Whose cargo a contract is; false for a board job. */
export function formatCharterClient(game: Game, charterId: number | undefined): string | false {
  if (charterId === undefined) return false;
  const charter = findCharter(game, charterId);
  return charter
    ? formatMessage(text.forClient, { client: getClientName(game, charter.clientId) })
    : text.pastCharter;
}
