import { peopleText } from '@deadhead/content';
import type { Pilot } from '@deadhead/sim';
import { listSpecialityChoices } from '@deadhead/sim/queries';
import type { SpecialityChoice } from '@deadhead/sim/queries';
import { Award } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatMessage, formatPlural } from '../../format/index.ts';
import { useGame, useRunAll } from '../../game/hooks.ts';
import { Button, EmptyState, Sheet, showToast } from '../../ui/index.ts';
import { BulkOptions, SingleOptions } from './SpecialityOptions.tsx';

const text = peopleText.specialities;

interface SpecialitySheetProps {
  pilotIds: readonly number[];
  onClose: () => void;
}

interface LevelSheetProps extends Pick<SpecialitySheetProps, 'onClose'> {
  choices: readonly [SpecialityChoice, ...SpecialityChoice[]];
  onDone: () => void;
}

function formatTitle({ avatar, name }: Pilot): string {
  return avatar ? text.ownTitle : formatMessage(text.title, { pilot: name });
}

function LevelSheet({ choices, onDone, onClose }: LevelSheetProps): ReactNode {
  const game = useGame();
  const runAll = useRunAll();
  const [{ level, pilot }] = choices;
  const isSingle = choices.length === 1;
  // One pilot's choice starts empty, since it is permanent and a stray tap must not make it.
  const [selectedIds, setSelectedIds] = useState<Record<number, string>>({});
  const getSelectedId = (choice: SpecialityChoice): string =>
    selectedIds[choice.pilot.id] ?? (isSingle ? '' : (choice.suggested?.speciality.id ?? ''));
  const commands = choices.flatMap((choice) => {
    const specialityId = getSelectedId(choice);
    return specialityId
      ? ({ type: 'specialise', pilotId: choice.pilot.id, specialityId } as const)
      : [];
  });
  const name = game.rules.specialities.get(getSelectedId(choices[0]))?.name;
  const singleLabel = name ? formatMessage(text.confirm, { name }) : text.confirmNone;
  const Options = isSingle ? SingleOptions : BulkOptions;

  async function confirmChoices(): Promise<void> {
    if (!(await runAll(commands)).ok) return;
    showToast(formatPlural(text.chosen, commands.length), 'good');
    onDone();
  }

  return (
    <Sheet
      title={isSingle ? formatTitle(pilot) : text.titleMany}
      eyebrow={formatMessage(text.eyebrow, { level })}
      onClose={onClose}
      footer={
        <Button
          block
          variant="primary"
          disabledReason={commands.length === 0 && text.pickOne}
          onClick={confirmChoices}
        >
          {isSingle ? singleLabel : formatPlural(text.confirmMany, commands.length)}
        </Button>
      }
    >
      <Options
        game={game}
        choices={choices}
        getSelectedId={getSelectedId}
        onSelect={(choice, id) => setSelectedIds({ ...selectedIds, [choice.pilot.id]: id })}
      />
    </Sheet>
  );
}

/** The open speciality choices of `pilotIds`, one level at a time, lowest first. */
export function SpecialitySheet({ pilotIds, onClose }: SpecialitySheetProps): ReactNode {
  const game = useGame();
  // Evaluated once, so that a landing cannot change a suggestion while the player confirms it.
  const [remaining, setRemaining] = useState(() =>
    listSpecialityChoices(
      game,
      game.state.pilots.filter(({ id }) => pilotIds.includes(id)),
    ),
  );
  const level = Math.min(...remaining.map((choice) => choice.level));
  const [first, ...rest] = remaining.filter((choice) => choice.level === level);
  const later = remaining.filter((choice) => choice.level > level);
  if (!first)
    return (
      <Sheet title={text.titleMany} onClose={onClose}>
        <EmptyState icon={Award}>{text.none}</EmptyState>
      </Sheet>
    );
  return (
    <LevelSheet
      key={level}
      choices={[first, ...rest]}
      onDone={() => (later.length > 0 ? setRemaining(later) : onClose())}
      onClose={onClose}
    />
  );
}
