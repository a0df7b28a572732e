import { fleetText, shipOrdersText } from '@deadhead/content';
import type { Game, Refusal, Ship } from '@deadhead/sim';
import { findDefaultReplacementId, quoteGroupOrder } from '@deadhead/sim/queries';
import type { GroupOrderQuote } from '@deadhead/sim/queries';
import { useMemo, useState, type ReactNode } from 'react';
import { formatMessage, formatPlural, formatPrice } from '../../../format/index.ts';
import { BalanceLine } from '../../../game/Balance.tsx';
import { useGame, useRunAll } from '../../../game/hooks.ts';
import { formatRefusal } from '../../../game/text/refusal.ts';
import { Button, Notice, Segmented, Sheet, Stats, Text, showToast } from '../../../ui/index.ts';
import { createRefitOrder, OrderFields, type GroupOrder } from './OrderFields.tsx';
import { Payback } from './Payback.tsx';

const text = shipOrdersText.group;
const skippedTemplates: Partial<Record<Refusal['code'], { one: string; other: string }>> =
  text.skipped;

type OrderKind = GroupOrder['kind'];

function createDefaultOrder(game: Game, ships: readonly Ship[], kind: OrderKind): GroupOrder {
  if (kind === 'refit')
    return createRefitOrder(game, ships, game.rules.content.refits[0]?.id ?? 'engines');
  return kind === 'replace' ? { kind, modelId: findDefaultReplacementId(game, ships) } : { kind };
}

function formatSkipped(game: Game, { skipped }: GroupOrderQuote, isSingle: boolean): string {
  return skipped
    .map(({ refusal, count }) => {
      const template = skippedTemplates[refusal.code];
      return template && !isSingle ? formatPlural(template, count) : formatRefusal(game, refusal);
    })
    .join(' ');
}

interface OrderSheetProps {
  /** Captured on mount, because a filtered list changes as ships land and launch. */
  shipIds: readonly number[];
  /** If given, the sheet offers only this kind of order. */
  kind?: OrderKind;
  title?: string;
  onClose: () => void;
  onOrdered?: () => void;
}

/** Gives one order to each of `shipIds` that can take it. */
export function OrderSheet(props: OrderSheetProps): ReactNode {
  const { kind, title = text.title, onClose, onOrdered } = props;
  const game = useGame();
  const runAll = useRunAll();
  const [shipIds] = useState(props.shipIds);
  const ships = game.state.ships.filter(({ id }) => shipIds.includes(id));
  const [order, setOrder] = useState(() => createDefaultOrder(game, ships, kind ?? 'refit'));
  const quote = useMemo(() => quoteGroupOrder(game, shipIds, order), [game, shipIds, order]);
  const { commands, totalPrice, startCount, shortfall } = quote;
  const isSingle = shipIds.length === 1;
  const skippedText = formatSkipped(game, quote, isSingle);
  const price = formatPrice(Math.abs(totalPrice));

  async function submitOrder(): Promise<void> {
    if (!(await runAll(commands)).ok) return;
    showToast(formatPlural(text.given, commands.length), 'good');
    onClose();
    onOrdered?.();
  }

  return (
    <Sheet
      title={title}
      eyebrow={!kind && formatPlural(fleetText.ships, shipIds.length)}
      onClose={onClose}
      footer={
        <>
          <BalanceLine />
          <Button
            block
            variant={order.kind === 'sell' ? 'danger' : 'primary'}
            disabledReason={commands.length === 0 && (skippedText || text.nobody)}
            onClick={submitOrder}
          >
            {commands.length === 0
              ? text.kinds[order.kind]
              : formatPlural(text.confirm[order.kind], commands.length, { price })}
          </Button>
        </>
      }
    >
      {!kind && (
        <Segmented
          label={text.kind}
          value={order.kind}
          options={Object.entries(text.kinds).map(([value, label]) => ({
            value: value as OrderKind,
            label,
          }))}
          onChange={(newKind) => setOrder(createDefaultOrder(game, ships, newKind))}
        />
      )}
      <OrderFields game={game} ships={ships} order={order} onChange={setOrder} />
      {commands.length > 0 && (
        <div>
          <Stats
            lines
            items={[
              !isSingle && {
                label: text.applies,
                value: formatMessage(text.appliesCount, {
                  count: commands.length,
                  total: shipIds.length,
                }),
              },
              totalPrice !== 0 && {
                label: totalPrice > 0 ? text.cost : text.proceeds,
                value: price,
              },
            ]}
          />
          <Text size="sm" tone="muted">
            {skippedText} {startCount > 0 && formatPlural(text.startsNow, startCount)}
          </Text>
        </div>
      )}
      {(order.kind === 'refit' || order.kind === 'replace') && (
        <Payback
          game={game}
          investment={{ ...order, shipIds: commands.map(({ shipId }) => shipId) }}
          price={totalPrice}
        />
      )}
      {shortfall > 0 && (
        <Notice tone="warning">
          {formatMessage(text.shortfall, { price: formatPrice(shortfall) })}
        </Notice>
      )}
      <Text size="sm" tone="muted">
        {text.notes[order.kind]}
      </Text>
    </Sheet>
  );
}
