import { execute } from '@deadhead/sim';
import {
  countSpendablePoints,
  findShip,
  getLevel,
  getPortTerms,
  getRank,
  getShipSpec,
  listHqs,
} from '@deadhead/sim/queries';
import type { Game, Pilot } from '@deadhead/sim';
import { isLongRange } from './estimates.ts';

/** Rank 1 unlocks a cargo class, which may be a port's only export. */
const FIRST_RANK_WEIGHT = 3;

function shouldTrainLongHaul(game: Game, pilot: Pilot): boolean {
  const ship = findShip(game, pilot.shipId);
  if (ship && isLongRange(game.rules, getShipSpec(game.rules, ship))) return true;
  // Earth–Moon pilots train cargo skills first. The avatar and unassigned recruits start a level
  // earlier.
  return getLevel(game.rules, pilot.xp) > (pilot.avatar || (!ship && pilot.id > 1) ? 1 : 2);
}

function scoreSkill(game: Game, pilot: Pilot, skillId: string): number {
  const { rules } = game;
  const cargoClass = rules.content.classes.find((each) => each.skillId === skillId);
  if (!cargoClass) return shouldTrainLongHaul(game, pilot) ? Infinity : 1;
  const ship = findShip(game, pilot.shipId);
  if (ship && getShipSpec(rules, ship).model.classIds?.includes(cargoClass.id))
    return Number.MAX_VALUE;
  const hqs = listHqs(game);
  const exporters = (hqs.length > 1 ? hqs : rules.content.ports.slice(0, 2)).filter(({ id }) =>
    getPortTerms(game, id).exports.some((each) => each.cargoClass === cargoClass),
  );
  const rank = getRank(pilot, skillId);
  return cargoClass.rate * exporters.length * (rank === 0 ? FIRST_RANK_WEIGHT : 1);
}

export function trainPilots(game: Game): void {
  const { rules, state } = game;
  for (const pilot of state.pilots) {
    for (let points = countSpendablePoints(rules, pilot); points > 0; points--) {
      rules.content.skills
        .toSorted((a, b) => scoreSkill(game, pilot, b.id) - scoreSkill(game, pilot, a.id))
        .some(({ id }) => execute(game, { type: 'train', pilotId: pilot.id, skillId: id }).ok);
    }
  }
}
