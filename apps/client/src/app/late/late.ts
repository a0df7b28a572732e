// The root of the late chunk: everything that loading and launching the first ship does not need.
import { content } from '@deadhead/content';
import { merge } from 'es-toolkit';
import { prose } from './prose.ts';

export { BridgeCards } from '../bridge/BridgeCards.tsx';
export { BridgeOrrery } from '../bridge/BridgeOrrery.tsx';
export { LateRoutes } from './LateRoutes.tsx';
export { Overlays } from './Overlays.tsx';

merge(content, prose);
