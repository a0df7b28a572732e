import { pilotsText } from '@deadhead/content';
import { createDefaultOrders, listHiredPilots } from '@deadhead/sim/queries';
import type { CommandBatch, CommandOf, Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { useGame, useRunAll } from '../../game/hooks.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { getDisabledReason } from '../../game/text/refusal.ts';
import {
  Button,
  Cluster,
  DraftNotice,
  Sheet,
  showToast,
  useDraft,
  useSheet,
} from '../../ui/index.ts';
import { ChangeForecast } from '../forecast/ChangeForecast.tsx';
import { CopyOrdersSheet } from './CopyOrdersSheet.tsx';
import { LineSelect } from './LineSelect.tsx';
import { OrdersFields } from './OrdersFields.tsx';
import type { OrdersDraft } from './OrdersFields.tsx';

const { orders: text } = pilotsText;

function areOrdersEqual(a: OrdersDraft, b: OrdersDraft): boolean {
  return (Object.keys(a) as (keyof OrdersDraft)[]).every(
    (key) => String(a[key]) === String(b[key]),
  );
}

export function OrdersSheet({ pilot, onClose }: { pilot: Pilot; onClose: () => void }): ReactNode {
  const game = useGame();
  const runAll = useRunAll();
  const copying = useSheet('copy');
  const savedLineId = pilot.line?.lineId ?? null;
  // `lineId` is absent until the player chooses a line.
  const editor = useDraft<OrdersDraft & { lineId?: number | null }>(
    `orders.${game.state.companyId}.${pilot.id}`,
    pilot.orders,
  );
  const { lineId = savedLineId, ...draft } = editor.value;
  const setDraft = (orders: OrdersDraft, nextLineId = lineId): void =>
    editor.setValue(nextLineId === savedLineId ? orders : { ...orders, lineId: nextLineId });
  const { minProfit } = draft;
  const command: CommandOf<'setOrders'> | undefined =
    minProfit === null
      ? undefined
      : { type: 'setOrders', pilotIds: [pilot.id], orders: { ...draft, minProfit } };
  const lineCommands: CommandOf<'setLine'>[] =
    lineId === savedLineId ? [] : [{ type: 'setLine', pilotIds: [pilot.id], lineId }];
  const commands: CommandBatch | undefined = command && [command, ...lineCommands];
  const change =
    areOrdersEqual(draft, pilot.orders) && lineCommands.length === 0 ? undefined : commands;
  const lineError = lineCommands[0] && getDisabledReason(game, lineCommands[0]);
  const disabledReason = minProfit === null ? text.needsNumber : lineError;

  async function saveOrders(batch: typeof commands, next: () => void): Promise<void> {
    if (batch) {
      if (!(await runAll([...batch])).ok) return;
      showToast(text.saved, 'good');
    }
    editor.markSaved();
    next();
  }

  return (
    <Sheet
      title={text.title}
      eyebrow={pilot.name}
      art={<PilotFace pilot={pilot} />}
      variant="side"
      onClose={onClose}
      footer={
        <>
          <ChangeForecast pilot={pilot} change={change && !lineError ? [...change] : undefined} />
          <Button
            block
            variant="primary"
            disabledReason={disabledReason}
            onClick={() => saveOrders(commands, onClose)}
          >
            {text.save}
          </Button>
        </>
      }
    >
      <DraftNotice draft={editor} />
      <LineSelect
        game={game}
        lineId={lineId}
        error={lineError}
        onChange={(id) => setDraft(draft, id)}
      />
      <OrdersFields
        game={game}
        pilot={pilot}
        draft={draft}
        onChange={(orders) => setDraft(orders)}
      />
      {/*
       * Prevents blur on press: it could show the minimum profit's error and shift these buttons
       * before the click.
       */}
      <Cluster grow onMouseDown={(event) => event.preventDefault()}>
        <Button onClick={() => setDraft(createDefaultOrders(draft.homeId))}>{text.reset}</Button>
        {listHiredPilots(game).length > 1 && (
          <Button disabledReason={disabledReason} onClick={() => saveOrders(change, copying.open)}>
            {change ? text.saveAndCopy : text.copy}
          </Button>
        )}
      </Cluster>
      {copying.isOpen && (
        <CopyOrdersSheet fromId={pilot.id} onClose={copying.close} onCopied={onClose} />
      )}
    </Sheet>
  );
}
