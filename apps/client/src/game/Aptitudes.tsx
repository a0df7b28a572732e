import { peopleText } from '@deadhead/content';
import type { Aptitude } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { listAptitudeChanges, listAptitudes } from '@deadhead/sim/queries';
import type { PilotProfile, WorkFit } from '@deadhead/sim/queries';
import { Award, Fingerprint, ThumbsDown, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage } from '../format/index.ts';
import { Chip, Cluster, Stack, Text } from '../ui/index.ts';
import styles from './Aptitudes.module.css';
import { FitChip } from './FitChip.tsx';
import { formatAptitudeChange, formatWork } from './text/aptitude.ts';

interface AptitudeProps {
  game: Game;
  aptitude: Aptitude;
}

export function AptitudeChip({ aptitude }: Pick<AptitudeProps, 'aptitude'>): ReactNode {
  const isSpeciality = 'level' in aptitude;
  return (
    <Chip tone={isSpeciality ? 'gold' : 'violet'} icon={isSpeciality ? Award : Fingerprint}>
      {aptitude.name}
    </Chip>
  );
}

export function AptitudeChips({ game, profile }: { game: Game; profile: PilotProfile }): ReactNode {
  return listAptitudes(game, profile).map((each) => <AptitudeChip key={each.id} aptitude={each} />);
}

/** One line for each figure. It uses only inline elements, so it can be inside a button. */
export function AptitudeChanges({ game, aptitude }: AptitudeProps): ReactNode {
  return (
    <span className={styles.changes}>
      {listAptitudeChanges(game, aptitude).map((change, index) => {
        const Icon = change.isBenefit ? ThumbsUp : ThumbsDown;
        return (
          <span key={index} data-tone={change.isBenefit ? 'good' : 'warning'}>
            <Icon aria-hidden size="1em" />
            <span>{formatAptitudeChange(game, change)} </span>
          </span>
        );
      })}
    </span>
  );
}

export function AptitudeDetails({ game, aptitude }: AptitudeProps): ReactNode {
  const { character } = peopleText;
  const isSpeciality = 'level' in aptitude;
  return (
    <Stack gap="xs">
      <Cluster spread>
        <Text as="h3" strong size="md">
          {aptitude.name}
        </Text>
        <Chip tone={isSpeciality ? 'gold' : 'violet'} icon={isSpeciality ? Award : Fingerprint}>
          {isSpeciality ? character.speciality : character.trait}
        </Chip>
      </Cluster>
      <Text tone="muted" size="sm">
        {aptitude.blurb} {formatMessage(peopleText.suits, { work: aptitude.suits })}
      </Text>
      <AptitudeChanges game={game} aptitude={aptitude} />
    </Stack>
  );
}

export function WorkFitList({ title, fits }: { title: string; fits: WorkFit[] }): ReactNode {
  if (fits.length === 0) return null;
  return (
    <Stack gap="xs">
      <Text as="h3" tone="muted" size="sm">
        {title}
      </Text>
      {fits.map(({ work, fit }, index) => (
        <div key={index} className={styles.work}>
          <Text size="sm">{formatWork(work)}</Text>
          <FitChip fit={fit} />
        </div>
      ))}
    </Stack>
  );
}
