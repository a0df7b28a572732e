import { contractsText } from '@deadhead/content';
import type { QuoteOf } from '@deadhead/sim';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage, formatCredits, formatSigned } from '../../format/index.ts';
import { Button, Text } from '../../ui/index.ts';
import styles from './contracts.module.css';
import type { Load } from './useLoad.ts';

const text = contractsText.dock;

interface BestLoadProps {
  load: Load;
  quote: QuoteOf<'dispatch'> | undefined;
  /** False in a scenario, where finding the best load is the puzzle. */
  canAutoPack: boolean;
}

/** Compares the selection with the best load, and offers to select it if `canAutoPack`. */
export function BestLoad({ load, quote, canAutoPack }: BestLoadProps): ReactNode {
  const { best, selectIds } = load;
  if (!best) return null;
  const values = {
    port: best.leg.to.inSentence,
    profit: formatSigned(best.profit, formatCredits),
  };
  if (load.ids.length === 0) {
    return (
      <>
        <Text size="sm">{formatPlural(text.challenge, best.ids.length, values)}</Text>
        {canAutoPack && (
          <Button block onClick={() => selectIds(best.ids)}>
            {text.pack}
          </Button>
        )}
      </>
    );
  }
  if (quote && quote.profit >= best.profit) {
    return (
      <Text size="sm" tone="good" className={styles.matched}>
        <Check aria-hidden size="1em" /> {formatMessage(text.matched, values)}
      </Text>
    );
  }
  if (!canAutoPack)
    return (
      <Text size="sm" tone="info">
        {formatMessage(text.par, values)}
      </Text>
    );
  return (
    <div className={styles.bestLoad}>
      <Button block variant="quiet" onClick={() => selectIds(best.ids)}>
        <Text as="span" size="sm" tone="info">
          {formatMessage(text.par, values)} <u>{text.pack}</u>
        </Text>
      </Button>
    </div>
  );
}
