// Patches PGlite's Emscripten file system, which has no fsync and no handling of a full disk.
// These are internal hooks, which test/durability.test.ts and test/full-disk.test.ts guard.
import fs from 'node:fs';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import type { DiskReserve } from './disk-reserve.ts';

/** ENOSPC in Emscripten's numbering. */
const NO_SPACE_ERRNO = 51;

interface Stream {
  path: string;
  node: unknown;
  /** The host's file descriptor. */
  nfd?: number;
}

interface HostFileSystem {
  realPath: (node: unknown) => string;
  tryFSOperation: (operation: () => void) => void;
  stream_ops: {
    write: (stream: Stream, ...args: unknown[]) => number;
    fsync?: (stream: Stream) => number;
  };
}

/** Flushes a file or directory to disk. Windows cannot flush a directory. */
export function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function patchFileSystem(host: HostFileSystem, reserve: DiskReserve): void {
  host.stream_ops.fsync = ({ nfd, node }) => {
    host.tryFSOperation(() => (nfd ? fs.fsyncSync(nfd) : syncPath(host.realPath(node))));
    return 0;
  };
  const { write } = host.stream_ops;
  host.stream_ops.write = (stream, ...args) => {
    for (;;) {
      try {
        return write(stream, ...args);
      } catch (error) {
        const isDiskFull = (error as { errno?: number }).errno === NO_SPACE_ERRNO;
        if (!isDiskFull || !reserve.release(stream.path.includes('/pg_wal/'))) throw error;
      }
    }
  };
}

/** After a PostgreSQL PANIC, PGlite loops forever and blocks the event loop. */
function exitOnPanic(): never {
  console.error(
    'PGlite cannot write to DATA_DIR: the disk is full or failing. ' +
      'Committed data is intact. Free some space, then start the server again.',
  );
  process.exit(1);
}

/** Returns the PGlite options with which each commit is on disk before it is acknowledged. */
export function createDurableOptions(clusterDir: string, reserve: DiskReserve): PGliteOptions {
  class DurableFileSystem extends NodeFS {
    override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
      const { emscriptenOpts } = await super.init(...args);
      emscriptenOpts.preRun?.push((module) =>
        patchFileSystem(module.NODEFS as HostFileSystem, reserve),
      );
      return { emscriptenOpts: { ...emscriptenOpts, onAbort: exitOnPanic } };
    }
  }
  return {
    fs: new DurableFileSystem(clusterDir),
    // -F disables fsync. The default method, fdatasync, is a no-op in Emscripten.
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
    ],
  };
}
