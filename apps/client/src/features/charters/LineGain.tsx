import { chartersText, forecastText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatCredits, formatMessage } from '../../format/index.ts';
import { Cluster, Money, Text } from '../../ui/index.ts';
import type { LineComparison } from '../forecast/useForecast.ts';
import { formatSpan } from '../forecast/waits.ts';

/** The forecast's change in profit. `template` names it, and has a `span` placeholder. */
export function LineGain({
  comparison,
  template,
}: {
  comparison: LineComparison | undefined;
  template: string;
}): ReactNode {
  if (!comparison) return <Text tone="muted">{forecastText.working}</Text>;
  const { before, after } = comparison;
  return (
    <>
      <Cluster spread>
        <Text>{formatMessage(template, { span: formatSpan(after.durationMs) })}</Text>
        <Text strong size="lg">
          <Money credits={after.profit - before.profit} signed />
        </Text>
      </Cluster>
      {after.bonus > before.bonus && (
        <Text size="sm" tone="muted">
          {formatMessage(chartersText.shuttle.bonus, {
            credits: formatCredits(after.bonus - before.bonus),
          })}
        </Text>
      )}
    </>
  );
}
