import { peopleText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { SpecialityChoice } from '@deadhead/sim/queries';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, joinFacts } from '../../format/index.ts';
import { AptitudeChanges } from '../../game/Aptitudes.tsx';
import { PilotFace } from '../../game/PilotFace.tsx';
import { formatAptitudeNames, formatRateChange, formatWork } from '../../game/text/aptitude.ts';
import { Card, Chip, Row, Select, Stack, Text, useIncrementalList } from '../../ui/index.ts';
import styles from './pilots.module.css';

const text = peopleText.specialities;
const INITIAL_ROW_COUNT = 4;

interface OptionsProps {
  game: Game;
  /** The choices of one level. */
  choices: readonly [SpecialityChoice, ...SpecialityChoice[]];
  /** The empty string leaves the choice open. */
  getSelectedId: (choice: SpecialityChoice) => string;
  onSelect: (choice: SpecialityChoice, specialityId: string) => void;
}

function formatGain(gain: number | undefined): string | undefined {
  return gain === undefined ? gain : formatMessage(text.gain, { change: formatRateChange(gain) });
}

/** The options of one pilot, in full. */
export function SingleOptions({ game, choices: [choice], ...selection }: OptionsProps): ReactNode {
  const { work, options, suggested } = choice;
  return (
    <>
      {options.map((option) => {
        const { speciality, gain } = option;
        return (
          <Row
            key={speciality.id}
            art={<Award aria-hidden strokeWidth={1.75} />}
            title={speciality.name}
            subtitle={speciality.blurb}
            checked={selection.getSelectedId(choice) === speciality.id}
            onClick={() => selection.onSelect(choice, speciality.id)}
          >
            <AptitudeChanges game={game} aptitude={speciality} />
            {gain !== undefined && <Chip>{formatGain(gain)}</Chip>}
            {option === suggested && <Chip tone="good">{text.suggested}</Chip>}
          </Row>
        );
      })}
      <Text tone="muted" size="sm">
        {work ? formatMessage(text.hint, { work: formatWork(work) }) : text.noWork}
      </Text>
    </>
  );
}

/** A legend of the level's specialities, then one selector for each pilot. */
export function BulkOptions({ game, choices, getSelectedId, onSelect }: OptionsProps): ReactNode {
  return (
    <>
      <Card gap="md">
        {choices[0].options.map(({ speciality }) => {
          const { length } = choices.filter((choice) => getSelectedId(choice) === speciality.id);
          return (
            <Stack key={speciality.id} gap="xs">
              <Text as="h3" strong size="md">
                {formatMessage(text.tally, { name: speciality.name, count: length })}
              </Text>
              <AptitudeChanges game={game} aptitude={speciality} />
            </Stack>
          );
        })}
      </Card>
      <Text tone="muted" size="sm">
        {text.hintMany}
      </Text>
      {useIncrementalList(choices, INITIAL_ROW_COUNT).map((choice) => {
        const { pilot, work, options } = choice;
        return (
          <div key={pilot.id} className={styles.choice}>
            <PilotFace pilot={pilot} size={44} />
            <Select
              label={pilot.name}
              hint={joinFacts(
                work ? formatWork(work) : text.noShip,
                formatAptitudeNames(game, pilot),
              )}
              value={getSelectedId(choice)}
              onChange={(specialityId) => onSelect(choice, specialityId)}
              options={[
                ...options.map(({ speciality, gain }) => ({
                  value: speciality.id,
                  label: joinFacts(speciality.name, formatGain(gain)),
                })),
                { value: '', label: text.later },
              ]}
            />
          </div>
        );
      })}
    </>
  );
}
