import { pilotsText } from '@deadhead/content';
import {
  createSeatFitLookup,
  findBusyPilotRefusal,
  findPilot,
  isUntrainedFor,
  listAssignableShips,
  listHqs,
} from '@deadhead/sim/queries';
import type { Pilot, Ship } from '@deadhead/sim';
import { Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { FitChip } from '../../game/FitChip.tsx';
import { useGame, useRun } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Chip, EmptyState, Row, Sheet } from '../../ui/index.ts';
import { getModelName, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { CommandForecast } from '../forecast/ChangeForecast.tsx';

/** Assigns a pilot to another ship. */
export function SeatSheet({ pilot, onClose }: { pilot: Pilot; onClose: () => void }): ReactNode {
  const game = useGame();
  const run = useRun();
  const createCommand = ({ id }: Ship) =>
    ({ type: 'assign', pilotId: pilot.id, shipId: id }) as const;
  const ships = listAssignableShips(game, pilot);
  const busyRefusal = findBusyPilotRefusal(game, pilot);
  const [shipyardPort] = listHqs(game);
  // With the Office, a swap is selected first, so that its forecast is shown before it runs.
  const [selectedId, setSelectedId] = useState<number>();
  const selectedShip = ships.find(({ id }) => id === selectedId);
  const { state } = game;
  const getSeatFit = createSeatFitLookup(game);

  return (
    <Sheet
      title={
        pilot.avatar
          ? pilotsText.ownSeatTitle
          : formatMessage(pilotsText.seatTitle, { pilot: pilot.name })
      }
      onClose={onClose}
      footer={
        selectedShip && (
          <>
            <CommandForecast pilot={pilot} change={createCommand(selectedShip)} />
            <CommandButton
              block
              variant="primary"
              command={createCommand(selectedShip)}
              onDone={onClose}
            >
              {formatMessage(pilotsText.moveTo, { ship: selectedShip.name })}
            </CommandButton>
          </>
        )
      }
    >
      {ships.map((ship) => {
        const crew = findPilot(game, ship.pilotId);
        const effectTemplate = pilot.shipId === null ? pilotsText.displaces : pilotsText.swaps;
        return (
          <Row
            key={ship.id}
            art={<ShipArt modelId={ship.modelId} shipId={ship.id} width={72} />}
            title={ship.name}
            subtitle={joinFacts(
              getModelName(game, ship.modelId),
              formatMessage(pilotsText.at, { port: getPortInSentence(game, ship.portId) }),
            )}
            tone={ship === selectedShip ? 'selected' : 'plain'}
            onClick={async () =>
              crew && state.officeLevel > 0
                ? setSelectedId(ship.id)
                : (await run(createCommand(ship))).ok && onClose()
            }
          >
            <Chip tone={crew ? 'muted' : 'good'}>
              {crew
                ? formatMessage(effectTemplate, { pilot: crew.avatar ? pilotsText.you : crew.name })
                : pilotsText.emptySeat}
            </Chip>
            <FitChip fit={getSeatFit(pilot, ship)} />
            {isUntrainedFor(game, pilot, ship) && (
              <Chip tone="warning">{pilotsText.needsLongHaul}</Chip>
            )}
          </Row>
        );
      })}
      {ships.length === 0 && (
        <EmptyState icon={Rocket}>
          {busyRefusal ? formatRefusal(game, busyRefusal) : pilotsText.noShips}
        </EmptyState>
      )}
      {shipyardPort && !busyRefusal && (
        <Button
          block
          variant={ships.length === 0 ? 'primary' : 'secondary'}
          href={links.shipyard(shipyardPort.id)}
        >
          {pilotsText.buyShip}
        </Button>
      )}
    </Sheet>
  );
}
