import { fleetText, shipOrdersText } from '@deadhead/content';
import {
  findLine,
  findPilot,
  getLoadingPortId,
  getShipActions,
  getShipSpec,
  getUrgency,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ShipStatus } from '@deadhead/sim/queries';
import { Fuel, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, formatPercent, isolateBidi, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { ReleaseButton } from '../../game/ReleaseButton.tsx';
import { Button, Chip, Row } from '../../ui/index.ts';
import styles from './fleet.module.css';
import { ShipOrderChips } from './orders/ShipOrders.tsx';
import { Progress } from './Progress.tsx';
import { getShipNextStep, formatShipStatus } from './status.ts';

interface ShipCardProps {
  game: Game;
  ship: Ship;
  status: ShipStatus;
  /** If true, renders the primary button variant. */
  isFirst: boolean;
  /** If defined, the card is a checkbox instead of a link. */
  isSelected?: boolean;
  onToggle: (shipId: number) => void;
}

export function ShipCard(props: ShipCardProps): ReactNode {
  const { game, ship, status, isFirst, isSelected, onToggle } = props;
  const isSelecting = isSelected !== undefined;
  const pilot = findPilot(game, ship.pilotId);
  const { tank, model } = getShipSpec(game.rules, ship);
  const line = findLine(game, pilot?.line?.lineId);
  const step = isSelecting ? undefined : getShipNextStep(status);
  // An empty tank is normal for a ship that refuels at each launch, so it has a label instead of
  // 0%.
  const fuel = ship.fuelUnits > 0 ? formatPercent(ship.fuelUnits / tank) : fleetText.fuel.dry;
  return (
    <div className={styles.card}>
      <Row
        href={isSelecting ? undefined : links.ship(ship.id)}
        checked={isSelected}
        onClick={isSelecting ? () => onToggle(ship.id) : undefined}
        tone={isFirst && getUrgency(status) > 0 ? 'attention' : 'plain'}
        art={
          <span className={styles.thumb}>
            <Planet portId={getLoadingPortId(ship)} size={54} />
            <ShipArt modelId={ship.modelId} shipId={ship.id} width={70} />
          </span>
        }
        title={
          <>
            {isolateBidi(ship.name)}{' '}
            {!step && status.kind !== 'held' && pilot?.mode === 'independent' && (
              <Chip tone="info" icon={line && Route}>
                {line ? isolateBidi(line.name) : fleetText.independent}
              </Chip>
            )}
          </>
        }
        subtitle={formatShipStatus(game, ship, status)}
        action={
          status.kind === 'held' && !isSelecting ? (
            <ReleaseButton
              shipId={ship.id}
              aria-label={formatMessage(fleetText.namedStep, {
                action: shipOrdersText.release,
                ship: ship.name,
              })}
            />
          ) : (
            step && (
              <Button
                variant={isFirst ? 'primary' : 'secondary'}
                href={step.href}
                aria-label={formatMessage(fleetText.namedStep, {
                  action: step.action,
                  ship: ship.name,
                })}
              >
                {step.action}
              </Button>
            )
          )
        }
      >
        {!step && <Progress state={game.state} ship={ship} />}
        <small>
          {joinFacts(model.name, pilot?.name, isTutorial(game) && fleetText.loaner)}
          {getShipActions(ship).canManage && (
            <>
              {'\u00a0 '}
              <span className={styles.fuel}>
                <Fuel role="img" aria-label={fleetText.fuel.title} size="1em" /> {fuel}
              </span>
            </>
          )}
        </small>
        <ShipOrderChips game={game} ship={ship} />
      </Row>
    </div>
  );
}
