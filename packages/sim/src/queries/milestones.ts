import type { Client, Honour, Port, ProjectStage, Veteran } from '@deadhead/content';
import { getCounter, getOwnedShips, getPortState, getPortTerms } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Ship } from '../model/state.ts';
import { listClientStandings } from './client-standing.ts';
import { getHonours } from './works.ts';

/** An achievement that gets a full-screen moment. `isStale` is true once its advice no longer applies. */
export type Milestone = { key: string; isStale?: boolean } & (
  | { port: Port }
  | { stage: ProjectStage; stagesBuilt: number }
  | { veteran: Veteran }
  | { firstShip: Ship }
  | { office: true }
  | { client: Client; part: Client['story'][number] }
  | { closedLoop: true }
  | { honour: Honour }
);

function listPurchaseMilestones(game: Game): Milestone[] {
  const { officeLevel } = game.state;
  const [firstShip, second] = getOwnedShips(game);
  const purchases: Milestone[] = [];
  if (firstShip) purchases.push({ key: 'ship', firstShip, isStale: !!second || officeLevel > 0 });
  if (officeLevel > 0) {
    const isStale = officeLevel > 1 || getCounter(game, 'independentDeliveries') > 0;
    purchases.push({ key: 'office', office: true, isStale });
  }
  return purchases;
}

function listCharterMilestones(game: Game): Milestone[] {
  const stories = listClientStandings(game).flatMap(({ client, parts }) =>
    parts.map((part) => ({ key: `story:${client.id}:${part.reputation}`, client, part })),
  );
  return getCounter(game, 'closedLoops') > 0
    ? [...stories, { key: 'loop', closedLoop: true }]
    : stories;
}

/** The milestones reached, in display order. They derive from the state, so an absence misses none. */
export function listMilestones(game: Game): Milestone[] {
  const { content, tuning, goals } = game.rules;
  const ports = content.ports
    .filter(({ id }) => id !== tuning.company.startPortId && getPortState(game, id).discovered)
    .map((port) => ({ key: `port:${port.id}`, port }));
  const veterans = content.veterans
    .filter(
      ({ id }) =>
        game.state.hiredVeteranIds.includes(id) ||
        game.state.claimedGoalIds.some((goalId) => goals.get(goalId)?.reward.veteranId === id),
    )
    .map((veteran) => ({ key: `veteran:${veteran.id}`, veteran }));
  // Finales come last, each after any that it requires.
  const getSortKey = ({ id, finale }: ProjectStage): number =>
    finale ? (game.rules.prerequisites.get(id)?.length ?? 0) : -1;
  const stages = content.ports
    .flatMap(({ id }) =>
      getPortTerms(game, id).builtStages.map((stage, index) => ({
        key: `stage:${stage.id}`,
        stage,
        stagesBuilt: index + 1,
      })),
    )
    .sort((a, b) => getSortKey(a.stage) - getSortKey(b.stage));
  return [
    ...ports,
    ...listPurchaseMilestones(game),
    ...veterans,
    ...listCharterMilestones(game),
    ...stages,
    ...getHonours(game).earned.map((honour) => ({ key: `honour:${honour.workCount}`, honour })),
  ];
}
