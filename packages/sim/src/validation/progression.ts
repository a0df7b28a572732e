import type { Path, Port, Problem, ProjectStage, Requirement, ShipModel } from '@deadhead/content';
import type { Rules } from '../model/content-index.ts';
import type { Game } from '../model/game.ts';
import { canLand, getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import { listDirectPrerequisites } from '../model/stage-requirements.ts';
import { checkModelUnlocked, isInSeason, isRequirementMet } from '../rules/company/access.ts';
import { isHq, listHqs } from '../rules/company/hqs.ts';
import { isStageBuilt } from '../rules/company/projects.ts';
import type { Lane } from '../rules/contracts/lanes.ts';
import { getLongHaulRank } from '../rules/contracts/tariff.ts';
import { assertDefined } from '../utilities/assert.ts';
import { KM_PER_MKM } from '../utilities/units.ts';
import { buildBestCompany, getTopRank, listWorkableLanes } from './best-company.ts';
import { listExtremeSpecs } from './derived-limits.ts';

type Item = Port | ShipModel | ProjectStage;

/** Why the best company lacks an item: another item that it lacks, or else a root cause. */
type Obstacle = { field: Path } & ({ blocker: Item } | { rule: string });

function getItemPath({ content }: Rules, item: Item): ['ports' | 'ships' | 'projects', number] {
  if ('orbit' in item) return ['ports', content.ports.indexOf(item)];
  if ('holdT' in item) return ['ships', content.ships.indexOf(item)];
  return ['projects', content.projects.indexOf(item)];
}

function formatItem(item: Item): string {
  return `${'orbit' in item ? 'port' : 'holdT' in item ? 'ship' : 'stage'} ${item.id}`;
}

function findRequirementObstacle(
  game: Game,
  requirements: readonly Requirement[] = [],
): Obstacle | undefined {
  const unmet = requirements.find((each) => !isRequirementMet(game, each));
  if (!unmet || unmet.kind === 'age') return undefined;
  const { ports, stages } = game.rules;
  const blocker = unmet.kind === 'hq' ? ports.get(unmet.portId) : stages.get(unmet.stageId);
  return { field: ['requires'], blocker: assertDefined(blocker, 'requirement') };
}

/** A model that could work a lane that `isMatch` accepts. The caller knows that it is locked. */
function findModelFor(game: Game, isMatch: (lane: Lane) => boolean): ShipModel | undefined {
  return game.rules.content.ships.find((model) => listWorkableLanes(game, [model]).some(isMatch));
}

function findPortObstacle(game: Game, port: Port): Obstacle {
  const { rules, state } = game;
  const topRank = getTopRank(rules);
  const fail = (field: string, cause: string): Obstacle => ({
    field: [field],
    rule: `${cause}, so ${port.id} can never be reached`,
  });
  const landers = rules.content.ships.filter(({ id }) =>
    canLand(getShipSpec(rules, getStockFitting(id)), port),
  );
  if (landers.length === 0) return fail('landing', 'no ship in ships.ts can land there');
  if ((port.firstContactRank ?? 0) > topRank)
    return fail(
      'firstContactRank',
      `must be at most ${topRank}, the top rank that pilots.maxRank and pilots.levelXp allow`,
    );
  if (!isInSeason(game, port, state.nowMs))
    return fail('season', 'its orbit never comes this close to the Sun');
  const lock = findRequirementObstacle(game, port.requires);
  if (lock) return lock;
  const model = findModelFor(game, ({ to }) => to === port);
  if (model) return { field: ['id'], blocker: model };
  const closestKm = Math.min(...listHqs(game).map(({ id }) => rules.sky.getClosestKm(id, port.id)));
  const rangeKm = Math.max(
    ...landers.flatMap(({ id }) => listExtremeSpecs(rules, id).map((spec) => spec.rangeKm)),
  );
  const distance = `it is at least ${Math.round(closestKm / KM_PER_MKM)} Mkm from every port that can be reached`;
  if (closestKm > rangeKm)
    return fail(
      'orbit',
      `${distance}, and no ship that can land there has a range above ${Math.round(rangeKm / KM_PER_MKM)} Mkm`,
    );
  return getLongHaulRank(rules, closestKm) > topRank
    ? fail('orbit', `${distance}, which needs more than rank ${topRank} of Long Haul`)
    : fail(
        'demands',
        'no port in range exports cargo that it accepts, that a ship able to land there carries, and that pays for its fuel',
      );
}

function findStageObstacle(game: Game, stage: ProjectStage): Obstacle {
  const { content, ports } = game.rules;
  const { portId, cargo } = stage;
  if (!isHq(game, portId))
    return { field: ['portId'], blocker: assertDefined(ports.get(portId), 'portId', portId) };
  const prerequisite = listDirectPrerequisites(content, stage).find(
    (each) => !isStageBuilt(game, each),
  );
  if (prerequisite)
    return {
      field: [stage.requires ? 'requires' : stage.finale ? 'finale' : 'id'],
      blocker: prerequisite,
    };
  const field = ['cargo', 'classId'];
  const blocker =
    findModelFor(
      game,
      ({ to, cargoClass }) => to.id === portId && cargoClass.id === cargo.classId,
    ) ??
    content.ports.find(({ id, produces }) => !isHq(game, id) && produces.includes(cargo.classId)) ??
    content.projects.find(
      (each) =>
        each.portId !== portId &&
        each.effect.exportClassId === cargo.classId &&
        !isStageBuilt(game, each),
    );
  return blocker
    ? { field, blocker }
    : {
        field,
        rule: `no other port exports it within range of a ship that can carry it to ${portId}, so ${stage.id} can never be built`,
      };
}

function listObstacles(game: Game): Map<Item, Obstacle> {
  const { ports, ships, projects } = game.rules.content;
  const obstacles = new Map<Item, Obstacle>();
  for (const port of ports)
    if (!isHq(game, port.id)) obstacles.set(port, findPortObstacle(game, port));
  for (const model of ships) {
    const lock = checkModelUnlocked(game, model) && findRequirementObstacle(game, model.requires);
    if (lock) obstacles.set(model, lock);
  }
  for (const stage of projects)
    if (!isStageBuilt(game, stage)) obstacles.set(stage, findStageObstacle(game, stage));
  return obstacles;
}

/**
 * Proves that every port can be reached, every model bought and every stage built. Reports each root
 * cause and each cycle once, and nothing that only depends on them.
 */
export function findProgressionProblems(rules: Rules): Problem[] {
  const obstacles = listObstacles(buildBestCompany(rules));
  const getObstacle = (item: Item): Obstacle =>
    assertDefined(obstacles.get(item), 'obstacle', item.id);
  const createProblem = (item: Item, rule: string): Problem => ({
    path: [...getItemPath(rules, item), ...getObstacle(item).field],
    rule,
  });
  const visited = new Set<Item>();

  function findRootProblems(item: Item, chain: readonly Item[]): Problem[] {
    if (chain.includes(item)) {
      const cycle = chain.slice(chain.indexOf(item));
      // The cycle is reported at a `requires` or a cargo class, since those can be edited to break it.
      const start = Math.max(
        0,
        cycle.findIndex((each) => !['id', 'portId'].includes(String(getObstacle(each).field[0]))),
      );
      const ordered = [...cycle.slice(start), ...cycle.slice(0, start + 1)];
      return [
        createProblem(
          cycle[start] ?? item,
          `is circular: ${ordered.map(formatItem).join(' needs ')}`,
        ),
      ];
    }
    if (visited.has(item)) return [];
    visited.add(item);
    const obstacle = getObstacle(item);
    return 'rule' in obstacle
      ? [createProblem(item, obstacle.rule)]
      : findRootProblems(obstacle.blocker, [...chain, item]);
  }

  return [...obstacles.keys()].flatMap((item) => findRootProblems(item, []));
}
