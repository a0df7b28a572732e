import { linesText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { Card, Money, Section, Stats, Text } from '../../ui/index.ts';
import type { LineComparison } from '../forecast/useForecast.ts';

const { forecast: text } = linesText;

/** The two totals whose difference the dock shows. */
export function ForecastSection({
  forecast: { before, after },
}: {
  forecast: LineComparison;
}): ReactNode {
  const bonus = after.bonus - before.bonus;
  return (
    <Section title={text.title}>
      <Card>
        <Stats
          lines
          items={[
            { label: text.without, value: <Money credits={before.profit} /> },
            { label: text.with, value: <Money credits={after.profit} /> },
            bonus !== 0 && { label: text.bonus, value: <Money credits={bonus} signed /> },
          ]}
        />
        <Text size="sm" tone="muted">
          {text.note}
        </Text>
      </Card>
    </Section>
  );
}
