import { linesText } from '@deadhead/content';
import { MINUTE_MS, planAll } from '@deadhead/sim';
import type { ShippingLine } from '@deadhead/sim';
import {
  createLineEdit,
  getForecastChange,
  getLineColor,
  listLegPreviews,
  listOpenOffers,
  planLineEdit,
  toggleStop,
} from '@deadhead/sim/queries';
import type { EditedStop, LineEdit } from '@deadhead/sim/queries';
import { useMemo, useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useLiveGame, useRunAll } from '../../game/hooks.ts';
import { LineBadge, toToneStyle } from '../../game/LineBadge.tsx';
import { links } from '../../game/links.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import {
  DraftNotice,
  navigate,
  Screen,
  showToast,
  Stack,
  useDraft,
  useSheet,
} from '../../ui/index.ts';
import { OfferSheet } from '../charters/OfferSheet.tsx';
import { useLineForecast } from '../forecast/useForecast.ts';
import { CrewSection } from './CrewSection.tsx';
import { DeleteLineButton } from './DeleteLineButton.tsx';
import { EditorDock } from './EditorDock.tsx';
import { EditorMap } from './EditorMap.tsx';
import { ForecastSection } from './ForecastSection.tsx';
import { LineFields } from './LineFields.tsx';
import styles from './lines.module.css';
import { MapTools } from './MapTools.tsx';
import { StopList } from './StopList.tsx';

interface LineEditorProps {
  /** Undefined for a new line, which starts with stops at `portIds`. */
  line: ShippingLine | undefined;
  portIds: string[] | undefined;
}

export function LineEditor({ line, portIds }: LineEditorProps): ReactNode {
  const game = useLiveGame(MINUTE_MS);
  const runAll = useRunAll();
  // Each address has its own draft, so a link with `portIds` does not overwrite another new line's.
  const draftKey = ['line', game.state.companyId, line?.id ?? 'new', ...(portIds ?? [])].join('.');
  const draft = useDraft(draftKey, createLineEdit(line, portIds));
  const edit = draft.value;
  const [undoStack, setUndoStack] = useState<EditedStop[][]>([]);

  const { plan, legs, result, forecastChange } = useMemo(() => {
    const plan = planLineEdit(game, edit, line?.id);
    return {
      plan,
      legs: listLegPreviews(game, plan),
      result: planAll(game, plan.commands),
      forecastChange: getForecastChange(game, plan),
    };
  }, [game, edit, line?.id]);
  const forecast = useLineForecast(forecastChange);
  const offerSheet = useSheet('offer');
  const offer = listOpenOffers(game).find(({ id }) => String(id) === offerSheet.value);

  function updateEdit(fields: Partial<LineEdit>): void {
    draft.setValue({ ...edit, ...fields });
  }

  function setStops(stops: EditedStop[]): void {
    setUndoStack([...undoStack, edit.stops]);
    updateEdit({ stops });
  }

  function undoStops(): void {
    setUndoStack(undoStack.slice(0, -1));
    updateEdit({ stops: undoStack.at(-1) ?? edit.stops });
  }

  function selectPort(portId: string): void {
    const stops = toggleStop(game, edit.stops, portId);
    if (Array.isArray(stops)) setStops(stops);
    else showToast(formatRefusal(game, stops), 'warning');
  }

  function closeEditor(): void {
    draft.markSaved();
    navigate(links.lines, { replace: true });
  }

  async function saveLine(): Promise<void> {
    if (!(await runAll([...plan.commands])).ok) return;
    showToast(formatMessage(linesText.saved, { line: plan.draft.name }), 'good');
    closeEditor();
  }

  const toneStyle = toToneStyle(getLineColor(game, plan.draft));
  return (
    <Screen
      title={plan.draft.name.trim() || linesText.newLine}
      eyebrow={line ? undefined : linesText.newLine}
      backHref={links.lines}
      trailing={
        <span className={styles.roundel}>
          <LineBadge game={game} line={plan.draft} />
        </span>
      }
      pane={
        <div style={toneStyle}>
          <MapTools
            stops={edit.stops}
            legs={legs}
            onChange={setStops}
            onUndo={undoStack.length > 0 ? undoStops : undefined}
          >
            <EditorMap game={game} stops={plan.draft.stops} onSelect={selectPort} />
          </MapTools>
        </div>
      }
      isDockBelow
      dock={
        <EditorDock
          plan={plan}
          forecast={forecast}
          isForecastable={!!forecastChange}
          disabledReason={
            plan.draft.stops.length > 1 && !result.ok && formatRefusal(game, result.refusal)
          }
          onCrewChange={(pilotIds) => updateEdit({ pilotIds })}
          onSave={saveLine}
        />
      }
    >
      <DraftNotice draft={draft} />
      <Stack gap="md" style={toneStyle}>
        <StopList
          {...{ game, plan, legs, forecast }}
          stops={edit.stops}
          onChange={setStops}
          onAdd={selectPort}
        />
        {plan.hasRoute && <CrewSection game={game} plan={plan} onChange={updateEdit} />}
        {forecast && <ForecastSection forecast={forecast} />}
        <LineFields game={game} draft={plan.draft} onChange={updateEdit} />
        {line && <DeleteLineButton line={line} onDeleted={closeEditor} hasLabel />}
      </Stack>
      {offer && (
        <OfferSheet
          game={game}
          offer={offer}
          onClose={offerSheet.close}
          onAccepted={offerSheet.close}
        />
      )}
    </Screen>
  );
}
