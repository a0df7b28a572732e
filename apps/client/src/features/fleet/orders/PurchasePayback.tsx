import { shipOrdersText } from '@deadhead/content';
import type { CommandOf, Game } from '@deadhead/sim';
import { hasIndependents } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { Select } from '../../../ui/index.ts';
import { Payback } from './Payback.tsx';

const text = shipOrdersText.payback;

interface PurchasePaybackProps {
  game: Game;
  purchase: CommandOf<'buyShip'>;
  /** The price of the ship, and of a bay if she needs one. */
  price: number;
}

/** The payback of a new ship, on default orders or on a line that the player selects. */
export function PurchasePayback({ game, purchase, price }: PurchasePaybackProps): ReactNode {
  const { lines } = game.state;
  const [lineKey, setLineKey] = useState('');
  if (!hasIndependents(game)) return null;
  const lineId = lines.find(({ id }) => String(id) === lineKey)?.id ?? null;
  const { modelId, portId } = purchase;
  return (
    <>
      <Payback game={game} investment={{ kind: 'buy', modelId, portId, lineId }} price={price} />
      {lines.length > 0 && (
        <Select
          label={text.workLabel}
          value={lineKey}
          onChange={setLineKey}
          options={[
            { value: '', label: text.defaultOrders },
            ...lines.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
        />
      )}
    </>
  );
}
