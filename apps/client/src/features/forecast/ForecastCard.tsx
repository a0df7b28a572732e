import { forecastText } from '@deadhead/content';
import { getSleepPhase, isFleetAsleep } from '@deadhead/sim/queries';
import { Telescope } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatDuration } from '../../format/index.ts';
import { BackToWorkButton } from '../../game/BackToWorkButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { Money, Row, useSheet } from '../../ui/index.ts';
import { ForecastSheet } from './ForecastSheet.tsx';
import { useForecast } from './useForecast.ts';
import { formatSpan } from './waits.ts';

function ForecastRow(): ReactNode {
  const forecast = useForecast();
  // In the later phases, `FleetSleepBanner` has the button.
  const canPostpone = getSleepPhase(useGame()) === 'postponable';
  const sheet = useSheet('forecast');
  const art = <Telescope aria-hidden strokeWidth={1.75} />;
  if (!forecast || forecast.toMs === forecast.fromMs)
    return <Row art={art} title={forecastText.title} subtitle={forecastText.working} />;
  const { fromMs, toMs, quietAtMs, profit } = forecast;
  return (
    <>
      <Row
        art={art}
        title={formatMessage(forecastText.ifYouLeave, { span: formatSpan(toMs - fromMs) })}
        subtitle={
          quietAtMs === null
            ? forecastText.nobodyIndependent
            : formatMessage(forecastText.quietIn, { time: formatDuration(quietAtMs - fromMs) })
        }
        trailing={<Money credits={profit} signed />}
        onClick={() => sheet.open()}
      />
      {canPostpone && <BackToWorkButton block />}
      {sheet.isOpen && <ForecastSheet forecast={forecast} onClose={sheet.close} />}
    </>
  );
}

/** For the Bridge. It shows nothing before the Dispatch Office, or while the fleet sleeps. */
export function ForecastCard(): ReactNode {
  const game = useGame();
  const hasCrew = game.state.officeLevel > 0 && game.state.pilots.length > 1;
  return hasCrew && !isFleetAsleep(game) && <ForecastRow />;
}
