import { commonText } from '@deadhead/content';
import { isTutorial } from '@deadhead/sim/queries';
import type { BalanceBreakdown } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatNumber, formatSigned } from '../format/index.ts';
import { useGame } from './hooks.ts';
import { Text } from '../ui/index.ts';

const text = commonText.sums;

interface BalanceSumsProps {
  breakdown: BalanceBreakdown;
  /** The template for the change in balance, with an `{amount}`. */
  netTemplate?: string;
}

/** Formats each non-zero term as "+ 230 fuel" or "− 230 fuel", which does not wrap. */
function formatTerms(terms: readonly (readonly [credits: number, label: string])[]): string {
  return terms
    .filter(([credits]) => credits !== 0)
    .map(([credits, label]) =>
      formatMessage(credits > 0 ? text.plus : text.minus, {
        amount: Math.abs(credits),
        label,
      }).replaceAll(' ', '\u00a0'),
    )
    .join(' ');
}

/** Two exact sums: pay to profit, then profit to the change in balance where those differ. */
export function BalanceSums({
  breakdown,
  netTemplate = text.balance,
}: BalanceSumsProps): ReactNode {
  const { payout, fuelCost, share, profit, fuelAdjustment, loan, other, net } = breakdown;
  const costs = formatTerms([
    [-fuelCost, text.fuel],
    [-share, isTutorial(useGame()) ? text.employer : text.share],
  ]);
  const adjustments = formatTerms([
    [fuelAdjustment, fuelAdjustment > 0 ? text.prepaidFuel : text.storedFuel],
    [loan, text.loan],
    [other, text.other],
  ]);
  return (
    <div>
      <Text size="xs" tone="muted">
        {formatMessage(text.profit, { payout, costs, profit: formatNumber(profit) })}
      </Text>
      {adjustments && (
        <Text size="xs" tone="muted">
          {formatMessage(text.adjusted, { adjustments })}{' '}
          <Text as="span" tone="gold" strong>
            {formatMessage(netTemplate, { amount: formatSigned(net, formatNumber) })}
          </Text>
        </Text>
      )}
    </div>
  );
}
