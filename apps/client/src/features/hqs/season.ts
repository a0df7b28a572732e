import { hqsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findPortSeason } from '@deadhead/sim/queries';
import { formatMessage } from '../../format/index.ts';
import { formatGameClock } from '../../game/text/names.ts';

const text = hqsText.season;

/** When `port` next opens and closes; undefined if it has no season. */
export function formatSeason(game: Game, port: Port): string | undefined {
  const season = findPortSeason(game, port);
  if (!season) return undefined;
  const isOpen = season.opensMs <= game.state.nowMs;
  const closes = formatGameClock(game, season.closesMs);
  return isOpen
    ? formatMessage(text.open, { closes })
    : formatMessage(text.closed, { opens: formatGameClock(game, season.opensMs), closes });
}
