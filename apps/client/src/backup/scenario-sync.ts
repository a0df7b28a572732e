// An account's scenario records are one small save under a reserved id. Records merge, so there is
// never a conflict to show.
import { encodeParts, SCENARIOS_SAVE_ID } from '@deadhead/protocol';
import { SAVE_VERSION } from '@deadhead/sim';
import type { Database } from '../engine/database.ts';
import { hashPageText } from '../engine/pages.ts';
import {
  formatRecordsText,
  importRecords,
  parseRecordsText,
  readRecords,
} from '../engine/scenario-records.ts';
import { createRandomId } from '../utilities/random-id.ts';
import { getErrorCode, type Fetch } from './api.ts';
import { compressText, decompressText } from './archive.ts';
import { createSavesApi, type SavesApi } from './saves-api.ts';

const RACE_RETRY_COUNT = 3;
const EMPTY_HASH = hashPageText(formatRecordsText([]));
/** The API requires a summary, which nothing displays for this save. */
const SUMMARY = {
  name: SCENARIOS_SAVE_ID,
  credits: 0,
  ships: 0,
  pilots: 0,
  nowMs: 0,
  decisions: 0,
  saveVersion: SAVE_VERSION,
};

/** The last revision that this device merged or wrote, and the hash of its text. */
interface SyncState {
  etag?: string;
  hash: string;
}

function getSyncKey(accountId: string): string {
  return `scenario-sync:${accountId}`;
}

function readLocal(
  database: Database,
  accountId: string,
): Promise<{ text: string; synced: SyncState }> {
  return database.read(async (tables) => ({
    text: formatRecordsText(await readRecords(tables)),
    synced: ((await tables.values.get(getSyncKey(accountId))) as SyncState | undefined) ?? {
      hash: EMPTY_HASH,
    },
  }));
}

async function writeSyncState(
  database: Database,
  accountId: string,
  synced: SyncState,
): Promise<void> {
  await database.write(({ values }) => values.put(synced, getSyncKey(accountId)));
}

async function downloadRecords(database: Database, api: SavesApi): Promise<SyncState> {
  try {
    const { revision, parted } = await api.getRevision(SCENARIOS_SAVE_ID);
    const text = (await decompressText(parted.tail)) ?? '';
    await importRecords(database, parseRecordsText(text));
    return { etag: revision.etag, hash: hashPageText(text) };
  } catch (error) {
    if (getErrorCode(error) === 'NOT_FOUND') return { hash: EMPTY_HASH };
    throw error;
  }
}

export async function hasUnsentRecords(database: Database, accountId: string): Promise<boolean> {
  const { text, synced } = await readLocal(database, accountId);
  return hashPageText(text) !== synced.hash;
}

/**
 * Uploads the records if they differ from the account's. It first downloads and merges those if
 * `downloadsFirst` is true, or if the server refuses the upload as stale.
 */
export async function syncRecords(
  database: Database,
  accountId: string,
  fetchPath: Fetch,
  downloadsFirst: boolean,
  retryCount = RACE_RETRY_COUNT,
): Promise<void> {
  const api = createSavesApi(accountId, fetchPath);
  if (downloadsFirst)
    await writeSyncState(database, accountId, await downloadRecords(database, api));
  const { text, synced } = await readLocal(database, accountId);
  const hash = hashPageText(text);
  if (hash === synced.hash) return;
  const body = encodeParts({ partIds: [], parts: new Map(), tail: await compressText(text) });
  try {
    const upload = { uploadId: createRandomId(), summary: SUMMARY };
    const { etag } = await api.putLatest(SCENARIOS_SAVE_ID, body, upload, synced.etag);
    await writeSyncState(database, accountId, { etag, hash });
  } catch (error) {
    if (getErrorCode(error) !== 'STALE_REVISION' || retryCount === 0) throw error;
    await syncRecords(database, accountId, fetchPath, true, retryCount - 1);
  }
}
