import { content, type HullId, type ShipModel } from '@deadhead/content';
import { bulkHauler } from './bulk-hauler.ts';
import { courier } from './courier.ts';
import { freighter } from './freighter.ts';
import { lander } from './lander.ts';
import { lighter } from './lighter.ts';
import { longliner } from './longliner.ts';
import { oreBarge } from './ore-barge.ts';
import { packet } from './packet.ts';
import { tanker } from './tanker.ts';
import type { Hull } from './hull-shape.ts';

export const HULLS: Record<HullId, Hull> = {
  courier,
  lighter,
  freighter,
  'bulk-hauler': bulkHauler,
  packet,
  'ore-barge': oreBarge,
  tanker,
  lander,
  longliner,
};

/** The hull that `model.look` names, or else one that suits its landing class and `holdT`. */
export function chooseHullId({
  look,
  landing,
  holdT,
}: Pick<ShipModel, 'look' | 'landing' | 'holdT'>): HullId {
  if (look) return look.hull;
  if (landing === 'hardened') return 'lander';
  if (holdT < 35) return 'courier';
  if (holdT < 75) return 'lighter';
  if (holdT < 250) return 'freighter';
  return landing === 'vacuum' ? 'ore-barge' : 'bulk-hauler';
}

/** Returns the freighter for a `modelId` that the content no longer has. */
export function getHull(modelId: string): Hull {
  const model = content.ships.find(({ id }) => id === modelId);
  return model ? HULLS[chooseHullId(model)] : freighter;
}
