import { commonText, goalsText } from '@deadhead/content';
import type { Goal } from '@deadhead/content';
import {
  findCheapestBayPort,
  findCheapestWorkOffer,
  findNextProject,
  getGoalSavings,
  getStartPortId,
  isTutorial,
} from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { GoalAction, GoalProgress } from '@deadhead/sim/queries';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatCompact } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { links } from '../../game/links.ts';
import { Button, Chip, Gauge, Row, Text } from '../../ui/index.ts';
import { formatGoalStep } from './format-step.ts';
import { formatReward } from './format-reward.ts';
import { SavingsGauge } from '../../game/SavingsGauge.tsx';

/** A goal of up to this many purchases shows only the savings gauge, and no progress gauge. */
const MAX_PURCHASES_WITHOUT_GAUGE = 3;

function getGoalModelId({ when }: Goal): string | undefined {
  return when.kind === 'ships' ? when.modelId : undefined;
}

function getGoalHref(game: Game, goal: Goal): string {
  const { link, when } = goal;
  const { screen } = link;
  const startPortId = getStartPortId(game);
  const workOffer = when.kind === 'works' && findCheapestWorkOffer(game);
  if (workOffer) return links.project(workOffer.portId);
  const portId = link.portId ?? (when.kind === 'bays' && findCheapestBayPort(game)?.id);
  if (when.kind === 'debtFree' && !isTutorial(game)) return links.loan;
  if (when.kind === 'count' && ['hires', 'marketHires', 'veteranHires'].includes(when.counter))
    return links.hire;
  if (screen === 'shipyard') return links.shipyard(portId || startPortId, getGoalModelId(goal));
  if (portId && screen === 'windows') return links.route(startPortId, portId);
  if (portId && screen === 'hqs') return links.port(portId);
  if (portId && screen === 'contracts') return links.board(portId);
  return links[screen];
}

function getActionHref(action: GoalAction, goal: Goal): string {
  switch (action.kind) {
    case 'train':
    case 'independent':
      return links.pilot(action.pilotId);
    case 'orders':
      return links.orders(action.pilotId);
    case 'buyShip':
      return links.shipyard(action.portId, getGoalModelId(goal));
    case 'fund':
    case 'endow':
      return links.project(action.portId);
    case 'lease':
      return links.port(action.portId);
    case 'hire':
      return links.hire;
    case 'refit':
      return links.shop(action.shipId);
    case 'fuel':
    case 'policy':
      return links.fuel;
    case 'repay':
      return links.loan;
    case 'charter':
      return links.charterView('offers');
    case 'shuttle':
      return links.charter(action.charterId);
    case 'office':
      return links.office;
  }
}

interface GoalRowProps {
  game: Game;
  progress: GoalProgress;
  action?: GoalAction;
  eyebrow?: string;
  /** If true, its button has the primary variant. */
  isPrimary?: boolean;
}

export function GoalRow({ game, progress, action, isPrimary, ...row }: GoalRowProps): ReactNode {
  const { goal, status, done, needs } = progress;
  const reward = <Chip tone="good">{formatReward(game, goal)}</Chip>;

  if (status === 'claimed') {
    return (
      <Text tone="muted">
        <Check role="img" aria-label={goalsText.done} size="1em" color="var(--good)" /> {goal.title}
      </Text>
    );
  }
  if (status === 'ready') {
    const claim = (
      <CommandButton
        variant={isPrimary ? 'primary' : 'secondary'}
        command={{ type: 'claimGoal', goalId: goal.id }}
        aria-label={formatMessage(goalsText.claimGoal, { goal: goal.title })}
      >
        {goalsText.claim}
      </CommandButton>
    );
    return (
      <Row {...row} tone="selected" title={goal.title} action={claim}>
        {reward}
      </Row>
    );
  }
  const actionLabel = action && goalsText.errands[action.kind];
  const actionButton = actionLabel && (
    <Button
      variant={isPrimary ? 'primary' : 'secondary'}
      href={getActionHref(action, goal)}
      aria-label={formatMessage(goalsText.errandFor, { action: actionLabel, goal: goal.title })}
    >
      {actionLabel}
    </Button>
  );
  const { price, isAffordable, includesBay } = getGoalSavings(game, goal);
  const stage = findNextProject(game, goal)?.stage;
  const href = stage ? links.project(stage.portId) : getGoalHref(game, goal);
  return (
    <Row
      {...row}
      title={goal.title}
      subtitle={formatGoalStep(game, progress)}
      href={actionButton ? undefined : href}
      action={actionButton}
    >
      {reward}
      {!isAffordable && (
        <SavingsGauge
          credits={game.state.credits}
          price={price}
          withBay={includesBay}
          name={stage?.name}
        />
      )}
      {needs > (price > 0 ? MAX_PURCHASES_WITHOUT_GAUGE : 1) && (
        <>
          <span style={{ flex: '1 1 4rem' }}>
            <Gauge bare label={goalsText.progress} value={done} max={needs} />
          </span>
          <span aria-hidden>
            {formatMessage(commonText.outOf, {
              value: formatCompact(done),
              max: formatCompact(needs),
            })}
          </span>
        </>
      )}
    </Row>
  );
}
