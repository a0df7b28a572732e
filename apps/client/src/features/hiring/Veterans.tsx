import { callsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { listAptitudes, listVeteransForHire } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import { formatMessage, formatPrice } from '../../format/index.ts';
import { AptitudeChanges, AptitudeChip } from '../../game/Aptitudes.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { Card, Cluster, Row, Section, Text } from '../../ui/index.ts';

const text = callsText.veterans;

interface VeteransProps {
  game: Game;
  /** The HQ where a veteran joins. */
  port: Port;
  onHired: (pilotId: number) => void;
}

/** The veterans who can be hired. Renders nothing if there are none. */
export function Veterans({ game, port, onHired }: VeteransProps): ReactNode {
  const veterans = listVeteransForHire(game);
  if (veterans.length === 0) return null;
  const pilotId = game.state.nextPilotId;
  return (
    <Section title={text.title}>
      {veterans.map(({ id, name, level, portraitSeed, traitIds = [], hire }) => (
        <Card key={id}>
          <Row
            flat
            art={<Portrait seed={portraitSeed} size={56} />}
            title={name}
            subtitle={formatMessage(text.terms, { level, port: port.inSentence })}
          />
          <Text size="sm">{hire.blurb}</Text>
          {listAptitudes(game, { traitIds, specialityIds: [] }).map((aptitude) => (
            <Cluster key={aptitude.id} gap="xs">
              <AptitudeChip aptitude={aptitude} />
              <AptitudeChanges game={game} aptitude={aptitude} />
            </Cluster>
          ))}
          <CommandButton
            command={{ type: 'hireVeteran', veteranId: id, portId: port.id }}
            onDone={() => onHired(pilotId)}
          >
            {formatMessage(text.hire, { name, price: formatPrice(hire.price) })}
          </CommandButton>
        </Card>
      ))}
    </Section>
  );
}
