import { shipOrdersText } from '@deadhead/content';
import type { RefitPartId } from '@deadhead/content';
import type { Game, Ship, ShipOrderRequest } from '@deadhead/sim';
import { getNextGroupLevel, getShipPrice, listUnlockedModels } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { RefitArt } from '../../../art/RefitArt.tsx';
import { ShipArt } from '../../../art/ShipArt.tsx';
import { formatCredits, formatMessage } from '../../../format/index.ts';
import { Segmented } from '../../../ui/index.ts';
import { ModelTraits } from '../ModelTraits.tsx';
import styles from './orders.module.css';

const text = shipOrdersText.group;

/** The orders that several ships can share. */
export type GroupOrder = Required<Exclude<ShipOrderRequest, { kind: 'crew' }>>;

export function createRefitOrder(
  game: Game,
  ships: readonly Ship[],
  part: RefitPartId,
): GroupOrder {
  return { kind: 'refit', part, level: getNextGroupLevel(game, ships, part) };
}

interface TileProps {
  isSelected: boolean;
  onClick: () => void;
  children: ReactNode;
}

function Tile({ isSelected, onClick, children }: TileProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={isSelected}
      data-card={isSelected ? 'selected' : 'plain'}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

interface OrderFieldsProps {
  game: Game;
  ships: readonly Ship[];
  order: GroupOrder;
  onChange: (order: GroupOrder) => void;
}

/** The part and level of a refit, or the model of a replacement. */
export function OrderFields({ game, ships, order, onChange }: OrderFieldsProps): ReactNode {
  const { refits } = game.rules.content;
  if (order.kind === 'replace') {
    const selectedModel = game.rules.models.get(order.modelId);
    return (
      <>
        <div role="group" aria-label={text.model} className={styles.tiles}>
          {listUnlockedModels(game).map((model) => (
            <Tile
              key={model.id}
              isSelected={model.id === order.modelId}
              onClick={() => onChange({ ...order, modelId: model.id })}
            >
              <ShipArt modelId={model.id} width={60} />
              <b>{model.name}</b> {formatCredits(getShipPrice(game, model))}
            </Tile>
          ))}
        </div>
        {selectedModel && <ModelTraits rules={game.rules} model={selectedModel} />}
      </>
    );
  }
  if (order.kind !== 'refit') return null;
  const levels = refits.find(({ id }) => id === order.part)?.levels ?? [];
  return (
    <>
      <div role="group" aria-label={text.part} className={styles.tiles}>
        {refits.map(({ id, name }) => (
          <Tile
            key={id}
            isSelected={id === order.part}
            onClick={() => onChange(createRefitOrder(game, ships, id))}
          >
            <RefitArt part={id} width={44} />
            <b>{name}</b>
          </Tile>
        ))}
      </div>
      <Segmented
        label={text.level}
        value={String(order.level)}
        options={levels.map((_, index) => ({
          value: String(index + 1),
          label: formatMessage(text.levelOption, { level: index + 1 }),
        }))}
        onChange={(level) => onChange({ ...order, level: Number(level) })}
      />
    </>
  );
}
