import { randomBytes } from 'node:crypto';
import { appendFileSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

const MIB = 1024 * 1024;
/** Covers the table rows and WAL of all uploads that can be in flight. */
export const MIN_FREE_BYTES = 128 * MIB;
const RESERVE_BYTES = 48 * MIB;
/** Two WAL segments. A failed WAL write is fatal, whereas other writes only fail their query. */
const WAL_ONLY_BYTES = 32 * MIB;
const CHUNK_BYTES = MIB / 4;

/** A file that holds disk space for the database, in case another process fills the disk. */
export interface DiskReserve {
  /** Returns whether `MIN_FREE_BYTES` are free, after refilling the reserve if they are. */
  hasFreeSpace: () => boolean;
  /** Frees one chunk for a write that failed with ENOSPC. Returns false if none is available. */
  release: (isWalWrite: boolean) => boolean;
}

export function createDiskReserve(dataDir: string): DiskReserve {
  const path = join(dataDir, 'reserve');
  const getSize = (): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const getFreeBytes = (): number => {
    const { bavail, bsize } = statfsSync(dataDir);
    return bavail * bsize;
  };
  return {
    hasFreeSpace() {
      const missingBytes = Math.max(0, RESERVE_BYTES - getSize());
      if (getFreeBytes() < MIN_FREE_BYTES + missingBytes) return false;
      // Random, so that a compressing file system allocates all of it.
      if (missingBytes > 0) appendFileSync(path, randomBytes(missingBytes));
      return true;
    },
    release(isWalWrite) {
      const size = getSize();
      if (size <= (isWalWrite ? 0 : WAL_ONLY_BYTES)) return false;
      truncateSync(path, Math.max(0, size - CHUNK_BYTES));
      return true;
    },
  };
}
