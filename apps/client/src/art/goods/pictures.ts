import type { GoodLook } from '@deadhead/content';
import { containers } from './containers.ts';
import { machines } from './machines.ts';
import { materials } from './materials.ts';
import { provisions } from './provisions.ts';
import { wares } from './wares.ts';
import type { GoodPicture } from './picture.ts';

export const GOOD_PICTURES: Record<GoodLook['picture'], GoodPicture> = {
  ...containers,
  ...machines,
  ...materials,
  ...provisions,
  ...wares,
};
