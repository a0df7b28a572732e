import { linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { listLineModels, stepModelCrew } from '@deadhead/sim/queries';
import type { LineModel, LinePlan } from '@deadhead/sim/queries';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, formatNumber } from '../../format/index.ts';
import { getGoodName, getModelName } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { IconButton, Text } from '../../ui/index.ts';
import styles from './ModelSteppers.module.css';

const { crew: text } = linesText;

interface ModelSteppersProps {
  game: Game;
  plan: LinePlan;
  onChange: (pilotIds: number[]) => void;
}

function ModelRow({
  game,
  plan,
  model,
  onChange,
}: ModelSteppersProps & { model: LineModel }): ReactNode {
  const { modelId, candidates, crewCount, refusal, uncarried, carriesCharter } = model;
  const name = getModelName(game, modelId);
  const freeCount = candidates.filter((each) => !each.isBusy && !plan.crew.includes(each)).length;
  const busyCount = candidates.length - crewCount - freeCount;
  const isSummarized = !carriesCharter && uncarried.length > 1;
  const shownUncarried = isSummarized ? uncarried.slice(0, 1) : uncarried;
  return (
    <div role="group" aria-label={name} className={styles.row} data-refused={refusal && true}>
      <ShipArt modelId={modelId} width={52} />
      <div>
        <b>{name}</b>{' '}
        {!refusal && (
          <Text size="xs" tone="muted">
            {formatMessage(busyCount > 0 ? text.freeAndBusy : text.free, {
              free: freeCount,
              busy: busyCount,
            })}
          </Text>
        )}
      </div>
      {!refusal && (
        <div className={styles.stepper}>
          <IconButton
            icon={Minus}
            label={formatMessage(text.removeModel, { model: name })}
            disabledReason={crewCount === 0 && text.noneOfModel}
            onClick={() => onChange(stepModelCrew(plan, model, -1))}
          />
          <b aria-live="polite">{formatNumber(crewCount)}</b>
          <IconButton
            icon={Plus}
            label={formatMessage(text.addModel, { model: name })}
            disabledReason={crewCount === candidates.length && text.allOfModel}
            onClick={() => onChange(stepModelCrew(plan, model, 1))}
          />
        </div>
      )}
      {refusal && (
        <Text size="xs" tone="muted">
          {formatRefusal(game, refusal)}
        </Text>
      )}
      {shownUncarried.map(({ charter, refusal: reason }) => (
        <Text key={charter.id} size="xs" tone="warning">
          {formatMessage(isSummarized ? text.leavesAllCargo : text.leavesCargo, {
            good: getGoodName(game, charter.goodId),
            reason: formatRefusal(game, reason),
          })}
        </Text>
      ))}
    </div>
  );
}

/** A stepper for each model in the fleet, with what keeps it off the line or from a leg's cargo. */
export function ModelSteppers(props: ModelSteppersProps): ReactNode {
  return listLineModels(props.game, props.plan).map((model) => (
    <ModelRow key={model.modelId} {...props} model={model} />
  ));
}
