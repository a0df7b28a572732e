import { findShip, isScenario } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot, Ship } from '../model/state.ts';
import { countSpendablePoints, getRank } from '../rules/pilots/experience.ts';
import { getShipCost } from './goal-suggestion.ts';
import { getPilotStatus } from './pilot-status.ts';
import { isLongRange } from './skill-advice.ts';
import { hasSpecialityChoice } from './speciality-advice.ts';
import { findStall } from './stalls.ts';

/** True if the pilot earns nothing, and is unlikely to until the player acts. */
export function isStopped(game: Game, pilot: Pilot): boolean {
  const { kind } = getPilotStatus(game, pilot);
  return kind === 'ashore' || kind === 'idle' || findStall(game, pilot) !== undefined;
}

export function hasPoints({ rules }: Game, pilot: Pilot): boolean {
  return countSpendablePoints(rules, pilot) > 0;
}

export function sumSpendablePoints({ rules, state }: Game): number {
  return state.pilots.reduce((sum, pilot) => sum + countSpendablePoints(rules, pilot), 0);
}

export function hasIndependents({ state }: Game): boolean {
  return state.pilots.some(({ mode }) => mode === 'independent');
}

/** True for a hired Manual pilot with a ship, once the company has the Office. */
export function canBecomeIndependent({ state }: Game, { avatar, mode, shipId }: Pilot): boolean {
  return state.officeLevel > 0 && !avatar && mode === 'manual' && shipId !== null;
}

export function listHiredPilots({ state }: Game): Pilot[] {
  return state.pilots.filter((pilot) => !pilot.avatar);
}

/** Every pilot, except the player's own in a scenario while it has no ship. */
export function listRosterPilots(game: Game): Pilot[] {
  return game.state.pilots.filter(
    ({ avatar, shipId }) => !(avatar && shipId === null && isScenario(game)),
  );
}

/** 0 if the pilot needs no player action; higher is more urgent. */
export function getPilotUrgency(game: Game, pilot: Pilot): number {
  if (pilot.shipId === null) return pilot.avatar && isScenario(game) ? 0 : 3;
  return isStopped(game, pilot)
    ? 2
    : Number(hasPoints(game, pilot) || hasSpecialityChoice(game, pilot));
}

export function findPilotModelId(game: Game, pilot: Pilot): string | undefined {
  return findShip(game, pilot.shipId)?.modelId;
}

/** True if `ship` has a range that `pilot` cannot use without Long Haul. */
export function isUntrainedFor(game: Game, pilot: Pilot, ship: Ship): boolean {
  return (
    getRank(pilot, game.rules.tuning.contracts.longHaulSkillId) === 0 && isLongRange(game, ship)
  );
}

/** A hired pilot with no ship, if every ship has a pilot, and the cost of a ship for them. */
export function findPilotNeedingShip(
  game: Game,
): { pilot: Pilot; price: number; isAffordable: boolean } | undefined {
  const { ships, pilots, credits } = game.state;
  if (ships.some(({ pilotId }) => pilotId === null)) return undefined;
  const pilot = pilots.find(({ shipId, avatar }) => shipId === null && !avatar);
  if (!pilot) return undefined;
  const price = getShipCost(game);
  return { pilot, price, isAffordable: credits >= price };
}
