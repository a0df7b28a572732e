import { content } from '@deadhead/content';
import { scenarios } from '@deadhead/content/scenarios';
import { createCatalog } from '@deadhead/sim/scenarios';

export const catalog = createCatalog(content, scenarios);
