import { hqsText } from '@deadhead/content';
import type { ProjectStage } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findSupplyPlan, getRank } from '@deadhead/sim/queries';
import type { ProjectNeed, SupplyPlan } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, isolateBidi } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { formatProjectNeed, formatSeasonWait } from '../../game/text/project.ts';
import { Button, Row, Text } from '../../ui/index.ts';

const text = hqsText.projects;

function getNeedHref(
  { portId }: ProjectStage,
  { origin, pilot }: SupplyPlan,
  need: ProjectNeed,
): string {
  switch (need.kind) {
    case 'discovery':
    case 'bay':
      return links.port(origin.id);
    case 'ship':
      return links.shipyard(origin.id, need.modelId);
    case 'window':
      return links.route(origin.id, portId);
    case 'crew':
      return links.crew(need.ship.id);
    case 'skill':
      return links.training(pilot.id);
    case 'orders':
      return links.orders(pilot.id);
    case 'load':
      return links.board(origin.id);
  }
}

function formatNeedPilot({ pilot }: SupplyPlan, need: ProjectNeed): string | undefined {
  if (need.kind === 'skill')
    return formatMessage(text.closestPilot, {
      pilot: pilot.name,
      rank: getRank(pilot, need.skillId),
    });
  return need.kind === 'crew' || need.kind === 'orders' ? isolateBidi(pilot.name) : undefined;
}

/** Lists what the company lacks to supply `stage`, each with a link to the screen that provides it. */
export function ProjectNeeds({ game, stage }: { game: Game; stage: ProjectStage }): ReactNode {
  const plan = findSupplyPlan(game, stage);
  if (!plan)
    return (
      <Text size="sm" tone="warning">
        {formatSeasonWait(game, stage.portId) ?? text.noSupplier}
      </Text>
    );
  if (plan.needs.length === 0) {
    return (
      <Text size="sm" tone="muted">
        {formatMessage(text.ready, { pilot: plan.pilot.name, port: plan.origin.inSentence })}
      </Text>
    );
  }
  return (
    <div role="group" aria-label={text.blocked}>
      <Text size="sm" tone="warning">
        {text.blocked}
      </Text>
      {plan.needs.map((need) => {
        const title = formatProjectNeed(game, plan, need, 'title');
        return (
          <Row
            key={title}
            flat
            title={title}
            subtitle={formatNeedPilot(plan, need)}
            action={
              <Button href={getNeedHref(stage, plan, need)}>
                {text.missing[need.kind].action}
              </Button>
            }
          />
        );
      })}
    </div>
  );
}
