import { commonText, hqsText as text } from '@deadhead/content';
import {
  countBays,
  getAwakeMs,
  getOfficeStatus,
  isScenario,
  isTutorial,
  listDiscoveredPorts,
  listHqs,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { OfficeArt } from '../../art/OfficeArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import { formatPlural, formatMessage, formatDuration, joinFacts } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Loan } from '../../game/Loan.tsx';
import { PortGrid, PortTile } from '../../game/PortGrid.tsx';
import { MAX_INLINE_PORTS } from '../../game/PortPicker.tsx';
import { Grid, Deferred, Link, Money, Row, Screen, Section, useSheet } from '../../ui/index.ts';
import { StarterLink } from '../tutorial/StarterRows.tsx';
import { formatPortRequirements } from './port-requirements.ts';
import { OfficeSheet } from './OfficeSheet.tsx';
import { PortCard } from './PortCard.tsx';

const INITIAL_CARD_COUNT = 3;

function OfficeRow({ game }: { game: Game }): ReactNode {
  const { officeLevel } = game.state;
  const { base: office, current, isNextAffordable } = getOfficeStatus(game);
  const isOwned = officeLevel > 0;
  if (isScenario(game)) return null;
  return (
    <Row
      href={links.office}
      tone={!isOwned && isNextAffordable ? 'attention' : 'plain'}
      art={<OfficeArt level={officeLevel || 1} />}
      eyebrow={officeLevel > 1 && current?.name}
      title={office.name}
      subtitle={
        isOwned
          ? formatMessage(text.office.level, { time: formatDuration(getAwakeMs(game)) })
          : office.blurb
      }
      trailing={!isOwned && <Money credits={office.price} />}
    />
  );
}

export function HqsScreen(): ReactNode {
  const game = useGame();
  const office = useSheet('office');
  const { ports } = game.rules.content;
  const discoveredPorts = listDiscoveredPorts(game);
  const undiscoveredPorts = ports.filter((port) => !discoveredPorts.includes(port));
  const cards = discoveredPorts.map((port) => <PortCard key={port.id} game={game} port={port} />);
  const hqCount = listHqs(game).length;

  return (
    <Screen
      wide
      title={commonText.tabs.hqs}
      eyebrow={
        hqCount > 0
          ? joinFacts(formatPlural(text.hqs, hqCount), formatPlural(text.bays, countBays(game)))
          : text.noBay
      }
      trailing={<Balance />}
    >
      {isTutorial(game) ? <StarterLink /> : <OfficeRow game={game} />}
      <Loan />
      {discoveredPorts.length > MAX_INLINE_PORTS && (
        <PortGrid label={text.shortcuts} isCompact>
          {discoveredPorts.map(({ id, name }) => (
            <Link key={id} href={links.port(id)}>
              <PortTile portId={id} name={name} />
            </Link>
          ))}
        </PortGrid>
      )}
      <Grid>
        {cards.slice(0, INITIAL_CARD_COUNT)}
        <Deferred>{cards.slice(INITIAL_CARD_COUNT)}</Deferred>
      </Grid>
      {undiscoveredPorts.length > 0 && (
        <Section title={text.beyond}>
          <Grid>
            {undiscoveredPorts.map((port) => (
              <Row
                key={port.id}
                href={links.port(port.id)}
                art={<Planet portId={port.id} size={48} />}
                title={port.name}
                subtitle={formatPortRequirements(game, port)}
              />
            ))}
          </Grid>
        </Section>
      )}
      {office.isOpen && <OfficeSheet game={game} onClose={office.close} />}
    </Screen>
  );
}
