import { hqsText, momentsText, pilotsText } from '@deadhead/content';
import { getAwakeMs, getOfficeName, getStarterOffer, listHiredPilots } from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import { CargoArt } from '../../art/CargoArt.tsx';
import { OfficeScene } from '../../art/OfficeArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import { RefitArt } from '../../art/RefitArt.tsx';
import { formatPlural, formatMessage, formatDuration, formatPercent } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Card, Cluster, Row, Text } from '../../ui/index.ts';
import { ShipPicture } from '../fleet/ShipPicture.tsx';
import type { Scene } from './scene.ts';

export function createFirstShipScene(game: Game, ship: Ship): Scene {
  const text = momentsText.firstShip;
  const { employerRate, farPortId } = getStarterOffer(game);
  return {
    eyebrow: text.eyebrow,
    title: ship.name,
    hero: <ShipPicture game={game} ship={ship} />,
    story: formatMessage(text.story, { company: game.state.name }),
    details: (
      <Card gap="md">
        <Row
          flat
          art={<CargoArt classId="high-value" size={44} />}
          title={text.pay}
          subtitle={formatMessage(game.state.loan > 0 ? text.loanHint : text.payHint, {
            share: formatPercent(employerRate),
          })}
        />
        <Row
          flat
          art={<RefitArt part="tanks" width={44} />}
          title={text.fuel}
          subtitle={text.fuelHint}
        />
        <Row
          flat
          art={<Planet portId={farPortId} size={44} />}
          title={text.grow}
          subtitle={text.growHint}
        />
      </Card>
    ),
    link: { label: text.rename, href: links.rename(ship.id) },
  };
}

export function createOfficeScene(game: Game): Scene {
  const text = momentsText.dispatch;
  const hired = listHiredPilots(game);
  const pilotIds = hired.map(({ id }) => id);
  const [first] = hired;
  return {
    eyebrow: text.eyebrow,
    title: getOfficeName(game, 1),
    hero: <OfficeScene level={1} />,
    story: text.story,
    details: (
      <Card>
        <Cluster>
          {hired.map((pilot) => (
            <PilotFace key={pilot.id} pilot={pilot} />
          ))}
        </Cluster>
        <Text>{first ? hqsText.office.how : hqsText.office.noPilots}</Text>
        <Text tone="info">
          {formatMessage(hqsText.office.level, { time: formatDuration(getAwakeMs(game)) })}
        </Text>
      </Card>
    ),
    link: first ? undefined : { label: pilotsText.hire, href: links.hire },
    action: first && {
      label:
        hired.length > 1
          ? formatMessage(text.free, { count: hired.length })
          : formatMessage(text.freeOne, { pilot: first.name }),
      command: { type: 'setMode', pilotIds, mode: 'independent' },
      successMessage: formatPlural(pilotsText.many.modeSet, hired.length, {
        mode: pilotsText.modes.independent,
      }),
    },
  };
}
