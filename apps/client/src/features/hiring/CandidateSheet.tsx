import { bridgeText, hqsText, peopleText, pilotsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import {
  countRecruitPoints,
  getShareRate,
  listAptitudes,
  listCompanyWork,
  listHireCommands,
  rankWork,
} from '@deadhead/sim/queries';
import type { Candidate, WorkEstimate } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import {
  formatMessage,
  formatPercent,
  formatPlural,
  formatPrice,
  joinFacts,
} from '../../format/index.ts';
import { AptitudeDetails, WorkFitList } from '../../game/Aptitudes.tsx';
import { BalanceLine } from '../../game/Balance.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { Card, Sheet, Text } from '../../ui/index.ts';

const MAX_LISTED_WORKS = 3;

export interface HireProps {
  game: Game;
  port: Port;
  /** The work that a candidate's fit is shown for. */
  works: readonly WorkEstimate[];
  /** If given, the hire and the assignment to this ship run atomically. */
  shipId?: number;
  /** Text about the pilot's assignment after hiring. */
  note?: string;
  onHired: (pilotId: number) => void;
}

export function CandidateSheet(
  props: HireProps & { candidate: Candidate; onClose: () => void },
): ReactNode {
  const { game, port, works, shipId, note, onHired, candidate, onClose } = props;
  const { id, name, level, price, portraitSeed } = candidate;
  const pilotId = game.state.nextPilotId;
  const share = formatPercent(getShareRate(game, candidate));
  return (
    <Sheet
      title={name}
      eyebrow={joinFacts(
        formatMessage(pilotsText.level, { level }),
        level > 0 && formatPlural(bridgeText.points, countRecruitPoints(game, candidate)),
      )}
      art={<Portrait seed={portraitSeed} size={56} />}
      onClose={onClose}
      footer={
        <>
          <BalanceLine />
          <CommandButton
            block
            variant="primary"
            command={listHireCommands(game, port.id, shipId, id)}
            onDone={() => onHired(pilotId)}
          >
            {formatMessage(hqsText.hire.hire, { price: formatPrice(price) })}
          </CommandButton>
        </>
      }
    >
      {listAptitudes(game, candidate).map((aptitude) => (
        <Card key={aptitude.id}>
          <AptitudeDetails game={game} aptitude={aptitude} />
        </Card>
      ))}
      {works.length === 1 && (
        <WorkFitList title={peopleText.fit.chosen} fits={rankWork(game, works, candidate)} />
      )}
      <WorkFitList
        title={peopleText.fit.best}
        fits={rankWork(game, listCompanyWork(game), candidate).slice(0, MAX_LISTED_WORKS)}
      />
      <Text size="sm" tone="muted">
        {formatMessage(hqsText.hire.share, { share })} {note}
      </Text>
    </Sheet>
  );
}
