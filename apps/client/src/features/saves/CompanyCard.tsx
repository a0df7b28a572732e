import { savesText } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import type { ReactNode } from 'react';
import { formatPlural, formatClock, formatNumber } from '../../format/index.ts';
import { Card, Money, Stats, Text } from '../../ui/index.ts';

interface CompanyCardProps {
  /** Which company this is: "On this device", "In the file". */
  label: string;
  summary: Summary;
  tone?: 'plain' | 'selected';
  children?: ReactNode;
}

/** Shows a save's summary. */
export function CompanyCard({ label, summary, tone, children }: CompanyCardProps): ReactNode {
  const text = savesText.card;
  return (
    <Card tone={tone} role="group" aria-label={label}>
      <div>
        <Text size="sm" tone="muted">
          {label}
        </Text>
        <Text size="lg" strong>
          <bdi>{summary.name}</bdi>
        </Text>
      </div>
      <Stats
        items={[
          { label: text.credits, value: <Money credits={summary.credits} tone="gold" bare /> },
          { label: text.ships, value: formatNumber(summary.ships) },
          { label: text.pilots, value: formatNumber(summary.pilots) },
        ]}
      />
      <Text size="sm" tone="muted">
        {formatPlural(text.played, summary.decisions, { time: formatClock(summary.nowMs) })}
      </Text>
      {children}
    </Card>
  );
}
