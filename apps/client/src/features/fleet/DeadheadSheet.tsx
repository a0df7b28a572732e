import { fleetText } from '@deadhead/content';
import { plan } from '@deadhead/sim';
import { getReach, listDeadheadOptions, selectDeadheadQuote } from '@deadhead/sim/queries';
import type { Game, QuoteOf, Ship } from '@deadhead/sim';
import type { DeadheadOutlook } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import {
  formatPlural,
  formatMessage,
  formatDuration,
  formatPrice,
  joinFacts,
} from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Button, Chip, EmptyState, Notice, Row, Sheet, Stack, Text } from '../../ui/index.ts';
import { formatRefusal } from '../../game/text/refusal.ts';

const text = fleetText.deadhead;

function formatLaunchLabel({ leg, price, borrowed }: QuoteOf<'deadhead'>): string {
  const template = borrowed ? text.emergency : price ? text.refuel : text.launch;
  return formatMessage(template, {
    port: leg.to.inSentence,
    price: formatPrice(borrowed || price),
  });
}

function JobsChip({ jobs, pays, expires }: DeadheadOutlook): ReactNode {
  if (expires) return <Chip>{text.expires}</Chip>;
  if (jobs > 0 && !pays) return <Chip tone="warning">{formatPlural(text.poorJobs, jobs)}</Chip>;
  return <Chip tone={pays ? 'good' : 'muted'}>{formatPlural(text.jobs, jobs)}</Chip>;
}

interface DeadheadSheetProps {
  game: Game;
  ship: Ship;
  onClose: () => void;
}

export function DeadheadSheet({ game, ship, onClose }: DeadheadSheetProps): ReactNode {
  const [selectedId, setSelectedId] = useState<string>();
  const { id: shipId, pilotId } = ship;
  const options = listDeadheadOptions(game, ship);
  const selectedQuote = selectDeadheadQuote(options, selectedId);
  const tow = plan(game, { type: 'tow', shipId });
  const buttonProps = { block: true, variant: 'primary', onDone: onClose } as const;

  let footer: ReactNode;
  if (selectedQuote && pilotId !== null) {
    footer = (
      <CommandButton
        {...buttonProps}
        // Emergency fuel is allowed only if the button's label states the loan.
        command={{
          type: 'deadhead',
          shipId,
          pilotId,
          toId: selectedQuote.leg.to.id,
          emergencyFuel: selectedQuote.borrowed > 0,
        }}
      >
        {formatLaunchLabel(selectedQuote)}
      </CommandButton>
    );
  } else if (tow.ok) {
    const { leg, borrowed } = tow.quote;
    footer = (
      <>
        <CommandButton {...buttonProps} command={{ type: 'tow', shipId }}>
          {formatMessage(text.tow, { port: leg.to.inSentence, price: formatPrice(borrowed) })}
        </CommandButton>
        {getReach(game, leg.spec, ship.portId, leg.to) === 'window' && (
          <Button block variant="quiet" href={links.route(ship.portId, leg.to.id)}>
            {text.windows}
          </Button>
        )}
      </>
    );
  } else if (pilotId === null) {
    footer = (
      <Button block variant="primary" href={links.crew(shipId)}>
        {fleetText.ship.main.crew}
      </Button>
    );
  }

  return (
    <Sheet title={text.title} eyebrow={ship.name} onClose={onClose} footer={footer}>
      {tow.ok ? (
        <Notice tone="warning" title={text.towTitle}>
          {formatMessage(text.towNote, {
            port: tow.quote.leg.to.inSentence,
            time: formatDuration(tow.quote.leg.durationMs),
          })}
        </Notice>
      ) : (
        <Text tone="muted">{text.blurb}</Text>
      )}
      <Stack>
        {options.map(({ leg: { to, durationMs }, result, outlook }) => (
          <Row
            key={to.id}
            art={<Planet portId={to.id} size={40} />}
            title={to.name}
            subtitle={
              result.ok &&
              joinFacts(
                formatDuration(durationMs),
                formatMessage(text.fuel, { price: formatPrice(result.quote.fuelCost) }),
              )
            }
            checked={to.id === selectedQuote?.leg.to.id}
            onClick={() => setSelectedId(to.id)}
            disabledReason={!result.ok && formatRefusal(game, result.refusal)}
          >
            {outlook && <JobsChip {...outlook} />}
          </Row>
        ))}
      </Stack>
      {options.length === 0 && (
        <EmptyState action={<Button href={links.hqs}>{text.seeHqs}</Button>}>
          {text.noHq}
        </EmptyState>
      )}
      {!!selectedQuote?.borrowed && (
        <Notice tone="warning" title={text.emergencyTitle}>
          {text.emergencyNote}
        </Notice>
      )}
    </Sheet>
  );
}
