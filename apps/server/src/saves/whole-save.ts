import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { PartedSave } from '@deadhead/protocol';
import pLimit from 'p-limit';

/** The size of the largest save file that the game opens. */
const MAX_FILE_BYTES = 50_000_000;

/** One at a time, which bounds the memory that decompressed saves take. */
const limitConcurrency = pLimit(1);

/**
 * Returns the save as one gzip member, because a browser's DecompressionStream rejects several.
 * A whole upload, and parts that cannot be decompressed, are returned as they were stored.
 */
export async function joinParts({ partIds, parts, tail }: PartedSave): Promise<Uint8Array> {
  if (partIds.length === 0) return tail;
  const members = Buffer.concat([...partIds.flatMap((id) => parts.get(id) ?? []), tail]);
  return limitConcurrency(() =>
    promisify(gunzip)(members, { maxOutputLength: MAX_FILE_BYTES }).then(
      (file) => promisify(gzip)(file),
      () => members,
    ),
  );
}
