import { shipOrdersText } from '@deadhead/content';
import type { Entry, Game } from '@deadhead/sim';
import { summarizeQueuedOrders } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatEntryFacts, formatEntryTitle } from '../../features/logbook/format-entry.ts';
import { formatMessage, formatPlural, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Card, Row, Section } from '../../ui/index.ts';

const { away: text, queue: queueText } = shipOrdersText;

interface ShipOrderNewsProps {
  game: Game;
  entries: readonly Entry[];
  onNavigate: (href: string) => unknown;
}

/** The queued ship orders that were executed or lapsed among `entries`, and those that remain. */
export function ShipOrderNews({ game, entries, onNavigate }: ShipOrderNewsProps): ReactNode {
  const lapses = entries.filter(({ kind }) => kind === 'lapse');
  const executedText = joinFacts(
    ...(['refit', 'sale', 'ship'] as const).map((kind) => {
      const count = entries.filter((entry) => entry.kind === kind).length;
      return count > 0 && formatPlural(text[kind], count);
    }),
  );
  const { count, blockedCount, holdCount } = summarizeQueuedOrders(game);
  if (!executedText && lapses.length === 0 && count === 0) return null;
  return (
    <Section title={text.title}>
      <Card>
        {executedText && <Row flat title={executedText} />}
        {lapses.map((entry) => (
          <Row
            key={entry.seq}
            flat
            title={formatEntryTitle(game, entry)}
            subtitle={formatEntryFacts(game, entry)}
          />
        ))}
        {count > 0 && (
          <Row
            flat
            title={formatPlural(queueText.count, count)}
            subtitle={joinFacts(
              blockedCount > 0 && formatMessage(queueText.blocked, { count: blockedCount }),
              holdCount > 0 && formatPlural(queueText.holdCount, holdCount),
            )}
            onClick={() => onNavigate(links.orderQueue)}
          />
        )}
      </Card>
    </Section>
  );
}
