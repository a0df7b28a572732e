import { pilotsText } from '@deadhead/content';
import { findPilotModelId, listHiredPilots } from '@deadhead/sim/queries';
import type { Command } from '@deadhead/sim';
import { groupBy } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { useGame, useRunAll } from '../../game/hooks.ts';
import { Button, Cluster, Section, Select, Sheet, Switch, showToast } from '../../ui/index.ts';
import { getModelName } from '../../game/text/names.ts';
import { CommandForecast } from '../forecast/ChangeForecast.tsx';
import { PilotList } from './PilotList.tsx';
import { formatOrders } from './format.ts';

const { orders: text, many } = pilotsText;

interface CopyOrdersSheetProps {
  fromId?: number;
  toIds?: number[];
  onClose: () => void;
  /** Defaults to `onClose`. */
  onCopied?: () => void;
}

export function CopyOrdersSheet(props: CopyOrdersSheetProps): ReactNode {
  const { fromId, toIds = [], onClose, onCopied = onClose } = props;
  const game = useGame();
  const runAll = useRunAll();
  const [sourceId, setSourceId] = useState(fromId ?? toIds[0]);
  const [selectedIds, setSelectedIds] = useState(toIds);
  const [withHome, setWithHome] = useState(false);
  const hired = listHiredPilots(game);
  const source = hired.find(({ id }) => id === sourceId) ?? hired[0];
  if (!source) return null;
  const { orders } = source;
  const others = hired.filter((pilot) => pilot !== source);
  const targets = others.filter(({ id }) => selectedIds.includes(id));
  const modelId = findPilotModelId(game, source);
  const sameModelPilots = others.filter((pilot) => findPilotModelId(game, pilot) === modelId);
  const hasAll = targets.length === others.length;

  const byHome = groupBy(targets, (pilot) => (withHome ? orders : pilot.orders).homeId);
  const commands = Object.entries(byHome).map(([homeId, pilots]): Command => ({
    type: 'setOrders',
    pilotIds: pilots.map(({ id }) => id),
    orders: { ...orders, homeId },
  }));

  async function copyOrders(): Promise<void> {
    if (!(await runAll(commands)).ok) return;
    showToast(formatPlural(text.copied, targets.length), 'good');
    onCopied();
  }

  return (
    <Sheet
      title={text.copyTitle}
      variant="side"
      onClose={onClose}
      footer={
        <>
          {commands.length > 0 && <CommandForecast change={commands} />}
          <Button
            block
            variant="primary"
            disabledReason={targets.length === 0 && text.chooseSome}
            onClick={copyOrders}
          >
            {formatPlural(text.copyTo, targets.length)}
          </Button>
        </>
      }
    >
      <Select
        label={text.from}
        hint={formatOrders(game, orders)}
        options={hired.map(({ id, name }) => ({ value: String(id), label: name }))}
        value={String(source.id)}
        onChange={(id) => setSourceId(Number(id))}
      />
      <Switch label={text.withHome} checked={withHome} onChange={setWithHome} />
      <Section title={text.to}>
        <Cluster grow>
          <Button onClick={() => setSelectedIds(hasAll ? [] : others.map(({ id }) => id))}>
            {hasAll ? many.none : many.all}
          </Button>
          {modelId && sameModelPilots.length > 0 && sameModelPilots.length < others.length && (
            <Button onClick={() => setSelectedIds(sameModelPilots.map(({ id }) => id))}>
              {formatMessage(text.sameModel, { model: getModelName(game, modelId) })}
            </Button>
          )}
        </Cluster>
        <PilotList
          game={game}
          pilots={others}
          initialRowCount={4}
          selection={{ ids: selectedIds, onChange: setSelectedIds }}
          formatSubtitle={(pilot) => formatOrders(game, pilot.orders)}
        />
      </Section>
    </Sheet>
  );
}
