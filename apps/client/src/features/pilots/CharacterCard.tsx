import { peopleText } from '@deadhead/content';
import type { Game, Pilot } from '@deadhead/sim';
import {
  createWorkEstimator,
  findNextSpecialityLevel,
  findShip,
  listAptitudes,
  listCompanyWork,
  rankWork,
} from '@deadhead/sim/queries';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { AptitudeDetails, WorkFitList } from '../../game/Aptitudes.tsx';
import { Card, Text } from '../../ui/index.ts';

const { character: text, fit: fitText } = peopleText;
const MAX_LISTED_WORKS = 2;

interface PilotProps {
  game: Game;
  pilot: Pilot;
}

function Fits({ game, pilot }: PilotProps): ReactNode {
  const ship = findShip(game, pilot.shipId);
  const companyWorks = useMemo(() => listCompanyWork(game), [game]);
  const present = ship && createWorkEstimator(game).estimateWork(ship, pilot);
  const [presentFit] = rankWork(game, present ? [present] : [], pilot);
  const betterFits = rankWork(game, companyWorks, pilot).filter(
    ({ work, fit }) =>
      (work.model !== present?.model || work.line !== present.line) &&
      (!presentFit || fit > presentFit.fit),
  );
  return (
    <>
      <WorkFitList title={fitText.present} fits={presentFit ? [presentFit] : []} />
      <WorkFitList
        title={presentFit ? fitText.better : fitText.best}
        fits={betterFits.slice(0, MAX_LISTED_WORKS)}
      />
      <Text tone="muted" size="xs">
        {fitText.hint}
      </Text>
    </>
  );
}

/** A pilot's traits and specialities, and the work that suits them. */
export function CharacterCard({ game, pilot }: PilotProps): ReactNode {
  const aptitudes = listAptitudes(game, pilot);
  const level = findNextSpecialityLevel(game, pilot);
  const nextTemplate = pilot.avatar ? text.ownNextSpeciality : text.nextSpeciality;
  return (
    <Card gap="md">
      <Text as="h2" tone="muted" size="sm">
        {text.title}
      </Text>
      {aptitudes.length === 0 && <Text size="sm">{text.plain}</Text>}
      {aptitudes.map((aptitude) => (
        <AptitudeDetails key={aptitude.id} game={game} aptitude={aptitude} />
      ))}
      {level !== undefined && (
        <Text tone="muted" size="sm">
          {formatMessage(nextTemplate, { level })}
        </Text>
      )}
      {aptitudes.length > 0 && <Fits game={game} pilot={pilot} />}
    </Card>
  );
}
