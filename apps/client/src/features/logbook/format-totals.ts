import { logbookText } from '@deadhead/content';
import { findShip } from '@deadhead/sim/queries';
import type { Game, Pilot, Totals } from '@deadhead/sim';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';

export function formatTotals({ deliveries, deadheads, rests, xp }: Totals): string {
  return joinFacts(
    formatPlural(logbookText.jobs, deliveries),
    deadheads > 0 && formatPlural(logbookText.deadheads, deadheads),
    rests > 0 && formatPlural(logbookText.rests, rests),
    formatMessage(logbookText.xp, { xp }),
  );
}

/** "at the Moon", or "bound for Mars". */
export function formatPilotLocation(game: Game, pilot: Pilot): string {
  const trip = findShip(game, pilot.shipId)?.trip;
  const port = getPortInSentence(game, trip?.toId ?? pilot.portId);
  return formatMessage(trip ? logbookText.bound : logbookText.at, { port });
}
