import { chartersText } from '@deadhead/content';
import type { Entry, Game } from '@deadhead/sim';
import { findClient } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { formatEntryFacts, formatEntryTitle } from '../../features/logbook/format-entry.ts';
import { formatMessage } from '../../format/index.ts';
import { Card, Money, Row, Section } from '../../ui/index.ts';

/** The quota bonuses and the ends of charters among `entries`. */
export function CharterNews({
  game,
  entries,
}: {
  game: Game;
  entries: readonly Entry[];
}): ReactNode {
  const news = entries.filter((entry) => entry.kind === 'charter');
  if (news.length === 0) return null;
  return (
    <Section title={chartersText.report.charters}>
      <Card>
        {news.map((entry) => {
          const client = findClient(game, entry.clientId);
          return (
            <Row
              key={entry.seq}
              flat
              art={<ClientMark mark={client?.mark} size={36} />}
              title={formatEntryTitle(game, entry)}
              subtitle={
                client && entry.status === 'quota-met'
                  ? formatMessage(chartersText.offer.pitch, { text: client.thanks })
                  : formatEntryFacts(game, entry)
              }
              trailing={entry.credits > 0 && <Money credits={entry.credits} signed bare />}
            />
          );
        })}
      </Card>
    </Section>
  );
}
