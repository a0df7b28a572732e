import { fleetText } from '@deadhead/content';
import { HOUR_MS } from '@deadhead/sim';
import {
  countFlyableJobs,
  findPilot,
  getStarterOffer,
  getTripProfit,
  hasBoard,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Game, Ship, Trip } from '@deadhead/sim';
import type { ShipStatus } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import {
  formatPlural,
  formatMessage,
  formatKm,
  formatPercent,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { LineRow } from '../../game/LineRow.tsx';
import { formatCharterClient } from '../../game/text/charter.ts';
import { Card, Chip, Cluster, Money, Row, Stats, Text } from '../../ui/index.ts';
import {
  getClassName,
  formatGameClock,
  getGoodName,
  getPortInSentence,
} from '../../game/text/names.ts';
import { CalendarButton } from '../notifications/CalendarButton.tsx';
import { Progress } from './Progress.tsx';
import { formatShipStatus } from './status.ts';

const text = fleetText.ship;
const LONG_TRIP_MS = HOUR_MS / 2;

function TripDetails({ game, ship, trip }: { game: Game; ship: Ship; trip: Trip }): ReactNode {
  return (
    <>
      <Stats
        items={[
          {
            label: formatMessage(text.lands, { port: getPortInSentence(game, trip.toId) }),
            value: formatGameClock(game, trip.arrivalMs),
          },
          { label: text.distance, value: formatKm(trip.distanceKm) },
          trip.kind === 'job' && {
            label: text.profit,
            value: <Money credits={getTripProfit(game, ship, trip)} signed />,
          },
        ]}
      />
      {trip.contracts.map(({ id, goodId, classId, massT, charterId }) => (
        <Row
          key={id}
          flat
          art={<CargoArt classId={classId} goodId={goodId} size={36} />}
          title={getGoodName(game, goodId)}
          subtitle={joinFacts(
            formatTonnes(massT),
            getClassName(game, classId),
            formatCharterClient(game, charterId),
          )}
        />
      ))}
    </>
  );
}

interface StatusCardProps {
  game: Game;
  ship: Ship;
  status: ShipStatus;
}

export function StatusCard({ game, ship, status }: StatusCardProps): ReactNode {
  const { trip, shop, portId } = ship;
  const part = game.rules.content.refits.find(({ id }) => id === shop?.part);
  const pilot = findPilot(game, ship.pilotId);
  const jobCount = countFlyableJobs(game, ship);
  const note =
    (status.kind === 'tow' && text.stranded) ||
    (!trip && !hasBoard(game, portId) && text.noBoard) ||
    (isTutorial(game) &&
      formatMessage(text.loaner, { share: formatPercent(getStarterOffer(game).employerRate) }));
  return (
    <Card tone={status.kind === 'calling' || status.kind === 'tow' ? 'attention' : 'plain'}>
      <Cluster spread>
        <Text as="h2" size="lg" strong>
          {formatShipStatus(game, ship, status)}
        </Text>
        {trip?.fullHold && <Chip tone="good">{text.fullHold}</Chip>}
        {jobCount > 0 && <Chip>{formatPlural(fleetText.deadhead.jobs, jobCount)}</Chip>}
        {part && (
          <Chip tone="violet">{formatMessage(fleetText.shop.underWay, { part: part.name })}</Chip>
        )}
      </Cluster>
      <Progress state={game.state} ship={ship} />
      {pilot && <LineRow game={game} pilot={pilot} />}
      {trip && <TripDetails game={game} ship={ship} trip={trip} />}
      {trip && trip.arrivalMs - game.state.nowMs >= LONG_TRIP_MS && (
        <CalendarButton
          title={formatMessage(text.calendar, {
            ship: ship.name,
            port: getPortInSentence(game, trip.toId),
          })}
          atMs={trip.arrivalMs}
        />
      )}
      {note && (
        <Text size="sm" tone="muted">
          {note}
        </Text>
      )}
    </Card>
  );
}
