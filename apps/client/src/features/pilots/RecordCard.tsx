import { peopleText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import type { Game, Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import {
  formatDay,
  formatDuration,
  formatMessage,
  formatNumber,
  formatTonnes,
} from '../../format/index.ts';
import { Card, Money, Stats, Text } from '../../ui/index.ts';

const text = peopleText.record;

export function RecordCard({ game, pilot: { record } }: { game: Game; pilot: Pilot }): ReactNode {
  const day = formatDay(toDeviceTimeMs(game.state, record.sinceMs));
  return (
    <Card>
      <Text as="h2" tone="muted" size="sm">
        {formatMessage(text.title, { day })}
      </Text>
      {record.flownMs === 0 ? (
        <Text size="sm">{text.empty}</Text>
      ) : (
        <Stats
          lines
          items={[
            { label: text.deliveries, value: formatNumber(record.deliveries) },
            { label: text.mass, value: formatTonnes(record.massT) },
            { label: text.flown, value: formatDuration(record.flownMs) },
            { label: text.profit, value: <Money credits={record.profit} signed /> },
          ]}
        />
      )}
    </Card>
  );
}
