import { forecastText, linesText } from '@deadhead/content';
import { HOUR_MS } from '@deadhead/sim';
import { resizeCrew, summarizeFlights } from '@deadhead/sim/queries';
import type { LinePlan } from '@deadhead/sim/queries';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent, formatPlural } from '../../format/index.ts';
import { Button, IconButton, Money, Text } from '../../ui/index.ts';
import type { LineComparison } from '../forecast/useForecast.ts';
import styles from './lines.module.css';

const { crew: crewText, forecast: text } = linesText;

interface EditorDockProps {
  plan: LinePlan;
  forecast: LineComparison | undefined;
  isForecastable: boolean;
  disabledReason: string | false;
  onCrewChange: (pilotIds: number[]) => void;
  onSave: () => Promise<void>;
}

function Figures({ plan, forecast, isForecastable }: EditorDockProps): ReactNode {
  const gain = forecast && forecast.after.profit - forecast.before.profit;
  const after = forecast && summarizeFlights(forecast.after, [plan.lineId]);
  const previousIds = [plan.lineId, ...plan.replacedLines.map(({ id }) => id)];
  const before = forecast && summarizeFlights(forecast.before, previousIds);
  const placeholder = isForecastable ? forecastText.working : text.none;
  return (
    <div
      role="status"
      aria-label={text.title}
      aria-busy={isForecastable && forecast?.isStale !== false}
      className={styles.figures}
    >
      <p>
        <small>
          {forecast
            ? formatMessage(text.profit, { hours: Math.round(forecast.after.durationMs / HOUR_MS) })
            : text.pending}
        </small>{' '}
        <b>{gain ? <Money credits={gain} signed /> : forecast ? text.same : placeholder}</b>
      </p>
      <p>
        <small>{text.emptyShare}</small>{' '}
        <b>
          {after && before && before.emptyShare !== after.emptyShare && (
            <small>{formatMessage(text.was, { share: formatPercent(before.emptyShare) })} </small>
          )}
          {after ? formatPercent(after.emptyShare) : text.none}
        </b>
      </p>
    </div>
  );
}

function ShipStepper({ plan, onCrewChange }: EditorDockProps): ReactNode {
  const { hasRoute, crew, candidates, suppliedCount } = plan;
  const routeReason = !hasRoute && crewText.needsRoute;
  return (
    <div role="group" aria-label={crewText.title} className={styles.stepper}>
      <IconButton
        icon={Minus}
        variant="secondary"
        label={crewText.remove}
        disabledReason={routeReason || (crew.length === 0 && crewText.noneChosen)}
        onClick={() => onCrewChange(resizeCrew(plan, crew.length - 1))}
      />
      <p aria-live="polite">
        <b>{formatPlural(linesText.ships, crew.length)}</b>{' '}
        {suppliedCount > 0 && (
          <Text as="span" size="xs" tone={crew.length > suppliedCount ? 'warning' : 'muted'}>
            {formatMessage(crewText.supplied, { count: suppliedCount })}
          </Text>
        )}
      </p>
      <IconButton
        icon={Plus}
        variant="secondary"
        label={crewText.add}
        disabledReason={routeReason || (crew.length === candidates.length && crewText.noneLeft)}
        onClick={() => onCrewChange(resizeCrew(plan, crew.length + 1))}
      />
    </div>
  );
}

export function EditorDock(props: EditorDockProps): ReactNode {
  const { plan, disabledReason, onSave } = props;
  const replacedCount = plan.replacedLines.length;
  return (
    <>
      <Figures {...props} />
      <div className={styles.actions}>
        <ShipStepper {...props} />
        <Button
          block
          variant="primary"
          disabledReason={disabledReason || (!plan.hasRoute && crewText.needsRoute)}
          onClick={onSave}
        >
          {replacedCount > 0
            ? formatMessage(linesText.saveReplacing, {
                lines: formatPlural(linesText.lines, replacedCount),
              })
            : linesText.save}
        </Button>
      </div>
    </>
  );
}
