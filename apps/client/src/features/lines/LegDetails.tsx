import { linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { summarizeFlights } from '@deadhead/sim/queries';
import type { LegPreview } from '@deadhead/sim/queries';
import { ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { formatDuration, formatMessage, formatPercent, joinFacts } from '../../format/index.ts';
import { formatGameClock, getGoodName, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { Chip, Text, useSheet } from '../../ui/index.ts';
import type { LineComparison } from '../forecast/useForecast.ts';
import { formatSupply } from './format.ts';
import styles from './StopList.module.css';

const { stops: text } = linesText;

interface LegDetailsProps {
  game: Game;
  leg: LegPreview;
  lineId: number;
  forecast: LineComparison | undefined;
}

function formatRangeWarning(game: Game, { range }: LegPreview): string | undefined {
  if (!range) return undefined;
  if (range.changesAtMs === null) return range.isInRange ? undefined : text.outOfRange;
  const time = formatGameClock(game, range.changesAtMs);
  return formatMessage(range.isInRange ? text.leavesRange : text.entersRange, { time });
}

/** The forecast's mean load on a leg. Charter cargo is solid, and board jobs are hatched. */
function LoadBar({ game, leg, lineId, forecast }: LegDetailsProps): ReactNode {
  const summary = forecast && summarizeFlights(forecast.after, [lineId], leg);
  const { loadFactor = 0, charterLoadFactor = 0 } = summary ?? {};
  let reading: string = forecast ? text.notFlown : linesText.forecast.none;
  if (summary)
    reading =
      loadFactor > 0
        ? formatMessage(text.full, { share: formatPercent(loadFactor) })
        : text.flownEmpty;
  const port = getPortInSentence(game, leg.toId);
  return (
    <div className={styles.load} data-stale={forecast?.isStale || undefined}>
      <span>
        {joinFacts(
          formatMessage(text.to, { port }),
          leg.durationMs !== undefined && formatDuration(leg.durationMs),
        )}
      </span>
      <b>{reading}</b>
      <span aria-hidden className={styles.hold}>
        <i style={{ width: `${100 * charterLoadFactor}%` }} />
        <i style={{ width: `${100 * (loadFactor - charterLoadFactor)}%` }} />
      </span>
    </div>
  );
}

export function LegDetails(props: LegDetailsProps): ReactNode {
  const { game, leg } = props;
  const { charters, offer } = leg;
  const offerSheet = useSheet('offer');
  const rangeWarning = formatRangeWarning(game, leg);
  return (
    <div className={styles.leg}>
      <LoadBar {...props} />
      {charters.map(({ charter, refusal }) => (
        <div key={charter.id} className={styles.cargo}>
          <CargoArt classId={charter.classId} goodId={charter.goodId} size={24} />
          <div>
            <b>{getGoodName(game, charter.goodId)}</b>{' '}
            <small>
              {joinFacts(
                formatSupply(charter),
                charter.startMs > game.state.nowMs
                  ? formatMessage(text.from, { time: formatGameClock(game, charter.startMs) })
                  : formatMessage(text.until, { time: formatGameClock(game, charter.endMs) }),
              )}
            </small>
            {refusal && refusal.code !== 'range' && (
              <Text size="sm" tone="warning">
                {formatRefusal(game, refusal)}
              </Text>
            )}
          </div>
        </div>
      ))}
      {charters.length === 0 && (
        <Text size="sm" tone="muted">
          {text.noCharter}
        </Text>
      )}
      {offer && (
        <button
          type="button"
          className={styles.offer}
          onClick={() => offerSheet.open(String(offer.id))}
        >
          <CargoArt classId={offer.classId} goodId={offer.goodId} size={24} />
          <span>
            <b>{formatMessage(text.offer, { good: getGoodName(game, offer.goodId) })}</b>{' '}
            <small>{formatSupply(offer)}</small>
          </span>
          <ChevronRight aria-hidden size={18} />
        </button>
      )}
      {rangeWarning && (
        <span>
          <Chip tone={leg.range?.isInRange ? 'warning' : 'error'} icon={TriangleAlert}>
            {rangeWarning}
          </Chip>
        </span>
      )}
    </div>
  );
}
