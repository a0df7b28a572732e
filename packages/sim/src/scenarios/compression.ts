// The sim compiles without DOM or Node types. Browsers and Node both have these globals.
interface ByteStream {
  pipeThrough(transform: object): ByteStream;
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> };
}
declare const Response: new (body: string | Uint8Array) => { body: ByteStream };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const CompressionStream: new (format: 'deflate') => object;
declare const DecompressionStream: new (format: 'deflate') => object;
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Returns undefined, and cancels `stream`, as soon as it exceeds `maxBytes`. */
async function readBytes(stream: ByteStream, maxBytes = Infinity): Promise<Uint8Array | undefined> {
  const reader = stream.getReader();
  const bytes: number[] = [];
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    if (bytes.length + value.length > maxBytes) return reader.cancel().then(() => undefined);
    for (const byte of value) bytes.push(byte);
  }
  return Uint8Array.from(bytes);
}

/** The zlib format, which has a checksum, in unpadded base64url. */
export async function compressText(text: string): Promise<string> {
  const bytes = await readBytes(
    new Response(text).body.pipeThrough(new CompressionStream('deflate')),
  );
  return btoa(Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Rejects if `base64url` is corrupt. Resolves to undefined if the text exceeds `maxBytes`. */
export async function decompressText(
  base64url: string,
  maxBytes: number,
): Promise<string | undefined> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'));
  const textBytes = await readBytes(stream, maxBytes);
  return textBytes && new TextDecoder().decode(textBytes);
}
