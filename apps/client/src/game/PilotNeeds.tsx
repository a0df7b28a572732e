import { bridgeText } from '@deadhead/content';
import {
  canBecomeIndependent,
  findPilotNeedingShip,
  hasPoints,
  sumSpendablePoints,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Suggestion } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage, joinFacts } from '../format/index.ts';
import { links } from './links.ts';
import { PilotFace } from './PilotFace.tsx';
import { Button, Row } from '../ui/index.ts';
import { SavingsGauge } from './SavingsGauge.tsx';
import { ManualRow } from './ManualRow.tsx';
import { SpecialityRow } from './SpecialityRow.tsx';

/** With more pilots than this to train, the button opens the bulk training sheet. */
const MAX_PILOTS_TRAINED_SINGLY = 2;

interface PilotNeedsProps {
  game: Game;
  /** The suggested goal. Rows that would duplicate its action are omitted. */
  suggestion: Suggestion | undefined;
  /** If true, the first button has the primary variant. */
  isPrimary: boolean;
}

/** Rows for a Manual pilot, unspent skill points, open specialities, and a pilot with no ship. */
export function PilotNeeds({ game, suggestion, isPrimary }: PilotNeedsProps): ReactNode {
  const { state } = game;
  const pilotsWithPoints = state.pilots.filter((pilot) => hasPoints(game, pilot));
  const pilotWithPoints = suggestion?.action?.kind !== 'train' && pilotsWithPoints[0];
  const isOne = pilotsWithPoints.length === 1;
  const shipOffer = suggestion?.progress.goal.when.kind !== 'ships' && findPilotNeedingShip(game);
  const manualPilot =
    suggestion?.action?.kind !== 'independent' &&
    state.pilots.findLast((pilot) => canBecomeIndependent(game, pilot));
  const portId = shipOffer ? shipOffer.pilot.orders.homeId : '';
  return (
    <>
      {manualPilot && <ManualRow pilot={manualPilot} />}
      {pilotWithPoints && (
        <Row
          art={<PilotFace pilot={pilotWithPoints} size={36} />}
          title={formatPlural(bridgeText.points, sumSpendablePoints(game))}
          subtitle={
            isOne
              ? joinFacts(!pilotWithPoints.avatar && pilotWithPoints.name, bridgeText.pointsHint)
              : formatMessage(bridgeText.pointsFor, { count: pilotsWithPoints.length })
          }
          action={
            <Button
              variant={isPrimary ? 'primary' : 'secondary'}
              href={
                pilotsWithPoints.length <= MAX_PILOTS_TRAINED_SINGLY
                  ? links.pilot(pilotWithPoints.id)
                  : links.trainAll
              }
            >
              {bridgeText.train}
            </Button>
          }
        />
      )}
      <SpecialityRow game={game} pilots={state.pilots} />
      {shipOffer && (
        <Row
          art={<PilotFace pilot={shipOffer.pilot} size={36} />}
          title={formatMessage(bridgeText.ashore, { pilot: shipOffer.pilot.name })}
          subtitle={bridgeText.ashoreHint}
          href={shipOffer.isAffordable ? undefined : links.shipyard(portId)}
          action={
            shipOffer.isAffordable && (
              <Button
                variant={isPrimary && !pilotWithPoints ? 'primary' : 'secondary'}
                href={links.shipyard(portId)}
              >
                {bridgeText.buyShip}
              </Button>
            )
          }
        >
          {!shipOffer.isAffordable && (
            <SavingsGauge credits={state.credits} price={shipOffer.price} />
          )}
        </Row>
      )}
    </>
  );
}
