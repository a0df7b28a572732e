import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { idSchema } from './saves.ts';

export const PARTS_CONTENT_TYPE = 'application/vnd.deadhead.parts';

/** A save as gzip members. Decompressed in order, the parts and then `tail` are the save file. */
export interface PartedSave {
  /** Every part, in order. Within a company, an id always identifies the same content. */
  partIds: string[];
  /** The bytes by id. An upload omits the parts that the server already stores. */
  parts: Map<string, Uint8Array>;
  /** The end of the file, which belongs to one revision only. */
  tail: Uint8Array;
}

const NEWLINE = 0x0a;
const maxCount = z.maxLength(LIMITS.partsPerSave);
const manifestSchema = z.object({
  partIds: z.array(idSchema).check(maxCount),
  included: z.array(z.tuple([idSchema, z.int().check(z.positive())])).check(maxCount),
});

/** Encodes one line of JSON (the manifest), then the included parts, then the tail. */
export function encodeParts({ partIds, parts, tail }: PartedSave): Uint8Array<ArrayBuffer> {
  const included = [...parts].map(([id, bytes]) => [id, bytes.length]);
  const manifest = new TextEncoder().encode(`${JSON.stringify({ partIds, included })}\n`);
  const chunks = [manifest, ...parts.values(), tail];
  const body = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    body.set(chunk, offset);
    offset += chunk.length;
  }
  return body;
}

/** Throws if `body` has no valid manifest, or is shorter than its manifest states. */
export function decodeParts(body: Uint8Array): PartedSave {
  let offset = body.indexOf(NEWLINE) + 1;
  const { partIds, included } = manifestSchema.parse(
    JSON.parse(new TextDecoder().decode(body.subarray(0, offset))),
  );
  const parts = new Map(
    included.map(([id, size]) => [id, body.subarray(offset, (offset += size))]),
  );
  if (offset >= body.length) throw new RangeError('The body is shorter than its manifest states.');
  return { partIds, parts, tail: body.subarray(offset) };
}
