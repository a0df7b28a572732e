import { bridgeText, shipyardText } from '@deadhead/content';
import { getStarterOffer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatPlural } from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Row } from '../../ui/index.ts';

const { starter } = bridgeText;

/** The Bridge's row for the starter loan: available now, or how many deliveries remain. */
export function StarterOffer(): ReactNode {
  const { model, port, isAvailable, deliveryCount, requiredDeliveryCount } =
    getStarterOffer(useGame());
  const href = links.shipyard(port.id);
  const shared = { art: <ShipArt modelId={model.id} width={56} />, title: starter.title };
  if (isAvailable) {
    const action = (
      <Button variant="primary" href={href}>
        {starter.action}
      </Button>
    );
    return <Row {...shared} tone="attention" subtitle={starter.ready} action={action} />;
  }
  const remaining = requiredDeliveryCount - deliveryCount;
  return (
    <Row
      {...shared}
      subtitle={remaining > 0 ? formatPlural(starter.soon, remaining) : starter.onLanding}
      href={href}
    />
  );
}

/** Links to the starter loan from the screens that the tutorial restricts. */
export function StarterLink(): ReactNode {
  const { model, port, isAvailable } = getStarterOffer(useGame());
  return (
    <Row
      href={links.shipyard(port.id)}
      tone={isAvailable ? 'attention' : 'plain'}
      art={<ShipArt modelId={model.id} width={76} />}
      title={shipyardText.starter.title}
      subtitle={shipyardText.starter.lure}
    />
  );
}
