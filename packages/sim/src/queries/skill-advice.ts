import type { Port } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import type { CommandOf } from '../commands/execute.ts';
import { listHqs } from '../rules/company/hqs.ts';
import {
  getMaxMassT,
  getLanePayPerTonne,
  listLanes,
  canPilotWork,
  canShipWork,
} from '../rules/contracts/lanes.ts';
import { getLongHaulRank } from '../rules/contracts/tariff.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getRank } from '../rules/pilots/experience.ts';
import type { Pilot, Ship } from '../model/state.ts';

/**
 * The skill whose next rank adds the most pay on the routes that the pilot's ship can fly now.
 * Undefined if the pilot can train no skill.
 */
export function suggestSkill(game: Game, pilot: Pilot): string | undefined {
  const { rules, state } = game;
  const open = rules.content.skills.filter(
    ({ id }) => plan(game, { type: 'train', pilotId: pilot.id, skillId: id }).ok,
  );
  const ship = findShip(game, pilot.shipId) ?? state.ships.at(-1);
  if (!ship || open.length < 2) return open[0]?.id;
  const spec = getShipSpec(rules, ship);
  const lanes = listHqs(game)
    .flatMap(({ id }) => listLanes(game, id, state.nowMs))
    .filter((lane) => canShipWork(rules, spec, lane));

  function getPayWithRanks(skillId: string, added: number): number {
    const skills = { ...pilot.skills, [skillId]: getRank(pilot, skillId) + added };
    const trained = { ...pilot, skills };
    let totalPay = 0;
    for (const lane of lanes) {
      if (!canPilotWork(rules, trained, lane)) continue;
      const needed = lane.cargoClass.skillId;
      const pay = getLanePayPerTonne(lane, needed === null ? 0 : getRank(trained, needed));
      totalPay += pay * getMaxMassT(spec, lane);
    }
    return totalPay;
  }
  // One rank of Long Haul may add no route while a later rank does, so all remaining ranks are
  // tried.
  function getGainPerRank(skillId: string): number {
    const now = getPayWithRanks(skillId, 0);
    const isLongHaul = skillId === rules.tuning.contracts.longHaulSkillId;
    const ahead = isLongHaul ? rules.tuning.pilots.maxRank - getRank(pilot, skillId) : 1;
    const steps = Array.from({ length: ahead }, (_, index) => index + 1);
    return Math.max(...steps.map((added) => (getPayWithRanks(skillId, added) - now) / added));
  }
  return open.map(({ id }) => ({ id, gain: getGainPerRank(id) })).sort((a, b) => b.gain - a.gain)[0]
    ?.id;
}

/** The commands that spend every spendable point of `pilotIds`, each as `suggestSkill` advises. */
export function listSuggestedTraining(
  game: Game,
  pilotIds: readonly number[],
): CommandOf<'train'>[] {
  const pilots = game.state.pilots.map((pilot) => ({ ...pilot, skills: { ...pilot.skills } }));
  const draft = { ...game, state: { ...game.state, pilots } };
  const commands: CommandOf<'train'>[] = [];
  for (const pilot of pilots.filter(({ id }) => pilotIds.includes(id))) {
    for (let skillId = suggestSkill(draft, pilot); skillId; skillId = suggestSkill(draft, pilot)) {
      pilot.skills[skillId] = getRank(pilot, skillId) + 1;
      commands.push({ type: 'train', pilotId: pilot.id, skillId });
    }
  }
  return commands;
}

/** The ports that take exactly this rank of Long Haul from the starting port today. */
export function listPortsAtRank(game: Game, rank: number): Port[] {
  const lanes = listLanes(game, game.rules.tuning.company.startPortId, game.state.nowMs);
  return [...new Set(lanes.flatMap(({ to, longHaul }) => (longHaul === rank ? to : [])))];
}

/** True if the ship's range exceeds the first Long Haul cut-off. */
export function isLongRange({ rules }: Game, ship: Ship): boolean {
  return getLongHaulRank(rules, getShipSpec(rules, ship).rangeKm) > 0;
}

/**
 * What `rank` of Long Haul allows: `maxMkm` is undefined if there is no limit. `ports` are those that
 * need `portsRank`, the lowest rank from `rank` up that any port needs today.
 */
export function getLongHaulReach(
  game: Game,
  rank: number,
): { maxMkm: number | undefined; portsRank: number; ports: Port[] } {
  const { contracts, pilots } = game.rules.tuning;
  let portsRank = rank;
  while (portsRank < pilots.maxRank && listPortsAtRank(game, portsRank).length === 0) portsRank++;
  return {
    maxMkm: contracts.longHaulCutoffsMkm[rank],
    portsRank,
    ports: listPortsAtRank(game, portsRank),
  };
}
