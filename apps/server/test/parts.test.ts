import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  decodeParts,
  encodeParts,
  HEADERS,
  LIMITS,
  PARTS_CONTENT_TYPE,
  paths,
} from '@deadhead/protocol';
import { beforeAll, expect, test } from 'vitest';
import { describeEachDatabase } from './each-database.ts';
import { getFailure, createSave, Player, createUploadHeaders } from './player.ts';

/** A part's content is its id. */
function createPartedSave(partIds: string[], includedIds = partIds, tail = 'tail') {
  const parts = new Map(includedIds.map((id) => [id, gzipSync(id)]));
  return { partIds, parts, tail: gzipSync(tail) };
}

/** Decompresses as a browser does, which rejects a second gzip member. */
function decompress(bytes: Buffer<ArrayBuffer>) {
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).text();
}

describeEachDatabase((server) => {
  let player;
  beforeAll(async () => {
    player = await Player.signUp(server.url);
  });

  function sendParts(companyId, save, etag?, upload = createSave(), method = 'PUT') {
    const headers = { ...createUploadHeaders(upload, etag), 'content-type': PARTS_CONTENT_TYPE };
    const path = method === 'PUT' ? paths.save(companyId) : paths.revisions(companyId);
    return player.fetch(path, { method, headers, body: encodeParts(save) });
  }

  async function storeParts(...parameters: Parameters<typeof sendParts>) {
    const response = await sendParts(...parameters);
    const body = await response.json();
    expect(response.status, body.message).toBe(200);
    return body;
  }

  test('every revision downloads as one whole gzip member, though its parts were sent once', async () => {
    const first = await storeParts('whole', createPartedSave(['a', 'b']));
    const second = await storeParts('whole', createPartedSave(['a', 'b'], [], '2'), first.etag);
    const third = await storeParts('whole', createPartedSave(['b', 'c'], ['c'], '3'), second.etag);
    expect(await player.history('whole')).toEqual([third, second, first]);
    expect(second.sizeBytes).toBe(3 * gzipSync('a').length);
    const bodies = await Promise.all([1, 2, undefined].map((n) => player.download('whole', n)));
    expect(await Promise.all(bodies.map(decompress))).toEqual(['abtail', 'ab2', 'bc3']);

    const completeSave = createSave();
    await player.store('whole', completeSave, third.etag);
    expect(await player.download('whole')).toEqual(completeSave.bytes);
  });

  test('a damaged part is returned as stored, beside the intact ones', async () => {
    const save = createPartedSave(['a', 'b', 'c']);
    save.parts.set('b', gzipSync('b').subarray(0, 12));
    await storeParts('damaged', save);
    const headers = { accept: PARTS_CONTENT_TYPE };
    const response = await player.fetch(paths.save('damaged'), { headers });
    expect(decodeParts(Buffer.from(await response.arrayBuffer()))).toEqual(save);
  });

  test('a stored part is immutable, and belongs to one company', async () => {
    const first = await storeParts('immutable', createPartedSave(['a']));
    const changed = { ...createPartedSave(['a']), parts: new Map([['a', gzipSync('other')]]) };
    await storeParts('immutable', changed, first.etag);
    expect(await decompress(await player.download('immutable', 1))).toBe('atail');
    expect(await getFailure(sendParts('other', createPartedSave(['a'], [])))).toBe(
      '409 MISSING_PARTS',
    );
    expect(await getFailure(player.fetch(paths.save('other')))).toBe('404 NOT_FOUND');
  });

  test('thinning frees exactly the parts that no revision lists', async () => {
    let latest = await storeParts('thinned', createPartedSave(['old', 'shared', 'kept']));
    const aside = await storeParts(
      'thinned',
      createPartedSave(['kept'], []),
      '',
      createSave(),
      'POST',
    );
    while (latest.revision < 40)
      latest = await storeParts('thinned', createPartedSave(['shared'], []), latest.etag);
    const history = await player.history('thinned');
    // Revision 1 stays only if it is the last of its hour.
    const hasFirst = history.some(({ revision }) => revision === 1);
    const response = await sendParts('thinned', createPartedSave(['old'], []), latest.etag);
    expect(response.status).toBe(hasFirst ? 200 : 409);
    expect(await decompress(await player.download('thinned', aside.revision))).toBe('kepttail');
    expect(await decompress(await player.download('thinned', 40))).toBe('sharedtail');
  });

  test('a repeated upload of parts stores nothing twice', async () => {
    const [save, upload] = [createPartedSave(['a']), createSave()];
    const stored = await storeParts('repeat', save, '', upload);
    expect(await storeParts('repeat', save, '', upload)).toEqual(stored);
  });

  test('an upload replaces a revision that it supersedes, and no other', async () => {
    const base = await player.store('superseded');
    const { uploadId } = await player.store('superseded', createSave(), base.etag);
    const createNext = () => ({ ...createSave(), supersedes: [uploadId] });
    expect((await player.store('superseded', createNext(), base.etag)).revision).toBe(3);
    expect(await getFailure(player.put('superseded', createNext(), base.etag))).toBe(
      '412 STALE_REVISION',
    );
  });

  test('a request for another account than that of the session is refused', async () => {
    const headers = { [HEADERS.account]: 'another' };
    expect(await getFailure(player.fetch(paths.saves, { headers }))).toBe('401 SIGNED_OUT');
  });

  test('a malformed body is refused, and so are parts that total more than a save may', async () => {
    const headers = { ...createUploadHeaders(createSave()), 'content-type': PARTS_CONTENT_TYPE };
    const valid = createPartedSave(['a']);
    for (const body of [
      'no manifest',
      encodeParts(valid).subarray(0, -30),
      encodeParts({ ...valid, partIds: ['a,b'] }),
      encodeParts({ ...valid, parts: new Map([['a', Buffer.from('plain')]]) }),
    ]) {
      const response = player.fetch(paths.save('malformed'), { method: 'PUT', headers, body });
      expect(await getFailure(response)).toBe('400 BAD_REQUEST');
    }
    const parts = new Map([['a', gzipSync(randomBytes(LIMITS.saveBytes / 2))]]);
    const repeated = { ...valid, partIds: ['a', 'a'], parts };
    expect(await getFailure(sendParts('malformed', repeated))).toBe('413 TOO_LARGE');
  });
});
