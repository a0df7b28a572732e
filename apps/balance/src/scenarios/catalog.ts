import { content } from '@deadhead/content';
import { scenarios, weekly } from '@deadhead/content/scenarios';
import { createCatalog } from '@deadhead/sim/scenarios';

export const catalog = createCatalog(content, scenarios, weekly);
