import { chartersText, logbookText } from '@deadhead/content';
import type { Entry, Game } from '@deadhead/sim';
import { findLine, sumLineTotals } from '@deadhead/sim/queries';
import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  formatMessage,
  formatPercent,
  formatPlural,
  isolateBidi,
  joinFacts,
} from '../../format/index.ts';
import { LineBadge } from '../../game/LineBadge.tsx';
import { Card, Money, Row, Section } from '../../ui/index.ts';
import type { NameIndex } from './name-index.ts';

const text = chartersText.report;
/** The key of the one row for all lines that `nameIndex` cannot name. */
const UNNAMED_KEY = -1;

interface LineTotalsProps {
  game: Game;
  nameIndex: NameIndex;
  entries: readonly Entry[];
}

function formatShare(part: number, whole: number): string {
  return formatPercent(Math.round((100 * part) / whole) / 100);
}

/** The profit, load factor and empty share of each line that flew in `entries`. */
export function LineTotals({ game, nameIndex, entries }: LineTotalsProps): ReactNode {
  const byLine = sumLineTotals(entries, (id) => (nameIndex.lines.has(id) ? id : UNNAMED_KEY));
  const totals = [...byLine].sort(([, a], [, b]) => b.profit - a.profit);
  if (totals.length === 0) return null;
  return (
    <Section title={text.lines}>
      <Card>
        {totals.map(([lineId, { profit, legCount, emptyLegCount, carriedT, capacityT }]) => {
          const line = findLine(game, lineId);
          return (
            <Row
              key={lineId}
              flat
              art={line ? <LineBadge game={game} line={line} /> : <Route aria-hidden />}
              title={isolateBidi(nameIndex.lines.get(lineId) ?? logbookText.formerLines)}
              subtitle={joinFacts(
                formatPlural(text.legs, legCount),
                formatMessage(text.totals, {
                  load: formatShare(carriedT, capacityT),
                  empty: formatShare(emptyLegCount, legCount),
                }),
              )}
              trailing={<Money credits={profit} signed bare />}
            />
          );
        })}
      </Card>
    </Section>
  );
}
