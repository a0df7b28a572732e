import { forecastText, shipOrdersText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import {
  canAppraiseInvestment,
  findLine,
  findPilot,
  findShip,
  getPaybackMs,
} from '@deadhead/sim/queries';
import type { Appraisal, Investment } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatCredits, formatDuration, formatMessage, joinFacts } from '../../../format/index.ts';
import { Cluster, Money, Text } from '../../../ui/index.ts';
import { useAppraisal } from '../../forecast/useForecast.ts';
import styles from './orders.module.css';

const text = shipOrdersText.payback;

interface PaybackProps {
  game: Game;
  investment: Investment;
  price: number;
}

function formatWork(game: Game, investment: Investment): string {
  if (investment.kind === 'buy') return text.work.typical;
  const [shipId = null, ...otherIds] = investment.shipIds;
  if (otherIds.length > 0) return text.work.group;
  const pilot = findPilot(game, findShip(game, shipId)?.pilotId ?? null);
  const line = findLine(game, pilot?.line?.lineId);
  return line ? formatMessage(text.work.line, { line: line.name }) : text.work.orders;
}

function formatPayback(appraisal: Appraisal, price: number): string {
  if (price <= 0) return '';
  const paybackMs = getPaybackMs(appraisal, price);
  if (paybackMs !== undefined)
    return formatMessage(text.paysBack, { time: formatDuration(paybackMs) });
  return appraisal.dailyGain < 0 || appraisal.margin === 0 ? text.never : '';
}

function AppraisalFigures({ game, investment, price }: PaybackProps): ReactNode {
  const appraisal = useAppraisal(investment);
  const gain = appraisal?.dailyGain ? (
    <Money credits={appraisal.dailyGain} signed />
  ) : (
    appraisal && (appraisal.margin > 0 ? text.unclear : text.none)
  );
  return (
    <div role="status" className={styles.payback}>
      <Cluster spread>
        <Text size="sm">{text.label}</Text>
        <Text strong tone={appraisal ? 'plain' : 'muted'}>
          {gain ?? forecastText.working}
        </Text>
      </Cluster>
      <Text size="sm" tone="muted">
        {joinFacts(
          appraisal && formatPayback(appraisal, price),
          formatWork(game, investment),
          !!appraisal?.margin &&
            formatMessage(text.margin, { amount: formatCredits(appraisal.margin) }),
        )}
      </Text>
    </div>
  );
}

/** The forecast gain and payback of `investment`. Renders nothing for ships flown by hand. */
export function Payback(props: PaybackProps): ReactNode {
  return canAppraiseInvestment(props.game, props.investment) && <AppraisalFigures {...props} />;
}
