import { goalsText, hqsText } from '@deadhead/content';
import {
  findCheapestWorkOffer,
  getHonours,
  isScenario,
  sumCompanyProfitByDay,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { Suggestion, WorkOffer } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatCredits, formatPrice } from '../../format/index.ts';
import { useLogbook } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { SavingsGauge } from '../../game/SavingsGauge.tsx';
import { getPortInSentence } from '../../game/text/names.ts';
import { formatWorkName } from '../../game/text/project.ts';
import { Chip, Row, useClockValue } from '../../ui/index.ts';
import { createLocalDayResolver, getLocalDay } from '../../utilities/local-day.ts';
import { GoalRow } from './GoalRow.tsx';

interface NextGoalProps {
  game: Game;
  suggestion: Suggestion | undefined;
  /** If true, its button has the primary variant. */
  isPrimary: boolean;
}

/** The best day's profit and today's, by the device's time zone. */
function DailyRecord({ game: { state } }: { game: Game }): ReactNode {
  const logbook = useLogbook();
  const today = useClockValue(getLocalDay);
  if (!logbook) return goalsText.allDoneHint;
  const profits = sumCompanyProfitByDay(
    state,
    logbook,
    createLocalDayResolver(state.clockOffsetMs),
  );
  return formatMessage(goalsText.record, {
    best: formatCredits(Math.max(0, ...profits.values())),
    today: formatCredits(profits.get(today) ?? 0),
  });
}

function NextWork({ game, offer }: { game: Game; offer: WorkOffer }): ReactNode {
  return (
    <Row
      eyebrow={getHonours(game).earned.at(-1)?.title ?? hqsText.works.title}
      title={formatMessage(hqsText.works.suggestion, {
        name: formatWorkName(offer.work),
        port: getPortInSentence(game, offer.portId),
      })}
      subtitle={<DailyRecord game={game} />}
      href={links.project(offer.portId)}
    >
      {game.state.credits < offer.price ? (
        <SavingsGauge credits={game.state.credits} price={offer.price} />
      ) : (
        <Chip tone="violet">{formatPrice(offer.price)}</Chip>
      )}
    </Row>
  );
}

export function NextGoal({ game, suggestion, isPrimary }: NextGoalProps): ReactNode {
  if (isScenario(game)) return null;
  const offer = !suggestion && findCheapestWorkOffer(game);
  if (offer) return <NextWork game={game} offer={offer} />;
  if (!suggestion)
    return (
      <Row title={goalsText.allDone} subtitle={<DailyRecord game={game} />} href={links.goals} />
    );
  const eyebrow = suggestion.progress.status === 'ready' ? goalsText.ready : goalsText.next;
  return <GoalRow game={game} {...suggestion} eyebrow={eyebrow} isPrimary={isPrimary} />;
}
