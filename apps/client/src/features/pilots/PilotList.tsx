import { peopleText, pilotsText } from '@deadhead/content';
import {
  countSpendablePoints,
  findPilotModelId,
  getLevel,
  hasSpecialityChoice,
  isStopped,
} from '@deadhead/sim/queries';
import type { Game, Pilot } from '@deadhead/sim';
import { memo } from 'react';
import type { Dispatch, ReactNode, SetStateAction } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import { formatPlural, formatMessage, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Chip, Grid, Row, Text, useIncrementalList } from '../../ui/index.ts';
import { formatAptitudeNames } from '../../game/text/aptitude.ts';
import { getModelName } from '../../game/text/names.ts';
import { formatPilotStatus } from '../../game/text/status.ts';
import styles from './pilots.module.css';
import { toggleId } from './roster-view.ts';

type SetSelectedIds = Dispatch<SetStateAction<number[]>>;

interface PilotRowProps extends Pick<Pilot, 'id' | 'name' | 'avatar' | 'portraitSeed'> {
  eyebrow: string;
  subtitle: string;
  aptitudeNames: string;
  points: number;
  hasChoice: boolean;
  needsPlayer: boolean;
  checked: boolean | undefined;
  onSelect: SetSelectedIds | undefined;
}

// Takes primitive props, so that one pilot's landing re-renders only that row.
const PilotRow = memo(function PilotRow(props: PilotRowProps): ReactNode {
  const { id, points, onSelect } = props;
  return (
    <Row
      art={<Portrait seed={props.portraitSeed} size={48} helmet={props.avatar} />}
      eyebrow={props.eyebrow}
      title={
        <span className={styles.name}>
          <span>{props.name}</span>{' '}
          {points > 0 && <Chip tone="info">{formatPlural(pilotsText.pointsChip, points)}</Chip>}
          {props.hasChoice && <Chip tone="gold">{peopleText.specialities.chip}</Chip>}
        </span>
      }
      subtitle={props.subtitle}
      tone={props.needsPlayer ? 'attention' : 'plain'}
      href={onSelect ? undefined : links.pilot(id)}
      checked={props.checked}
      onClick={onSelect && (() => onSelect((ids) => toggleId(ids, id)))}
    >
      {props.aptitudeNames && (
        <Text as="span" tone="violet" size="sm">
          {props.aptitudeNames}
        </Text>
      )}
    </Row>
  );
});

interface PilotListProps {
  game: Game;
  pilots: readonly Pilot[];
  /** Turns the links into checkboxes. */
  selection?: { ids: readonly number[]; onChange: SetSelectedIds };
  /** The number of rows in the first render; the rest are added in transitions. */
  initialRowCount?: number;
  formatSubtitle?: (pilot: Pilot) => string;
}

export function PilotList({
  game,
  pilots,
  selection,
  initialRowCount: initialRowCount = 4,
  formatSubtitle,
}: PilotListProps): ReactNode {
  return (
    <Grid className={styles.list}>
      {useIncrementalList(pilots, initialRowCount).map((pilot) => {
        const { id, name, avatar, portraitSeed } = pilot;
        const modelId = findPilotModelId(game, pilot);
        return (
          <PilotRow
            key={id}
            {...{ id, name, avatar, portraitSeed }}
            eyebrow={joinFacts(
              formatMessage(pilotsText.level, { level: getLevel(game.rules, pilot.xp) }),
              modelId && getModelName(game, modelId),
            )}
            subtitle={formatSubtitle ? formatSubtitle(pilot) : formatPilotStatus(game, pilot)}
            points={formatSubtitle ? 0 : countSpendablePoints(game.rules, pilot)}
            aptitudeNames={formatAptitudeNames(game, pilot)}
            hasChoice={!formatSubtitle && hasSpecialityChoice(game, pilot)}
            needsPlayer={!selection && isStopped(game, pilot)}
            checked={selection?.ids.includes(id)}
            onSelect={selection?.onChange}
          />
        );
      })}
    </Grid>
  );
}
