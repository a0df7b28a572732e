import { chartersText } from '@deadhead/content';
import type { Client } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getClientStanding, listClientStandings } from '@deadhead/sim/queries';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClientMark } from '../../art/ClientMark.tsx';
import { formatMessage, formatNumber, formatPlural, joinFacts } from '../../format/index.ts';
import { getClassName, getPortName } from '../../game/text/names.ts';
import { Card, Grid, Notice, Pips, Row, Sheet, Stats, Text, useSheet } from '../../ui/index.ts';

const text = chartersText.client;

export function Clients({ game }: { game: Game }): ReactNode {
  const sheet = useSheet('client');
  return (
    <Grid>
      {listClientStandings(game).map(({ client, reputation, parts }) => (
        <Row
          key={client.id}
          art={<ClientMark mark={client.mark} size={44} />}
          title={client.name}
          subtitle={client.blurb}
          onClick={() => sheet.open(client.id)}
        >
          <Pips label={text.story} value={parts.length} max={client.story.length} tone="gold" />{' '}
          {reputation > 0 && formatMessage(text.points, { reputation })}
        </Row>
      ))}
    </Grid>
  );
}

interface ClientSheetProps {
  game: Game;
  client: Client;
  onClose: () => void;
}

export function ClientSheet({ game, client, onClose }: ClientSheetProps): ReactNode {
  const { reputation, parts, quotasToNextPart, quotasToPremium } = getClientStanding(game, client);
  const formatPart = (index: number): string =>
    formatMessage(text.part, { number: index + 1, count: client.story.length });
  return (
    <Sheet art={<ClientMark mark={client.mark} size={56} />} title={client.name} onClose={onClose}>
      <Text>{client.blurb}</Text>
      <Stats
        lines
        items={[
          { label: text.reputation, value: formatNumber(reputation) },
          {
            label: text.trade,
            value: joinFacts(...client.classIds.map((id) => getClassName(game, id))),
          },
          client.portIds && {
            label: text.ports,
            value: joinFacts(...client.portIds.map((id) => getPortName(game, id))),
          },
          quotasToPremium !== undefined && {
            label: text.premium,
            value:
              quotasToPremium > 0 ? formatPlural(text.quotas, quotasToPremium) : text.premiumOpen,
          },
        ]}
      />
      {parts.map((part, index) => (
        <Card key={part.reputation} gap="xs">
          <Text size="xs" tone="muted">
            {formatPart(index)}
          </Text>
          <Text as="h3" size="lg" tone="gold" strong>
            {part.title}
          </Text>
          <Text>{part.text}</Text>
        </Card>
      ))}
      {quotasToNextPart !== undefined && (
        <Notice icon={Lock} title={formatPart(parts.length)}>
          {formatPlural(text.locked, quotasToNextPart)}
        </Notice>
      )}
    </Sheet>
  );
}
