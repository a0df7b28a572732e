import { forecastText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import { summarizeWaits } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { PilotForecast, Wait } from '@deadhead/sim/queries';
import { formatMessage, formatDuration } from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';

/** Shorter waits are normal, and are not listed. */
const MIN_NOTABLE_WAIT_MS = 10 * MINUTE_MS;

export function listNotableWaits({ spans }: PilotForecast): Wait[] {
  return summarizeWaits(spans).filter(({ totalMs }) => totalMs >= MIN_NOTABLE_WAIT_MS);
}

export function formatWaitCause(game: Game, { cause, portId }: Wait): string {
  return formatMessage(forecastText.causes[cause], { port: getPortInSentence(game, portId) });
}

/** Rounds to whole minutes, with a minimum of one. */
export function formatSpan(durationMs: number): string {
  return formatDuration(Math.max(1, Math.round(durationMs / MINUTE_MS)) * MINUTE_MS);
}
