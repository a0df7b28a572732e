import { bridgeText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { Cluster, Money } from '../ui/index.ts';
import { useGame } from './hooks.ts';

/** The credits in a screen's header. */
export function Balance(): ReactNode {
  return <Money credits={useGame().state.credits} tone="gold" countUp />;
}

/** The credits in the footer of a purchase sheet, which covers the header. */
export function BalanceLine(): ReactNode {
  return (
    <Cluster spread>
      {bridgeText.loan.balance} <Balance />
    </Cluster>
  );
}
