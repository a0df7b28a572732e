import { fleetText, pilotsText, shipOrdersText } from '@deadhead/content';
import {
  canBecomeIndependent,
  canSwapCrew,
  findActionableStatus,
  findPilot,
  findShip,
  getLevel,
  getShipActions,
  getShipSpec,
  getShipStatus,
  hasHoldOrder,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import { Navigation, Pause, Pencil, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useLiveGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { ReleaseButton } from '../../game/ReleaseButton.tsx';
import { RenameSheet } from '../../game/RenameSheet.tsx';
import {
  Button,
  Card,
  Chip,
  Cluster,
  Deferred,
  Row,
  Screen,
  Section,
  useSheet,
} from '../../ui/index.ts';
import { ManualRow } from '../../game/ManualRow.tsx';
import { CrewSheet } from './CrewSheet.tsx';
import { DeadheadSheet } from './DeadheadSheet.tsx';
import styles from './fleet.module.css';
import { FuelCard } from './FuelCard.tsx';
import { OrderSheet } from './orders/OrderSheet.tsx';
import { ShipOrderList } from './orders/ShipOrders.tsx';
import { SellSheet } from './SellSheet.tsx';
import { ShipPicture } from './ShipPicture.tsx';
import { ShopSheet } from './ShopSheet.tsx';
import { ModelTraits } from './ModelTraits.tsx';
import { SpecStats } from './SpecStats.tsx';
import { StarterLink } from '../tutorial/StarterRows.tsx';
import { getShipNextStep } from './status.ts';
import { StatusCard } from './StatusCard.tsx';

const text = fleetText.ship;

interface ShipProps {
  game: Game;
  ship: Ship;
}

function CrewRow({ game, ship }: ShipProps): ReactNode {
  const pilot = findPilot(game, ship.pilotId);
  if (!pilot) return null;
  return (
    <Row
      href={links.pilot(pilot.id)}
      art={<PilotFace pilot={pilot} />}
      title={pilot.name}
      subtitle={formatMessage(pilotsText.level, { level: getLevel(game.rules, pilot.xp) })}
      action={
        canSwapCrew(game, ship) && <Button href={links.crew(ship.id)}>{fleetText.crew.swap}</Button>
      }
    >
      {pilot.mode === 'independent' && <Chip tone="info">{fleetText.independent}</Chip>}
    </Row>
  );
}

function ShipPage({ game, ship }: ShipProps): ReactNode {
  const crew = useSheet('crew');
  const deadhead = useSheet('deadhead');
  const shop = useSheet('shop');
  const rename = useSheet('rename');
  const sell = useSheet('sell');
  const replace = useSheet('replace');
  const status = getShipStatus(game, ship);
  const spec = getShipSpec(game.rules, ship);
  const { id: shipId, name } = ship;
  const pilot = findPilot(game, ship.pilotId);
  const { canManage } = getShipActions(ship);
  const actionable = findActionableStatus(game, ship, status);
  const step =
    actionable?.kind === 'resting'
      ? { kind: actionable.kind, href: links.crew(shipId) }
      : actionable && getShipNextStep(actionable);

  return (
    <Screen
      title={name}
      eyebrow={joinFacts(spec.model.name, isTutorial(game) && fleetText.loaner)}
      backHref={links.fleet}
      trailing={<Balance />}
      pane={
        <>
          <ShipPicture game={game} ship={ship} />
          <StatusCard game={game} ship={ship} status={status} />
          {pilot?.mode === 'independent' && <FleetSleepBanner />}
        </>
      }
    >
      <ShipOrderList game={game} ship={ship} />
      {pilot && canBecomeIndependent(game, pilot) && <ManualRow pilot={pilot} />}
      {canManage && (
        <Cluster grow>
          {!ship.trip && (
            <Button icon={Navigation} onClick={() => deadhead.open()}>
              {fleetText.deadhead.title}
            </Button>
          )}
          <Button icon={Wrench} onClick={() => shop.open()}>
            {fleetText.shop.title}
          </Button>
          {pilot?.mode === 'independent' && !hasHoldOrder(ship) && (
            <CommandButton
              icon={Pause}
              command={{ type: 'queueShipOrder', shipId, order: { kind: 'hold-in-port' } }}
            >
              {shipOrdersText.hold}
            </CommandButton>
          )}
        </Cluster>
      )}
      <CrewRow game={game} ship={ship} />
      {canManage ? <FuelCard game={game} ship={ship} /> : <StarterLink />}
      <Section title={text.figures}>
        <Card>
          <Deferred>
            <ModelTraits rules={game.rules} model={spec.model} />
            <SpecStats rules={game.rules} spec={spec} />
          </Deferred>
        </Card>
      </Section>
      {canManage && (
        <Cluster grow>
          <Button icon={Pencil} onClick={() => rename.open()}>
            {text.rename}
          </Button>
          <Button onClick={() => replace.open()}>{shipOrdersText.replace}</Button>
          <Button variant="danger" onClick={() => sell.open()}>
            {text.sell}
          </Button>
        </Cluster>
      )}
      {step && (
        <div className={styles.next}>
          <Button block variant="primary" href={step.href}>
            {text.main[step.kind]}
          </Button>
        </div>
      )}
      {status.kind === 'held' && (
        <div className={styles.next}>
          <ReleaseButton block variant="primary" shipId={shipId} />
        </div>
      )}
      {replace.isOpen && (
        <OrderSheet
          kind="replace"
          title={formatMessage(shipOrdersText.replaceTitle, { ship: name })}
          shipIds={[shipId]}
          onClose={replace.close}
        />
      )}
      {crew.isOpen && <CrewSheet game={game} ship={ship} onClose={crew.close} />}
      {deadhead.isOpen && <DeadheadSheet game={game} ship={ship} onClose={deadhead.close} />}
      {shop.isOpen && <ShopSheet game={game} ship={ship} onClose={shop.close} />}
      {sell.isOpen && <SellSheet game={game} ship={ship} onClose={sell.close} />}
      {rename.isOpen && (
        <RenameSheet
          title={formatMessage(text.renameTitle, { ship: name })}
          name={name}
          command={(newName) => ({ type: 'renameShip', shipId, name: newName })}
          onClose={rename.close}
        />
      )}
    </Screen>
  );
}

export function ShipScreen(): ReactNode {
  const game = useLiveGame();
  const ship = findShip(game, Number(useParams().id));
  if (!ship) return <Redirect to={links.fleet} replace />;
  return <ShipPage key={ship.id} game={game} ship={ship} />;
}
