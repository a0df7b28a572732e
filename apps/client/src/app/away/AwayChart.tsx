import { awayText } from '@deadhead/content';
import { sumProfitBySlice } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import type { AwayReport } from '../../engine/session.ts';
import { formatCredits } from '../../format/index.ts';
import { Card } from '../../ui/index.ts';
import { formatGameClock } from '../../game/text/names.ts';
import { ColumnChart } from '../../features/logbook/ColumnChart.tsx';

const COLUMN_COUNT = 18;

interface AwayChartProps {
  game: Game;
  report: AwayReport;
  entries: readonly Entry[];
}

export function AwayChart({ game, report, entries }: AwayChartProps): ReactNode {
  const [first] = entries;
  // If the oldest entries of the absence were trimmed, the chart starts at the first retained
  // entry.
  const fromMs = first && first.seq > report.fromSeq ? first.atMs : report.fromMs;
  const sliceMs = Math.ceil((report.toMs - fromMs) / COLUMN_COUNT);
  const points = sumProfitBySlice(entries, fromMs, sliceMs, COLUMN_COUNT).map((credits, index) => ({
    label: formatGameClock(game, fromMs + index * sliceMs),
    credits,
  }));
  return (
    <Card>
      <ColumnChart title={awayText.chart} points={points} endLabel={awayText.now} />
      <p className="visually-hidden">
        {points.map(({ label, credits }) => `${label}: ${formatCredits(credits)}`).join('; ')}
      </p>
    </Card>
  );
}
