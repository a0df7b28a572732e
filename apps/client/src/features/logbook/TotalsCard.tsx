import { logbookText } from '@deadhead/content';
import type { Totals } from '@deadhead/sim';
import { getBalanceBreakdown } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Card, Cluster, Money, Stats, Text } from '../../ui/index.ts';
import styles from './logbook.module.css';
import { formatTotals } from './format-totals.ts';

const text = logbookText.totals;

interface TotalsCardProps {
  totals: Totals;
  /** If true, the card keeps its size but hides its values. */
  isPending: boolean;
  /** True if the entries are filtered by pilot or kind. */
  isPartial: boolean;
}

function createStatItem(label: string, credits: number): { label: string; value: ReactNode } {
  return { label, value: <Money credits={credits} signed exact bare tone="plain" /> };
}

export function TotalsCard({ totals, isPending, isPartial }: TotalsCardProps): ReactNode {
  const { profit, payouts, shares, net, deliveries, deadheads } = totals;
  // A filtered set may omit fuel purchases, so its cash total is shown only if it has no flights.
  const isCashOnly = isPartial && deliveries + deadheads === 0 && payouts === 0;
  return (
    <Card role="group" aria-label={text.title} aria-busy={isPending} className={styles.totals}>
      {!isCashOnly && (
        <>
          <div>
            <Cluster spread>
              <Text strong>{text.profit}</Text>
              <Text size="lg" strong>
                <Money credits={profit} signed exact />
              </Text>
            </Cluster>
            <Text size="sm" tone="muted">
              {formatTotals(totals)}
            </Text>
          </div>
          <Stats
            lines
            items={[
              createStatItem(text.payouts, payouts),
              createStatItem(text.shares, -shares),
              createStatItem(text.burned, -getBalanceBreakdown(totals).fuelCost),
            ]}
          />
        </>
      )}
      {(!isPartial || isCashOnly) && (
        <Text size="sm" tone="muted" className={styles.cash}>
          <span>{isPartial ? text.cash : text.net}</span> <Money credits={net} signed exact bare />
        </Text>
      )}
    </Card>
  );
}
