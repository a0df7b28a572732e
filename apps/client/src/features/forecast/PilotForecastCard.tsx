import { forecastText } from '@deadhead/content';
import { isFleetAsleep } from '@deadhead/sim/queries';
import type { Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { Card, Cluster, Money, Stack, Text } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { WaitActions } from './WaitActions.tsx';
import styles from './forecast.module.css';
import { Legend } from './Legend.tsx';
import { Timeline } from './Timeline.tsx';
import { useForecast } from './useForecast.ts';
import { formatWaitCause, listNotableWaits, formatSpan } from './waits.ts';

/** One hired pilot's forecast: their timeline, and the actions that would end each wait. */
export function PilotForecastCard({ pilot }: { pilot: Pilot }): ReactNode {
  const game = useGame();
  const forecast = useForecast();
  const pilotForecast = forecast?.pilots.get(pilot.id);
  if (isFleetAsleep(game)) return null;
  if (!forecast || !pilotForecast?.spans.length)
    return (
      <Card>
        <Text tone="muted" size="sm">
          {forecastText.working}
        </Text>
        <Timeline spans={[]} />
      </Card>
    );

  return (
    <Card role="group" aria-label={forecastText.title}>
      <Cluster spread>
        <Text as="h2" tone="muted" size="sm">
          {formatMessage(forecastText.next, { span: formatSpan(forecast.toMs - forecast.fromMs) })}
        </Text>
        <Text strong>
          <Money credits={pilotForecast.profit} signed />
        </Text>
      </Cluster>
      <Stack gap="xs">
        <Timeline spans={pilotForecast.spans} />
        <Text tone="muted" size="xs" className={styles.ends}>
          <span>{forecastText.now}</span> <span>{formatGameClock(game, forecast.toMs)}</span>
        </Text>
      </Stack>
      <Legend spans={pilotForecast.spans} withTimes />
      {pilotForecast.profitInFlight > 0 && (
        <Text tone="muted" size="sm">
          {formatMessage(forecastText.aloft, {
            credits: formatCredits(pilotForecast.profitInFlight),
          })}
        </Text>
      )}
      {listNotableWaits(pilotForecast).map((wait) => (
        <Stack key={wait.cause} className={styles.wait}>
          <Text size="sm">
            <Text as="span" tone="warning" strong>
              {formatSpan(wait.totalMs)}
            </Text>
            {' · '}
            {formatWaitCause(game, wait)}
          </Text>
          <Cluster grow className={styles.actions}>
            <WaitActions pilot={pilot} wait={wait} />
          </Cluster>
        </Stack>
      ))}
    </Card>
  );
}
