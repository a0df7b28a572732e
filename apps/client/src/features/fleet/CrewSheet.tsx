import { fleetText, pilotsText, shipOrdersText } from '@deadhead/content';
import {
  createSeatFitLookup,
  findShip,
  getLevel,
  getRank,
  isRecruitUnderqualified,
  listAssignablePilots,
  listCrewOrderOptions,
  listHqs,
} from '@deadhead/sim/queries';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatNumber, formatMessage, joinFacts } from '../../format/index.ts';
import { AptitudeChips } from '../../game/Aptitudes.tsx';
import { FitChip } from '../../game/FitChip.tsx';
import { useRun, useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Button, Row, Section, Sheet, Stack, Text, showToast } from '../../ui/index.ts';
import { getPilotName } from '../../game/text/names.ts';
import { ShipHiring } from '../hiring/ShipHiring.tsx';

const text = fleetText.crew;

interface CrewSheetProps {
  game: Game;
  ship: Ship;
  onClose: () => void;
}

export function CrewSheet({ game, ship, onClose }: CrewSheetProps): ReactNode {
  const run = useRun();
  const { getGame } = useSession();
  const assignablePilots = listAssignablePilots(game, ship);
  const orderOptions = listCrewOrderOptions(game, ship);
  const isBusy = ship.trip !== null || ship.shop !== null;
  const getSeatFit = createSeatFitLookup(game);
  const hqs = listHqs(game);
  const hq = hqs.find(({ id }) => id === ship.portId) ?? hqs[0];

  const isUnderqualified = hq && isRecruitUnderqualified(game, hq, ship);

  function confirmCrew(pilotId: number): void {
    showToast(
      formatMessage(text.seated, { ship: ship.name, pilot: getPilotName(getGame(), pilotId) }),
      'good',
    );
    onClose();
  }

  async function assignPilot(pilotId: number): Promise<void> {
    if ((await run({ type: 'assign', pilotId, shipId: ship.id })).ok) confirmCrew(pilotId);
  }

  async function queueCrewChange(pilotId: number): Promise<void> {
    const order = { kind: 'crew', pilotId } as const;
    if ((await run({ type: 'queueShipOrder', shipId: ship.id, order })).ok) onClose();
  }

  function formatMove(pilot: Pilot): string {
    const from = findShip(game, pilot.shipId);
    if (!from) return text.ashore;
    return formatMessage(ship.pilotId === null ? text.leaves : text.swapsWith, { ship: from.name });
  }

  function renderPilot(pilot: Pilot, onClick: () => unknown, note?: string | false): ReactNode {
    return (
      <Row
        key={pilot.id}
        art={<PilotFace pilot={pilot} />}
        title={pilot.name}
        tone={ship.pilotId === null && pilot.shipId === null ? 'attention' : 'plain'}
        subtitle={joinFacts(
          formatMessage(pilotsText.level, { level: getLevel(game.rules, pilot.xp) }),
          formatMove(pilot),
          note,
        )}
        onClick={onClick}
      >
        <FitChip fit={getSeatFit(pilot, ship)} />
        <AptitudeChips game={game} profile={pilot} />
        {joinFacts(
          ...game.rules.content.skills.map(
            ({ id, name }) =>
              getRank(pilot, id) > 0 && `${name}\u00a0${formatNumber(getRank(pilot, id))}`,
          ),
        )}
      </Row>
    );
  }

  const orderSection = orderOptions.length > 0 && (
    <Section title={isBusy ? shipOrdersText.crew.whenFree : shipOrdersText.crew.busyPilots}>
      {orderOptions.map(({ pilot, waitsInPort }) =>
        renderPilot(
          pilot,
          () => queueCrewChange(pilot.id),
          waitsInPort && shipOrdersText.crew.waits,
        ),
      )}
    </Section>
  );

  return (
    <Sheet title={formatMessage(text.sheet, { ship: ship.name })} onClose={onClose}>
      <Stack>
        {assignablePilots.map((pilot) => renderPilot(pilot, () => assignPilot(pilot.id)))}
        {assignablePilots.length + orderOptions.length === 0 && (
          <Text tone="muted">{text.nobody}</Text>
        )}
      </Stack>
      {isBusy && orderSection}
      {hq && (
        <ShipHiring
          ship={ship}
          game={game}
          port={hq}
          isPoorMatch={isUnderqualified}
          note={isUnderqualified ? text.green : undefined}
          shipId={isBusy ? undefined : ship.id}
          onHired={isBusy ? (pilotId) => void queueCrewChange(pilotId) : confirmCrew}
        />
      )}
      {hqs.length > 1 && (
        <Button variant="quiet" href={links.hire}>
          {text.otherRecruits}
        </Button>
      )}
      {!isBusy && orderSection}
    </Sheet>
  );
}
