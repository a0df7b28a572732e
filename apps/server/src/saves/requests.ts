// The schemas of the requests for saves, and the parser of their bodies.
import { decodeParts, HEADERS, idSchema, uploadSchema, type PartedSave } from '@deadhead/protocol';
import * as z from 'zod';
import { readOrRefuse, Refusal } from '../http/refusal.ts';

const GZIP_MAGIC = [0x1f, 0x8b];

export const companyParams = z.object({ companyId: idSchema });

export const revisionParams = companyParams.extend({
  number: z
    .string()
    .regex(/^\d{1,9}$/)
    .transform(Number)
    .optional(),
});

const encodedJson = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(decodeURIComponent(text));
  } catch {
    context.addIssue('Expected percent-encoded JSON');
    return z.NEVER;
  }
});

function isGzip(bytes: Uint8Array): boolean {
  return GZIP_MAGIC.every((byte, index) => bytes[index] === byte);
}

export const uploadRequest = {
  params: companyParams,
  headers: z.looseObject({ [HEADERS.upload]: encodedJson.pipe(uploadSchema) }),
  body: z.custom<PartedSave>(
    (body) => {
      const save = body as PartedSave | null | undefined;
      return !!save && [save.tail, ...save.parts.values()].every(isGzip);
    },
    { error: 'Expected gzip data' },
  ),
};

export function parseGzipBody(body: Buffer): PartedSave {
  return { partIds: [], parts: new Map(), tail: body };
}

export function parsePartedBody(body: Buffer): PartedSave {
  return readOrRefuse('The manifest of parts', () => decodeParts(body));
}

/** The tag that the upload expects to replace, or null for a company's first revision. */
export function parsePrecondition(ifMatch?: string, ifNoneMatch?: string): string | null {
  // Compressing proxies turn "tag" into W/"tag" or "tag-gzip".
  if (ifMatch && ifMatch !== '*') return /^(?:W\/)?"?(\w*)/.exec(ifMatch)?.[1] ?? '';
  if (ifNoneMatch === '*') return null;
  throw new Refusal(
    'PRECONDITION_REQUIRED',
    'Send If-Match with the latest ETag, or If-None-Match: * for a new company.',
  );
}
