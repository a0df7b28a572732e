import type * as z from 'zod/mini';
import type { Revision, Upload } from './saves.ts';

export const HEADERS = {
  /** On an upload: its encoded `Upload`. */
  upload: 'deadhead-upload',
  /** On a download: its encoded `Revision`. */
  revision: 'deadhead-revision',
  /** Optional on any request for saves: the user id that the session must belong to. */
  account: 'deadhead-account',
} as const;

/** Headers carry only ASCII, and a company's name can hold anything. */
export function encodeHeader(value: Upload | Revision): string {
  return encodeURIComponent(JSON.stringify(value));
}

/** Throws when the text is not an encoded value of the schema. */
export function decodeHeader<T>(schema: z.ZodMiniType<T>, text: string): T {
  return schema.parse(JSON.parse(decodeURIComponent(text)));
}
