import type { Port } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Refusal } from '../../model/refusal.ts';

export function isHq(game: Game, portId: string): boolean {
  return getPortState(game, portId).bays > 0;
}

export function listHqs(game: Game): Port[] {
  return game.rules.content.ports.filter((port) => isHq(game, port.id));
}

export function countBays(game: Game): number {
  return listHqs(game).reduce((sum, port) => sum + getPortState(game, port.id).bays, 0);
}

export function checkHq(game: Game, portId: string): Refusal | undefined {
  if (!game.rules.ports.has(portId)) return { code: 'unknown', id: portId };
  return isHq(game, portId) ? undefined : { code: 'no-bay', portId };
}

export function getMaxBays({ tuning }: Rules, port: Port): number {
  return port.maxBays ?? tuning.company.maxBays;
}

export function getBayPrice(game: Game, port: Port): number {
  let price = port.firstBayPrice;
  for (let bay = 0; bay < getPortState(game, port.id).bays; bay++) {
    price *= game.rules.tuning.company.bayPriceFactor;
  }
  return Math.round(price);
}
