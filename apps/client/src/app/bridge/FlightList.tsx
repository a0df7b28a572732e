import { bridgeText, fleetText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { findFirstLookEndMs, getTripProfit } from '@deadhead/sim/queries';
import type { Game, Ship, Trip } from '@deadhead/sim';
import { Eye, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import {
  formatPlural,
  formatMessage,
  formatCredits,
  formatSigned,
  joinFacts,
} from '../../format/index.ts';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Card, Chip, Countdown, Row, Section, Text } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { formatCargo } from '../../game/text/status.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';

const MAX_VISIBLE_ROWS = 4;

interface FlightRowProps {
  game: Game;
  ship: Ship;
  trip: Trip;
  flat?: boolean;
}

function FlightRow({ game, ship, trip, flat }: FlightRowProps): ReactNode {
  const isPacked = !!useKeptLoads().findLoad(game, ship);
  return (
    <Row
      flat={flat}
      art={<ShipArt modelId={ship.modelId} shipId={ship.id} width={48} />}
      title={formatMessage(bridgeText.route, {
        ship: ship.name,
        port: getPortInSentence(game, trip.toId),
      })}
      subtitle={
        trip.kind === 'job'
          ? joinFacts(
              formatCargo(game, trip),
              formatSigned(getTripProfit(game, ship, trip), formatCredits),
            )
          : bridgeText.empty
      }
      trailing={
        <Text as="span" tone={trip.independent ? 'info' : 'warning'}>
          <Countdown untilMs={toDeviceTimeMs(game.state, trip.arrivalMs)} />
          {trip.independent && <span className="visually-hidden"> {bridgeText.independent}</span>}
        </Text>
      }
      href={links.ship(ship.id)}
    >
      {isPacked && <Chip tone="good">{bridgeText.packed.chip}</Chip>}
    </Row>
  );
}

/** The next arrivals, manual trips first. */
export function FlightList(): ReactNode {
  const game = useGame();
  const { ships } = game.state;
  const flights = ships
    .flatMap((ship) => (ship.trip ? { ship, trip: ship.trip } : []))
    .sort(
      (a, b) => +a.trip.independent - +b.trip.independent || a.trip.arrivalMs - b.trip.arrivalMs,
    );
  const [first] = flights;
  if (!first) return null;
  if (flights.length === 1) return <FlightRow game={game} {...first} />;
  const summary = formatMessage(bridgeText.toCollect, {
    ships: formatPlural(fleetText.ships, flights.length),
    amount: formatCredits(
      flights.reduce((sum, { ship, trip }) => sum + getTripProfit(game, ship, trip), 0),
    ),
  });
  return (
    <Section
      title={bridgeText.underWay}
      trailing={
        <Text size="sm" tone="muted">
          {summary}
        </Text>
      }
    >
      <Card>
        {flights.slice(0, MAX_VISIBLE_ROWS).map((flight) => (
          <FlightRow key={flight.ship.id} flat game={game} {...flight} />
        ))}
        {flights.length > MAX_VISIBLE_ROWS && (
          <Button block variant="quiet" href={links.fleet}>
            {formatMessage(bridgeText.allShips, { count: ships.length })}
          </Button>
        )}
      </Card>
    </Section>
  );
}

/** One row for each refit in progress, soonest to finish first. */
export function RefitRows(): ReactNode {
  const { state } = useGame();
  return state.ships
    .flatMap(({ id, name, shop }) => (shop ? { id, name, untilMs: shop.untilMs } : []))
    .sort((a, b) => a.untilMs - b.untilMs)
    .slice(0, MAX_VISIBLE_ROWS)
    .map(({ id, name, untilMs }) => (
      <Row
        key={id}
        art={<Wrench aria-hidden />}
        title={formatMessage(bridgeText.inShop, { ship: name })}
        trailing={
          <Text as="span" tone="warning">
            <Countdown untilMs={toDeviceTimeMs(state, untilMs)} />
          </Text>
        }
        href={links.ship(id)}
      />
    ));
}

/** One row for each Independent crew that is waiting for a first look to end. */
export function FirstLookRows(): ReactNode {
  const game = useGame();
  return game.state.ships.map((ship) => {
    const untilMs = findFirstLookEndMs(game, ship);
    const port = getPortInSentence(game, ship.portId);
    return (
      untilMs !== undefined && (
        <Row
          key={ship.id}
          art={<Eye aria-hidden />}
          title={formatMessage(bridgeText.firstLook, { ship: ship.name, port })}
          subtitle={bridgeText.firstLookHint}
          trailing={
            <Text as="span" tone="info">
              <Countdown untilMs={toDeviceTimeMs(game.state, untilMs)} />
            </Text>
          }
          href={links.ship(ship.id)}
        />
      )
    );
  });
}
