import { chartersText, forecastText } from '@deadhead/content';
import { sumBonuses } from '@deadhead/sim/queries';
import type { Forecast } from '@deadhead/sim/queries';
import { Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits } from '../../format/index.ts';
import { BackToWorkButton } from '../../game/BackToWorkButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { Money, Notice, Section, Sheet, Text } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { CalendarButton } from '../notifications/CalendarButton.tsx';
import { IdleHours } from './IdleHours.tsx';
import { formatSpan } from './waits.ts';

interface ForecastSheetProps {
  forecast: Forecast;
  onClose: () => void;
}

export function ForecastSheet({ forecast, onClose }: ForecastSheetProps): ReactNode {
  const game = useGame();
  const { quietAtMs, profit, profitInFlight } = forecast;
  const bonus = sumBonuses(forecast.entries);

  return (
    <Sheet title={forecastText.title} variant="side" onClose={onClose}>
      <div>
        <Text tone="muted" size="sm">
          {formatMessage(forecastText.ifYouLeave, {
            span: formatSpan(forecast.toMs - forecast.fromMs),
          })}
        </Text>
        <Text size="hero" strong>
          <Money credits={profit} signed />
        </Text>
        <Text tone="muted" size="sm">
          {bonus > 0 &&
            formatMessage(chartersText.report.bonuses, { credits: formatCredits(bonus) })}{' '}
          {profitInFlight > 0 &&
            formatMessage(forecastText.aloft, { credits: formatCredits(profitInFlight) })}{' '}
          {forecastText.caveat}
        </Text>
      </div>
      {quietAtMs !== null && (
        <Notice
          action={
            <CalendarButton
              title={formatMessage(forecastText.calendarTitle, { company: game.state.name })}
              atMs={quietAtMs}
            />
          }
          icon={Moon}
          title={formatMessage(forecastText.quietAt, { time: formatGameClock(game, quietAtMs) })}
        >
          {forecastText.quietNote}
        </Notice>
      )}
      {quietAtMs !== null && <BackToWorkButton block />}
      <Section title={forecastText.idleHours}>
        <IdleHours forecast={forecast} />
      </Section>
    </Sheet>
  );
}
