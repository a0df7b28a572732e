import { shipyardText } from '@deadhead/content';
import { getRuleFacts, getStarterOffer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPercent, formatPrice } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Card, Gauge, Money, Sheet, Stats, Text } from '../../ui/index.ts';
import { Showroom } from '../../art/Showroom.tsx';
import { useShowNewShip } from '../../game/useShowNewShip.ts';

const text = shipyardText.starter;

export function StarterSheet({ onClose }: { onClose: () => void }): ReactNode {
  const game = useGame();
  const showNewShip = useShowNewShip(onClose);
  const offer = getStarterOffer(game);
  const { model, port, shipPrice, bayPrice, fuelPrice, price, borrowed, fee } = offer;
  const createStatItem = (
    label: string,
    credits: number,
  ): { label: string; value: ReactNode } | false =>
    credits > 0 && { label, value: <Money exact credits={credits} /> };

  return (
    <Sheet
      title={text.title}
      hero={<Showroom modelId={model.id} />}
      onClose={onClose}
      footer={
        offer.deliveryCount < offer.requiredDeliveryCount ? (
          <>
            <Gauge
              label={text.runs}
              value={offer.deliveryCount}
              max={offer.requiredDeliveryCount}
            />
            <Button block variant="primary" href={links.contracts}>
              {text.fly}
            </Button>
          </>
        ) : (
          <CommandButton
            block
            variant="primary"
            command={{ type: 'takeLoan' }}
            onDone={showNewShip}
          >
            {borrowed > 0 ? text.take : formatMessage(text.outright, { price: formatPrice(price) })}
          </CommandButton>
        )
      }
    >
      <Text>{formatMessage(text.pitch, { share: formatPercent(offer.employerRate) })}</Text>
      <Card>
        <Stats
          lines
          items={[
            createStatItem(formatMessage(text.ship, { model: model.name }), shipPrice),
            createStatItem(formatMessage(text.bay, { port: port.inSentence }), bayPrice),
            createStatItem(text.fuel, fuelPrice),
          ]}
        />
        <Text size="sm" tone="muted">
          {formatMessage(text.bargain, { price: formatPrice(model.price) })}
        </Text>
      </Card>
      {borrowed > 0 && (
        <Card tone="selected">
          <Stats
            lines
            items={[
              createStatItem(text.youPay, price),
              createStatItem(text.borrowed, borrowed),
              createStatItem(formatMessage(text.fee, { share: formatPercent(offer.feeRate) }), fee),
              createStatItem(text.owed, borrowed + fee),
            ]}
          />
          <Text size="sm" tone="muted">
            {formatMessage(text.terms, {
              share: formatPercent(getRuleFacts(game).instalmentRate),
              total: formatPrice(price + borrowed),
            })}
          </Text>
        </Card>
      )}
    </Sheet>
  );
}
