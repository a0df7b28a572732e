import { commonText, goalsText } from '@deadhead/content';
import { getGoalProgress, getGoalQueue } from '@deadhead/sim/queries';
import type { GoalProgress } from '@deadhead/sim/queries';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hero } from '../../art/Hero.tsx';
import { formatMessage } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { useGame, useRunAll } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { ScenariosRow } from '../../game/ScenariosRow.tsx';
import { Button, Chip, EmptyState, Deferred, Screen, Stack, Text } from '../../ui/index.ts';
import { Cabinet } from '../finds/Cabinet.tsx';
import { GoalRow } from './GoalRow.tsx';
import styles from './Goals.module.css';

function countClaimed(goals: GoalProgress[]): number {
  return goals.filter(({ status }) => status === 'claimed').length;
}

export function Goals(): ReactNode {
  const game = useGame();
  const runAll = useRunAll();
  const { chapters, goals } = game.rules.content;
  const all = goals.map((goal) => getGoalProgress(game, goal));
  const ready = all.filter(({ status }) => status === 'ready');
  const isFinished = ({ id }: { id: string }): number =>
    Number(all.every(({ goal, status }) => goal.chapterId !== id || status === 'claimed'));
  const unfinishedFirst = chapters.toSorted((a, b) => isFinished(a) - isFinished(b));
  const currentGoal = getGoalQueue(game).open[0]?.goal;

  async function claimAll(): Promise<void> {
    await runAll(ready.map(({ goal }) => ({ type: 'claimGoal', goalId: goal.id })));
  }

  return (
    <Screen
      title={goalsText.title}
      eyebrow={formatMessage(goalsText.claimed, { done: countClaimed(all), all: all.length })}
      backHref={links.bridge}
      trailing={<Balance />}
      dock={
        ready.length > 1 && (
          <Button block variant="primary" onClick={claimAll}>
            {formatMessage(goalsText.claimAll, { count: ready.length })}
          </Button>
        )
      }
    >
      {countClaimed(all) === all.length && (
        <EmptyState art={<Hero />} title={goalsText.allDone}>
          {goalsText.allDoneHint}
        </EmptyState>
      )}
      <ScenariosRow />
      <Cabinet game={game} />
      {unfinishedFirst.map(({ id, title, blurb }) => {
        const chapterGoals = all.filter(({ goal }) => goal.chapterId === id);
        const claimedCount = countClaimed(chapterGoals);
        const isDone = claimedCount === chapterGoals.length;
        const isExpanded = chapterGoals.some(
          (each) => each.goal === currentGoal || each.status === 'ready',
        );
        const rows = chapterGoals.map((progress) => (
          <GoalRow
            key={progress.goal.id}
            game={game}
            progress={progress}
            isPrimary={ready.length === 1}
          />
        ));
        return (
          <details key={id} className={styles.chapter} open={isExpanded}>
            <summary>
              <span>
                <b>{title}</b>{' '}
                <Text as="span" size="sm" tone="muted">
                  {blurb}
                </Text>
              </span>{' '}
              <Chip tone={isDone ? 'good' : 'muted'} icon={isDone ? Check : undefined}>
                {formatMessage(commonText.outOf, { value: claimedCount, max: chapterGoals.length })}
              </Chip>
            </summary>
            <Stack>{isExpanded ? rows : <Deferred>{rows}</Deferred>}</Stack>
          </details>
        );
      })}
    </Screen>
  );
}
