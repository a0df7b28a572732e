import { getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import { findLoanedShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { listUnlockedModels } from '../rules/company/access.ts';
import { getRank } from '../rules/pilots/experience.ts';
import { listLanes, canPilotWork, canShipWork } from '../rules/contracts/lanes.ts';
import type { Lane } from '../rules/contracts/lanes.ts';

export type BoardAdvice =
  /** The fleet can work from this port, so the next period will post jobs. */
  | { kind: 'refresh' }
  | { kind: 'skills'; toId: string; needs: { skillId: string; rank: number }[] }
  | { kind: 'ship'; toId: string; modelId: string }
  /** No model has a destination in range at the current distances. */
  | { kind: 'window' }
  /** The port is out of season until `untilMs`. */
  | { kind: 'season'; untilMs: number };

/** What the company needs for the board at `portId` to post jobs. */
export function getBoardAdvice(game: Game, portId: string): BoardAdvice {
  const { rules, state } = game;
  if (findLoanedShip(game)) return { kind: 'refresh' };
  const { isOpen, untilMs } = rules.sky.getSeason(portId, state.boardsUntilMs);
  if (!isOpen) return { kind: 'season', untilMs };
  const lanes = listLanes(game, portId, state.boardsUntilMs).sort(
    (a, b) => a.distanceKm - b.distanceKm,
  );
  const flyable = lanes.filter((lane) =>
    state.ships.some((ship) => canShipWork(rules, getShipSpec(rules, ship), lane)),
  );
  if (flyable.some((lane) => state.pilots.some((pilot) => canPilotWork(rules, pilot, lane)))) {
    return { kind: 'refresh' };
  }

  const listMissingRanks = (lane: Lane): { skillId: string; rank: number }[][] => {
    const { skillId } = lane.cargoClass;
    const needs = [
      { skillId: rules.tuning.contracts.longHaulSkillId, rank: lane.longHaul },
      ...(skillId === null ? [] : [{ skillId, rank: 1 }]),
    ];
    return state.pilots.map((pilot) =>
      needs.filter((need) => getRank(pilot, need.skillId) < need.rank),
    );
  };
  const [nearest] = flyable
    .flatMap((lane) => listMissingRanks(lane).map((needs) => ({ toId: lane.to.id, needs })))
    .sort((a, b) => a.needs.length - b.needs.length);
  if (nearest) return { kind: 'skills', ...nearest };

  for (const { id: modelId } of listUnlockedModels(game)) {
    const lane = lanes.find((each) =>
      canShipWork(rules, getShipSpec(rules, getStockFitting(modelId)), each),
    );
    if (lane) return { kind: 'ship', toId: lane.to.id, modelId };
  }
  return { kind: 'window' };
}
