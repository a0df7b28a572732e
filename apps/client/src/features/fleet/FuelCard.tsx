import { fleetText } from '@deadhead/content';
import {
  getFillUnits,
  getFuelPrice,
  getLoadingPortId,
  getPortTerms,
  getShipSpec,
  getTankRoom,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatMessage, formatPrice } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useRun } from '../../game/hooks.ts';
import {
  Button,
  Card,
  Cluster,
  Gauge,
  NumberField,
  Section,
  Sheet,
  Stats,
  Text,
  useDraft,
  useSheet,
} from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { PolicyFields } from './PolicyFields.tsx';

const text = fleetText.fuel;

interface FuelProps {
  game: Game;
  ship: Ship;
}

function Tank({ game, ship }: FuelProps): ReactNode {
  const portId = getLoadingPortId(ship);
  const { fuelUnits, fuelCost } = ship;
  return (
    <>
      <Gauge
        label={fleetText.figures.tank}
        value={fuelUnits}
        max={getShipSpec(game.rules, ship).tank}
      />
      <Stats
        items={[
          {
            label: formatMessage(text.priceAt, { port: getPortInSentence(game, portId) }),
            value: formatMessage(text.perUnit, {
              price: getPortTerms(game, portId).fuelCents / 100,
            }),
          },
          fuelUnits > 0 && {
            label: text.average,
            value: formatMessage(text.perUnit, { price: fuelCost / fuelUnits }),
          },
        ]}
      />
    </>
  );
}

function formatBuyLabel(game: Game, ship: Ship, units: number): string {
  const price = formatPrice(getFuelPrice(game, ship.portId, units));
  return formatMessage(units === getTankRoom(game, ship) ? text.fill : text.partFill, {
    units,
    price,
  });
}

function AmountSheet({ game, ship, onClose }: FuelProps & { onClose: () => void }): ReactNode {
  const draft = useDraft<number | null>(`fuel.${ship.id}`, getFillUnits(game, ship));
  const units = draft.value;
  return (
    <Sheet
      title={text.sheet}
      eyebrow={ship.name}
      onClose={onClose}
      footer={
        <CommandButton
          block
          variant="primary"
          command={{ type: 'buyFuel', shipId: ship.id, units: units ?? 0 }}
          disabledReason={units === null && text.needsUnits}
          onDone={() => {
            draft.markSaved();
            onClose();
          }}
        >
          {units ? formatBuyLabel(game, ship, units) : text.sheet}
        </CommandButton>
      }
    >
      <Tank game={game} ship={ship} />
      <NumberField
        label={text.units}
        value={units}
        min={1}
        max={getTankRoom(game, ship)}
        hint={formatMessage(text.room, { units: getTankRoom(game, ship) })}
        onChange={draft.setValue}
      />
    </Sheet>
  );
}

export function FuelCard({ game, ship }: FuelProps): ReactNode {
  const run = useRun();
  const amountSheet = useSheet('fuel');
  const units = getFillUnits(game, ship);
  const hasRoom = !ship.trip && getTankRoom(game, ship) > 0;
  return (
    <Section title={text.title}>
      <Card gap="md">
        <Tank game={game} ship={ship} />
        {ship.fuelUnits === 0 && (!hasRoom || units > 0) && (
          <Text size="sm" tone="muted">
            {text.dryNote}
          </Text>
        )}
        {hasRoom && units > 0 && (
          <Cluster grow>
            <CommandButton command={{ type: 'buyFuel', shipId: ship.id, units }}>
              {formatBuyLabel(game, ship, units)}
            </CommandButton>
            <Button onClick={() => amountSheet.open()}>{text.amount}</Button>
          </Cluster>
        )}
        {hasRoom && units === 0 && (
          <Text size="sm" tone="info">
            {text.broke}
          </Text>
        )}
      </Card>
      <Card>
        <Text as="h3" strong size="md">
          {text.policy}
        </Text>
        <PolicyFields
          policy={ship.refuelPolicy}
          onChange={(policy) => run({ type: 'setRefuelPolicy', shipIds: [ship.id], policy })}
        />
      </Card>
      {amountSheet.isOpen && <AmountSheet game={game} ship={ship} onClose={amountSheet.close} />}
    </Section>
  );
}
