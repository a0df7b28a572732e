import { forecastText } from '@deadhead/content';
import type { Pilot } from '@deadhead/sim';
import type { Change } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits, formatSigned, joinFacts } from '../../format/index.ts';
import { Cluster, Money, Text } from '../../ui/index.ts';
import styles from './forecast.module.css';
import { useForecastChange } from './useForecast.ts';
import { formatSpan } from './waits.ts';

const { change: text } = forecastText;

function Gain({ pilot, change }: { pilot?: Pilot; change: Change }): ReactNode {
  const forecasts = useForecastChange(change);
  if (!forecasts) return <Text tone="muted">{forecastText.working}</Text>;
  const { before, after } = forecasts;
  const gain = after.profit - before.profit;
  const pilotGain = pilot
    ? (after.pilots.get(pilot.id)?.profit ?? 0) - (before.pilots.get(pilot.id)?.profit ?? 0)
    : gain;
  const inFlightGain = after.profitInFlight - before.profitInFlight;
  return (
    <>
      <Cluster spread>
        <Text>{formatMessage(text.label, { span: formatSpan(after.toMs - after.fromMs) })}</Text>
        <Text strong size="lg">
          {gain === 0 ? text.same : <Money credits={gain} signed />}
        </Text>
      </Cluster>
      <Text tone="muted" size="sm">
        {joinFacts(
          pilotGain !== gain &&
            formatMessage(text.own, { credits: formatSigned(pilotGain, formatCredits) }),
          pilotGain !== gain &&
            formatMessage(text.others, { credits: formatSigned(gain - pilotGain, formatCredits) }),
          inFlightGain !== 0 &&
            formatMessage(text.aloft, { credits: formatSigned(inFlightGain, formatCredits) }),
        )}
      </Text>
    </>
  );
}

/** The forecast effect of an unsaved change to a pilot's orders. */
export function ChangeForecast({ pilot, change }: { pilot: Pilot; change?: Change }): ReactNode {
  // Joining a line makes a pilot Independent.
  const joinsLine = [change]
    .flat()
    .some((each) => each?.type === 'setLine' && each.lineId !== null);
  const isManual = pilot.mode === 'manual' && !joinsLine;
  return (
    <div role="status" className={styles.change}>
      {change && !isManual ? (
        <Gain pilot={pilot} change={change} />
      ) : (
        <Text tone="muted" size="sm">
          {isManual ? formatMessage(text.manual, { pilot: pilot.name }) : text.none}
        </Text>
      )}
    </div>
  );
}

/** The forecast effect of `change` on the company's profit, and on that of `pilot` if given. */
export function CommandForecast(props: { pilot?: Pilot; change: Change }): ReactNode {
  return (
    <div role="status" className={styles.change}>
      <Gain {...props} />
    </div>
  );
}
