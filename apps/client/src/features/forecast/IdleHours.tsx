import { forecastText } from '@deadhead/content';
import { sumSpanMs } from '@deadhead/sim/queries';
import type { Forecast } from '@deadhead/sim/queries';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Row, Stack, Text, useIncrementalList } from '../../ui/index.ts';
import styles from './forecast.module.css';
import { Legend } from './Legend.tsx';
import { Timeline } from './Timeline.tsx';
import { formatWaitCause, listNotableWaits, formatSpan } from './waits.ts';

const INITIAL_ROW_COUNT = 2;
const ROW_HEIGHT_REM = 5;

/**
 * Each hired pilot's timeline, longest idle time first. Re-renders only when `forecast` changes.
 */
export const IdleHours = memo(function IdleHours({ forecast }: { forecast: Forecast }): ReactNode {
  const game = useSession().getGame();
  const rows = game.state.pilots
    .flatMap((pilot) => {
      const pilotForecast = forecast.pilots.get(pilot.id);
      if (pilot.avatar || !pilotForecast) return [];
      const idleMs = sumSpanMs(pilotForecast.spans.filter(({ kind }) => kind === 'waiting'));
      return {
        pilot,
        spans: pilotForecast.spans,
        idleMs,
        worst: listNotableWaits(pilotForecast)[0],
      };
    })
    .sort((a, b) => b.idleMs - a.idleMs);
  const visibleRows = useIncrementalList(rows, INITIAL_ROW_COUNT);
  // Reserves the height of the rows that are not rendered yet, so that the sheet does not grow.
  const paddingBottom = `${(rows.length - visibleRows.length) * ROW_HEIGHT_REM}rem`;

  return (
    <>
      <Legend spans={rows.flatMap(({ spans }) => spans)} />
      <Stack className={styles.pilots} style={{ paddingBottom }}>
        {visibleRows.map(({ pilot, spans, idleMs, worst }) => (
          <Row
            key={pilot.id}
            art={<PilotFace pilot={pilot} />}
            title={
              <span className={styles.ends}>
                <span>{pilot.name}</span>{' '}
                {worst && (
                  <Text as="span" tone="warning">
                    {formatMessage(forecastText.idleFor, { span: formatSpan(idleMs) })}
                  </Text>
                )}
              </span>
            }
            subtitle={worst ? formatWaitCause(game, worst) : forecastText.busy}
            href={links.pilot(pilot.id)}
          >
            <Timeline spans={spans} thin />
          </Row>
        ))}
      </Stack>
    </>
  );
});
