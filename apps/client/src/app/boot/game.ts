import { content } from '@deadhead/content';
import { createRules } from '@deadhead/sim';
import { DATABASE_NAME } from '../../engine/raw-storage.ts';
import { openDatabase } from '../../engine/database.ts';
import { createHost } from '../../engine/host.ts';
import { loadLateChunk } from '../late/load-late.ts';

export { importFile, startCompany } from '../../features/saves/actions.ts';
export { Shell } from './Shell.tsx';

void loadLateChunk();

export const host = createHost(createRules(content), openDatabase(DATABASE_NAME));
