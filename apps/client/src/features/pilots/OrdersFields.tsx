import { commonText, inputLimits, pilotsText } from '@deadhead/content';
import { findHomeId, findShip, listDiscoveredPorts, listHqs } from '@deadhead/sim/queries';
import type { Game, Orders, Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { CargoArt } from '../../art/CargoArt.tsx';
import { formatMessage } from '../../format/index.ts';
import { PortPicker, toPortOption } from '../../game/PortPicker.tsx';
import { NumberField, Section, Switch } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { AllowedTiles, filterAllowed } from './AllowedTiles.tsx';
import { DestinationTiles } from './DestinationTiles.tsx';

const { orders: text } = pilotsText;

/** The minimum profit is null while its field holds no number. */
export type OrdersDraft = Omit<Orders, 'minProfit'> & { minProfit: number | null };

interface OrdersFieldsProps {
  game: Game;
  pilot: Pilot;
  draft: OrdersDraft;
  onChange: (draft: OrdersDraft) => void;
}

export function OrdersFields({ game, pilot, draft, onChange }: OrdersFieldsProps): ReactNode {
  const { classes, ports: allPorts } = game.rules.content;
  const ports = listDiscoveredPorts(game);
  const updateDraft = (change: Partial<OrdersDraft>): void => onChange({ ...draft, ...change });
  const ship = findShip(game, pilot.shipId);
  const { homeId } = draft;
  const actualHomeId =
    ship && findHomeId(game, { ...pilot, orders: { ...pilot.orders, homeId } }, ship);

  return (
    <>
      <Section title={text.destinations}>
        <DestinationTiles
          game={game}
          ids={draft.destinationIds}
          onChange={(destinationIds) => updateDraft({ destinationIds })}
        />
        <Switch
          label={ports.length < allPorts.length ? text.everywhereLater : text.everywhere}
          checked={draft.destinationIds === null}
          onChange={(isAll) => updateDraft({ destinationIds: isAll ? null : filterAllowed(ports) })}
        />
      </Section>
      <Section title={text.classes}>
        <AllowedTiles
          label={text.classes}
          all={classes}
          renderArt={(id) => <CargoArt classId={id} size={32} />}
          ids={draft.classIds}
          onChange={(classIds) => updateDraft({ classIds })}
        />
        <Switch
          label={text.priority}
          checked={draft.takePriority}
          onChange={(takePriority) => updateDraft({ takePriority })}
        />
      </Section>
      <NumberField
        label={text.minProfit}
        suffix={commonText.creditsUnit}
        value={draft.minProfit}
        max={inputLimits.maxCredits}
        onChange={(minProfit) => updateDraft({ minProfit })}
      />
      <PortPicker
        name="home"
        label={text.home}
        hint={
          actualHomeId && actualHomeId !== homeId
            ? formatMessage(text.homeOutOfReach, { port: getPortInSentence(game, actualHomeId) })
            : text.homeHint
        }
        options={listHqs(game).map(toPortOption)}
        value={homeId}
        onChange={(id) => updateDraft({ homeId: id })}
      />
    </>
  );
}
