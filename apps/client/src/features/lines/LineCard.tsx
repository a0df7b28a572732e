import { linesText } from '@deadhead/content';
import type { Game, ShippingLine } from '@deadhead/sim';
import { getLineColor, getLineStatus, listNetworkLegs } from '@deadhead/sim/queries';
import type { LineStatus, LineTotals } from '@deadhead/sim/queries';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatMessage, formatPercent, formatPlural, joinFacts } from '../../format/index.ts';
import { LineBadge, toToneStyle } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { getGoodName, getPortName } from '../../game/text/names.ts';
import { formatSuspension } from '../../game/text/status.ts';
import { Card, Money, Row, Stats, Text } from '../../ui/index.ts';
import { DeleteLineButton } from './DeleteLineButton.tsx';
import styles from './lines.module.css';

const { list: text } = linesText;

interface LineCardProps {
  game: Game;
  line: ShippingLine;
  totals: LineTotals | undefined;
}

function formatProblem(game: Game, { pilots, suspension }: LineStatus): string | undefined {
  if (pilots.length === 0) return text.noCrew;
  if (!suspension) return undefined;
  const { reason, pilotCount } = suspension;
  return formatMessage(pilotCount === pilots.length ? text.suspended : text.partlySuspended, {
    reason: formatSuspension(game, reason),
    count: pilotCount,
    total: pilots.length,
  });
}

/** The stops in a row, ending at the first one again. A leg with no charter is dashed. */
function RouteStrip({ game, line }: Omit<LineCardProps, 'totals'>): ReactNode {
  const legs = listNetworkLegs(game).filter((leg) => leg.line === line);
  const stops = [...legs, ...legs.slice(0, 1)];
  const ports = stops.map(({ fromId }) => getPortName(game, fromId)).join(', ');
  return (
    <div
      role="img"
      aria-label={formatMessage(text.route, { ports })}
      className={styles.strip}
      style={toToneStyle(getLineColor(game, line))}
    >
      {stops.map(({ fromId, hasCharter }, index) => (
        <span key={index} className={clsx(!hasCharter && styles.unchartered)}>
          <Planet portId={fromId} size={22} />
          <small>{getPortName(game, fromId)}</small>
        </span>
      ))}
    </div>
  );
}

export function LineCard({ game, line, totals }: LineCardProps): ReactNode {
  const status = getLineStatus(game, line);
  const problem = formatProblem(game, status);
  const goods = [...new Set(status.charters.map(({ goodId }) => getGoodName(game, goodId)))];
  return (
    <Card role="listitem" className={styles.card}>
      <Row
        flat
        href={links.line(line.id)}
        art={<LineBadge game={game} line={line} />}
        title={line.name}
        subtitle={joinFacts(
          formatPlural(linesText.ships, status.pilots.length),
          goods.length > 0 ? goods.join(', ') : linesText.map.empty,
        )}
        action={<DeleteLineButton line={line} />}
      />
      <RouteStrip game={game} line={line} />
      {problem && (
        <Text size="sm" tone="warning">
          {problem}
        </Text>
      )}
      {totals ? (
        <Stats
          items={[
            { label: text.profit, value: <Money credits={totals.profit} signed /> },
            { label: text.loadFactor, value: formatPercent(totals.carriedT / totals.capacityT) },
            {
              label: text.emptyShare,
              value: formatPercent(totals.emptyLegCount / totals.legCount),
            },
          ]}
        />
      ) : (
        !problem && (
          <Text size="sm" tone="muted">
            {text.noFlights}
          </Text>
        )
      )}
    </Card>
  );
}
