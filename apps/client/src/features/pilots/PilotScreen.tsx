import { pilotsText } from '@deadhead/content';
import {
  countSpendablePoints,
  findPilot,
  findShip,
  getLevel,
  getPilotStatus,
  isFollowingLine,
  isMarketOpen,
  listAssignableShips,
} from '@deadhead/sim/queries';
import type { Game, Pilot } from '@deadhead/sim';
import { ArrowLeftRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { useLiveGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { SpecialityRow } from '../../game/SpecialityRow.tsx';
import { Button, IconButton, Deferred, Row, Screen, Sheet, useSheet } from '../../ui/index.ts';
import { getModelName } from '../../game/text/names.ts';
import { PilotForecastCard } from '../forecast/PilotForecastCard.tsx';
import { CharacterCard } from './CharacterCard.tsx';
import { OrdersCard } from './OrdersCard.tsx';
import { OrdersSheet } from './OrdersSheet.tsx';
import { PassedOver } from './PassedOver.tsx';
import { PilotAdminActions } from './PilotAdminActions.tsx';
import { RecordCard } from './RecordCard.tsx';
import { SeatSheet } from './SeatSheet.tsx';
import { Skills } from './Skills.tsx';
import { SpecialitySheet } from './SpecialitySheet.tsx';
import { StatusCard } from './StatusCard.tsx';

function PilotPage({ game, pilot }: { game: Game; pilot: Pilot }): ReactNode {
  const orders = useSheet('orders');
  const seat = useSheet('seat');
  const training = useSheet('train');
  const specialising = useSheet('speciality');
  const points = countSpendablePoints(game.rules, pilot);
  // Captured on mount, so that spending the last point does not move the skills card.
  const [showsSkillsFirst] = useState(points > 0);
  const status = getPilotStatus(game, pilot);
  const ship = findShip(game, pilot.shipId);
  const takesOrders = !pilot.avatar && game.state.officeLevel > 0;
  const skills = <Skills game={game} pilot={pilot} />;
  const variant = points > 0 ? 'secondary' : 'primary';

  return (
    <Screen
      title={pilot.name}
      eyebrow={joinFacts(
        formatMessage(pilotsText.level, { level: getLevel(game.rules, pilot.xp) }),
        points > 0 && formatPlural(pilotsText.points, points),
      )}
      trailing={<Balance />}
      backHref={links.pilots}
      pane={
        <>
          <StatusCard game={game} pilot={pilot} />
          {status.kind === 'idle' && (
            <Button block variant={variant} href={links.load(status.ship.id)}>
              {pilotsText.findJob}
            </Button>
          )}
          {!ship && (
            <Button block variant={variant} onClick={() => seat.open()}>
              {pilot.avatar
                ? pilotsText.ownSeat
                : formatMessage(pilotsText.seat, { pilot: pilot.name })}
            </Button>
          )}
          <SpecialityRow game={game} pilots={[pilot]} />
          {showsSkillsFirst && skills}
          {takesOrders && (
            <>
              <FleetSleepBanner />
              <PilotForecastCard pilot={pilot} />
              <OrdersCard game={game} pilot={pilot} onEdit={() => orders.open()} />
            </>
          )}
        </>
      }
    >
      {status.kind === 'waiting' && !isFollowingLine(game, pilot) && (
        <PassedOver game={game} pilot={pilot} ship={status.ship} />
      )}
      <Deferred>
        {isMarketOpen(game) && <CharacterCard game={game} pilot={pilot} />}
        {!showsSkillsFirst && skills}
        {ship && (
          <Row
            art={<ShipArt modelId={ship.modelId} shipId={ship.id} width={72} />}
            title={ship.name}
            subtitle={getModelName(game, ship.modelId)}
            href={links.ship(ship.id)}
            action={
              listAssignableShips(game, pilot).length > 0 && (
                <IconButton
                  icon={ArrowLeftRight}
                  variant="secondary"
                  label={pilotsText.move}
                  onClick={() => seat.open()}
                />
              )
            }
          />
        )}
        {isMarketOpen(game) && <RecordCard game={game} pilot={pilot} />}
        <PilotAdminActions game={game} pilot={pilot} />
      </Deferred>
      {orders.isOpen && !pilot.avatar && <OrdersSheet pilot={pilot} onClose={orders.close} />}
      {seat.isOpen && <SeatSheet pilot={pilot} onClose={seat.close} />}
      {specialising.isOpen && (
        <SpecialitySheet pilotIds={[pilot.id]} onClose={specialising.close} />
      )}
      {training.isOpen && (
        <Sheet title={pilot.name} onClose={training.close}>
          {skills}
        </Sheet>
      )}
    </Screen>
  );
}

export function PilotScreen(): ReactNode {
  const game = useLiveGame();
  const pilot = findPilot(game, Number(useParams().id));
  if (!pilot) return <Redirect to={links.pilots} replace />;
  return <PilotPage key={pilot.id} game={game} pilot={pilot} />;
}
