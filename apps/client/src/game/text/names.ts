import { refusalText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { findClient, findPilot, findShip } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { formatClock } from '../../format/index.ts';

// Logbook entries may reference removed content, ships or pilots, so each getter has a fallback.

export function getPortName({ rules }: Game, portId: string): string {
  return rules.ports.get(portId)?.name ?? portId;
}

/** The form used after "to" or "at": "the Moon". */
export function getPortInSentence({ rules }: Game, portId: string): string {
  return rules.ports.get(portId)?.inSentence ?? portId;
}

export function getModelName({ rules }: Game, modelId: string): string {
  return rules.models.get(modelId)?.name ?? modelId;
}

export function getGoodName({ rules }: Game, goodId: string): string {
  return rules.goods.get(goodId)?.name ?? goodId;
}

export function getClassName({ rules }: Pick<Game, 'rules'>, classId: string): string {
  return rules.classes.get(classId)?.name ?? classId;
}

export function getSkillName({ rules }: Game, skillId: string): string {
  return rules.skills.get(skillId)?.name ?? skillId;
}

export function getShipName(game: Game, shipId: number): string {
  return findShip(game, shipId)?.name ?? refusalText.formerShip;
}

export function getPilotName(game: Game, pilotId: number): string {
  return findPilot(game, pilotId)?.name ?? refusalText.formerPilot;
}

/** Formats a game time as the device's local time: "14:20". */
export function formatGameClock({ state }: Game, atMs: number): string {
  return formatClock(toDeviceTimeMs(state, atMs), toDeviceTimeMs(state, state.nowMs));
}

export function getClientName(game: Game, clientId: string): string {
  return findClient(game, clientId)?.name ?? clientId;
}

export function getHoldKindName({ rules }: Pick<Game, 'rules'>, holdKindId: string): string {
  return rules.content.holdKinds.find(({ id }) => id === holdKindId)?.name ?? holdKindId;
}
