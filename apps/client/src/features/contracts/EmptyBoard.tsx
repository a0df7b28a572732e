import { contractsText } from '@deadhead/content';
import {
  getBoardAdvice,
  getRuleFacts,
  getStartPortId,
  hasBoard,
  hasIndependents,
  isCommandTypeAllowed,
  suggestGoal,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatNumber, formatMessage, formatDuration } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Button, EmptyState, Section } from '../../ui/index.ts';
import {
  formatGameClock,
  getModelName,
  getPortInSentence,
  getSkillName,
} from '../../game/text/names.ts';
import { PilotNeeds } from '../../game/PilotNeeds.tsx';
import { NextGoal } from '../goals/NextGoal.tsx';
import styles from './contracts.module.css';

const { empty: text, cures } = contractsText;

function formatAdvice(game: Game, portId: string): [words: string, cure?: string, href?: string] {
  if (!hasBoard(game, portId))
    return [isCommandTypeAllowed(game, 'leaseBay') ? text.noBoardHint : text.noBoardNoLease];
  const advice = getBoardAdvice(game, portId);
  if (advice.kind === 'refresh') {
    const time = formatGameClock(game, game.state.boardsUntilMs);
    return hasIndependents(game)
      ? [
          formatMessage(text.firstLook, {
            time,
            firstLook: formatDuration(getRuleFacts(game).firstLookMs),
          }),
        ]
      : [formatMessage(text.refresh, { time })];
  }
  if (advice.kind === 'season') {
    const time = formatGameClock(game, advice.untilMs);
    return [
      formatMessage(text.season, { time }),
      cures.windows,
      links.route(getStartPortId(game), portId),
    ];
  }
  if (advice.kind === 'window') {
    return [text.window, cures.windows, links.route(portId, getStartPortId(game))];
  }
  const port = getPortInSentence(game, advice.toId);
  if (advice.kind === 'ship') {
    const model = getModelName(game, advice.modelId);
    return [
      formatMessage(text.ship, { model, port }),
      cures.shipyard,
      links.shipyard(portId, advice.modelId),
    ];
  }
  const skills = advice.needs.map(
    ({ skillId, rank }) => `${getSkillName(game, skillId)} ${formatNumber(rank)}`,
  );
  return [
    formatMessage(text.skills, { skills: skills.join(text.and), port }),
    cures.train,
    links.pilots,
  ];
}

/** The Bridge's suggested goal and pilot actions, shown while the board is empty. */
function OtherActions({ game }: { game: Game }): ReactNode {
  const suggestion = suggestGoal(game);
  return (
    <Section title={text.meanwhile}>
      <NextGoal game={game} suggestion={suggestion} isPrimary={false} />
      <PilotNeeds game={game} suggestion={suggestion} isPrimary={false} />
    </Section>
  );
}

export function EmptyBoard({ game, portId }: { game: Game; portId: string }): ReactNode {
  const [message, actionLabel, href] = formatAdvice(game, portId);
  const port = getPortInSentence(game, portId);
  return (
    <>
      <EmptyState
        art={
          <span className={styles.planet}>
            <Planet portId={portId} size={96} />
          </span>
        }
        title={hasBoard(game, portId) ? text.title : formatMessage(text.noBoard, { port })}
        action={actionLabel && <Button href={href}>{actionLabel}</Button>}
      >
        {message}
      </EmptyState>
      {hasBoard(game, portId) && !actionLabel && <OtherActions game={game} />}
    </>
  );
}
