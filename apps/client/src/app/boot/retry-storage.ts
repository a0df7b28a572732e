import { delay } from 'es-toolkit';
import type { Host } from '../../engine/host.ts';
import { classifyStorageError } from '../../features/saves/actions.ts';

const RETRY_TIMEOUT_MS = 3000;

/**
 * Retries the failed write, and reloads the page if the connection is still unusable: iOS restores
 * a lost IndexedDB connection only on a reload. Other errors keep the page, and with it the export.
 */
export async function retryStorage({ getStatus }: Host): Promise<void> {
  const { phase } = getStatus();
  if (phase.name === 'playing') await Promise.race([phase.engine.wake(), delay(RETRY_TIMEOUT_MS)]);
  const { unsaved } = getStatus();
  if (unsaved && classifyStorageError(unsaved.error) === 'closed') location.reload();
}
