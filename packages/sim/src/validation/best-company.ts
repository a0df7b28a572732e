import type { Port, ShipModel } from '@deadhead/content';
import type { Rules } from '../model/content-index.ts';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { listUnlockedModels } from '../rules/company/access.ts';
import { isHq, listHqs } from '../rules/company/hqs.ts';
import { isStageBuilt, listMissingPrerequisites } from '../rules/company/projects.ts';
import { canShipWork, listLanes } from '../rules/contracts/lanes.ts';
import type { Lane } from '../rules/contracts/lanes.ts';
import { ALWAYS_OPEN } from '../sky/season.ts';
import { listExtremeSpecs } from './derived-limits.ts';
import { createProbeCompany } from './tutorial.ts';

/** `rules` with every route at its closest, and every port open that ever is. */
function createBestWindowRules(rules: Rules): Rules {
  const { sky } = rules;
  return {
    ...rules,
    sky: {
      ...sky,
      getDistanceKm: (fromId, toId) => sky.getClosestKm(fromId, toId),
      getSeason(portId, atMs) {
        const season = sky.getSeason(portId, atMs);
        return season.isOpen || Number.isFinite(season.untilMs) ? ALWAYS_OPEN : season;
      },
    },
  };
}

/** The highest rank that a pilot can have in one skill. A rank needs a level and a point. */
export function getTopRank({ tuning: { pilots } }: Rules): number {
  return Math.min(pilots.maxRank, pilots.levelXp.length);
}

function canTopPilotWork(rules: Rules, { longHaul, cargoClass }: Lane): boolean {
  const { levelXp, pointsPerLevel } = rules.tuning.pilots;
  const points = longHaul + (cargoClass.skillId === null ? 0 : 1);
  return longHaul <= getTopRank(rules) && points <= levelXp.length * pointsPerLevel;
}

/** The lanes from the company's HQs that one of `models` and a fully trained pilot can work. */
export function listWorkableLanes(game: Game, models: readonly ShipModel[]): Lane[] {
  const { rules, state } = game;
  const specs = models.flatMap(({ id }) => listExtremeSpecs(rules, id));
  return listHqs(game)
    .flatMap(({ id }) => listLanes(game, id, state.nowMs))
    .filter(
      (lane) =>
        canTopPilotWork(rules, lane) && specs.some((spec) => canShipWork(rules, spec, lane)),
    );
}

function openHq(game: Game, { id }: Port): void {
  Object.assign(getPortState(game, id), { discovered: true, bays: 1 });
}

/**
 * A company with unlimited money and time that has opened every port and built every stage that it
 * can. It is the least fixed point of the rules' own tests for lanes, requirements and stages.
 */
export function buildBestCompany(rules: Rules): Game {
  const game = createProbeCompany(createBestWindowRules(rules));
  game.state.foundedMs = -Infinity;
  const { ports, projects } = rules.content;
  const tutorialPortIds = [rules.tuning.company.startPortId, rules.tuning.tutorial.farPortId];
  for (const port of ports) if (tutorialPortIds.includes(port.id)) openHq(game, port);
  for (;;) {
    const lanes = listWorkableLanes(game, listUnlockedModels(game));
    const newPorts = ports.filter(
      (port) => !isHq(game, port.id) && lanes.some(({ to }) => to === port),
    );
    const newStages = projects.filter(
      (stage) =>
        isHq(game, stage.portId) &&
        !isStageBuilt(game, stage) &&
        listMissingPrerequisites(game, stage.id).length === 0 &&
        lanes.some(
          ({ to, cargoClass }) => to.id === stage.portId && cargoClass.id === stage.cargo.classId,
        ),
    );
    if (newPorts.length + newStages.length === 0) return game;
    for (const port of newPorts) openHq(game, port);
    for (const { id, portId } of newStages) getPortState(game, portId).builtStageIds.push(id);
  }
}
