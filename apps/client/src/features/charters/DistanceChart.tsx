import { chartersText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { CharterAppraisal } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatKm, formatMessage, joinFacts } from '../../format/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { Cluster, Text } from '../../ui/index.ts';
import styles from './charters.module.css';
import { TrendChip, trendTones } from './TrendChip.tsx';

const text = chartersText.chart;
const WIDTH = 320;
const HEIGHT = 72;
const HEADROOM_FACTOR = 1.15;

/** The route's distance over the rest of the term, on a scale that starts at zero. */
export function DistanceChart({
  game,
  appraisal,
}: {
  game: Game;
  appraisal: CharterAppraisal;
}): ReactNode {
  const { samples, usualKm, trend, carrier } = appraisal;
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last) return null;
  const distancesKm = samples.map(({ distanceKm }) => distanceKm);
  const distances = new Set(distancesKm.map((km) => formatKm(km)));
  if (distances.size === 1)
    return (
      <Text size="sm" tone="muted">
        {formatMessage(text.constant, { distance: formatKm(first.distanceKm) })}
      </Text>
    );
  const topKm = Math.max(usualKm, ...distancesKm) * HEADROOM_FACTOR;
  const getX = (atMs: number): number =>
    (WIDTH * (atMs - first.atMs)) / Math.max(1, last.atMs - first.atMs);
  const getY = (km: number): number => HEIGHT * (1 - km / topKm);
  const curve = `M${samples.map(({ atMs, distanceKm }) => `${getX(atMs)} ${getY(distanceKm)}`).join(' ')}`;
  const limited = carrier && carrier.spec.rangeKm < Math.max(...distancesKm) && carrier;
  const label = formatMessage(text.label, {
    first: formatKm(first.distanceKm),
    closest: formatKm(Math.min(...distancesKm)),
    last: formatKm(last.distanceKm),
    usual: formatKm(usualKm),
  });
  return (
    <div className={styles.chart}>
      <Cluster spread gap="xs">
        <Text as="h3" size="sm" tone="plain" strong>
          {text.title}
        </Text>
        <TrendChip appraisal={appraisal} />
      </Cluster>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={label}
        data-tone={trendTones[trend]}
      >
        <path className={styles.area} d={`${curve}V${HEIGHT}H0Z`} />
        <path className={styles.usual} d={`M0 ${getY(usualKm)}h${WIDTH}`} />
        {limited && (
          <path className={styles.range} d={`M0 ${getY(limited.spec.rangeKm)}h${WIDTH}`} />
        )}
        <path className={styles.curve} d={curve} />
      </svg>
      <p>
        {[first, last].map(({ atMs, distanceKm }, index) => (
          <span key={index}>{joinFacts(formatGameClock(game, atMs), formatKm(distanceKm))}</span>
        ))}
      </p>
      <p>
        {formatMessage(text.note, { distance: formatKm(usualKm) })}{' '}
        {limited &&
          formatMessage(text.range, {
            ship: limited.ship.name,
            distance: formatKm(limited.spec.rangeKm),
          })}
      </p>
    </div>
  );
}
