import type { Port, Requirement, ShipModel } from '@deadhead/content';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';
import { DAY_MS } from '../../utilities/units.ts';
import { isHq } from './hqs.ts';
import { isStageBuilt } from './projects.ts';

/** The time at which the company is `days` old. */
export function getAgeReachedMs({ state }: Game, days: number): number {
  return state.foundedMs + days * DAY_MS;
}

export function isRequirementMet(
  game: Game,
  requirement: Requirement,
  atMs = game.state.nowMs,
): boolean {
  if (requirement.kind === 'age') return atMs >= getAgeReachedMs(game, requirement.days);
  if (requirement.kind === 'hq') return isHq(game, requirement.portId);
  const stage = game.rules.stages.get(requirement.stageId);
  return stage !== undefined && isStageBuilt(game, stage);
}

function listUnmetRequirements(game: Game, requirements: readonly Requirement[]): Requirement[] {
  return requirements.filter((requirement) => !isRequirementMet(game, requirement));
}

/** A discovered port is never locked, so a content edit cannot take it from a company. */
export function isPortLocked(game: Game, { id, requires }: Port, atMs = game.state.nowMs): boolean {
  if (!requires || getPortState(game, id).discovered) return false;
  for (const requirement of requires) if (!isRequirementMet(game, requirement, atMs)) return true;
  return false;
}

export function listUnlockedPorts(game: Game): Port[] {
  return game.rules.content.ports.filter((port) => !isPortLocked(game, port));
}

export function isInSeason({ rules }: Game, port: Port, atMs: number): boolean {
  return !port.season || rules.sky.getSeason(port.id, atMs).isOpen;
}

/** True if a job can be posted to or from `port`, and a flight can leave for it, at `atMs`. */
export function isPortOpen(game: Game, port: Port, atMs: number): boolean {
  return !isPortLocked(game, port, atMs) && isInSeason(game, port, atMs);
}

/** The refusal for a flight that leaves for `port` now, if `isPortOpen` is false. */
export function checkPortOpen(game: Game, port: Port): Refusal | undefined {
  const { rules, state } = game;
  if (isPortOpen(game, port, state.nowMs)) return undefined;
  const { id: portId, requires = [] } = port;
  return isPortLocked(game, port)
    ? { code: 'port-locked', portId, requirements: listUnmetRequirements(game, requires) }
    : { code: 'out-of-season', portId, untilMs: rules.sky.getSeason(portId, state.nowMs).untilMs };
}

/** A model that the company has ever owned is never locked. */
export function checkModelUnlocked(game: Game, { id, requires }: ShipModel): Refusal | undefined {
  if (!requires || game.state.everOwnedModelIds.includes(id)) return undefined;
  const requirements = listUnmetRequirements(game, requires);
  return requirements.length > 0 ? { code: 'model-locked', modelId: id, requirements } : undefined;
}

export function listUnlockedModels(game: Game): ShipModel[] {
  return game.rules.content.ships.filter((model) => !checkModelUnlocked(game, model));
}
