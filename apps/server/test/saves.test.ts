import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  decodeHeader,
  HEADERS,
  LIMITS,
  SCENARIOS_SAVE_ID,
  paths,
  revisionSchema,
} from '@deadhead/protocol';
import { beforeAll, expect, test } from 'vitest';
import { describeEachDatabase } from './each-database.ts';
import { getFailure, createSave, Player, createUploadHeaders } from './player.ts';

describeEachDatabase((server) => {
  let player;
  beforeAll(async () => {
    player = await Player.signUp(server.url);
  });

  test('a save comes back byte for byte, with a summary whose name holds anything', async () => {
    const save = createSave("🚀 <b>شحن</b>\r\n\0 \ud83d'; --");
    const stored = await player.store('round-trip', save);
    expect(stored).toMatchObject({
      revision: 1,
      summary: save.summary,
      sizeBytes: save.bytes.length,
    });
    const second = await player.store('round-trip', { ...save, uploadId: 'next' }, stored.etag);
    expect(await player.saves()).toEqual([second]);
    expect(await player.history('round-trip')).toEqual([second, stored]);

    const response = await player.fetch(paths.save('round-trip'));
    expect(Buffer.from(await response.arrayBuffer())).toEqual(save.bytes);
    expect(response.headers.get('etag')).toBe(second.etag);
    expect(response.headers.get('cache-control')).toBe('no-store, no-transform');
    expect(decodeHeader(revisionSchema, response.headers.get(HEADERS.revision))).toEqual(second);
  });

  test('a stale upload is refused with what the server holds, and changes nothing', async () => {
    const first = await player.store('stale');
    const second = await player.store('stale', createSave(), first.etag);
    for (const etag of [first.etag, undefined, '"made-up"']) {
      const response = await player.put('stale', createSave(), etag);
      expect(response.status).toBe(412);
      expect((await response.json()).latest).toEqual(second);
    }
    expect(await player.history('stale')).toEqual([second, first]);
  });

  test('a retry after a lost reply succeeds and stores nothing twice', async () => {
    const [one, two] = [createSave(), createSave()];
    const first = await player.store('retry', one);
    expect(await player.store('retry', one)).toEqual(first);
    const second = await player.store('retry', two, first.etag);
    expect(await player.store('retry', two, first.etag)).toEqual(second);
    const otherBytes = { ...createSave(), uploadId: two.uploadId };
    expect(await getFailure(player.put('retry', otherBytes, first.etag))).toBe(
      '412 STALE_REVISION',
    );
    expect(await player.history('retry')).toHaveLength(2);
  });

  test('an ETag still matches after a compressing proxy has rewritten it', async () => {
    const first = await player.store('proxy');
    const second = await player.store('proxy', createSave(), `W/${first.etag}`);
    const third = await player.store('proxy', createSave(), second.etag.replace(/"$/, '-gzip"'));
    expect(third.revision).toBe(3);
  });

  test('a company deleted and made again matches no earlier ETag', async () => {
    const save = createSave();
    const before = await player.store('again', save);
    expect((await player.fetch(paths.save('again'), { method: 'DELETE' })).status).toBe(204);
    expect(await getFailure(player.fetch(paths.revision('again', 1)))).toBe('404 NOT_FOUND');
    expect(await (await player.put('again', createSave(), before.etag)).json()).toMatchObject({
      latest: null,
    });
    expect((await player.store('again', save)).revision).toBe(1);
    expect(await getFailure(player.put('again', createSave(), before.etag))).toBe(
      '412 STALE_REVISION',
    );
  });

  test('either loser of a conflict is kept while the rest of the history thins out', async () => {
    const [theirs, mine, rejected] = [
      createSave('Theirs'),
      createSave('Mine'),
      createSave('Rejected'),
    ];
    const first = await player.store('conflict', theirs);
    let latest = await player.store('conflict', { ...mine, keepReplaced: true }, first.etag);
    const aside = await (await player.setAside('conflict', rejected)).json();
    expect(await (await player.setAside('conflict', rejected)).json()).toEqual(aside);
    expect(await player.download('conflict')).toEqual(mine.bytes);

    while (latest.revision < 30) latest = await player.store('conflict', createSave(), latest.etag);
    const history = await player.history('conflict');
    expect(history.length).toBeLessThan(16);
    expect(history[0]).toEqual(latest);
    expect(history.filter(({ kept }) => kept).map(({ revision }) => revision)).toEqual([3, 1]);
    expect(await player.download('conflict', 1)).toEqual(theirs.bytes);
    expect(await player.download('conflict', aside.revision)).toEqual(rejected.bytes);
  });

  test('another account can neither see nor touch a company, and the id is free to it', async () => {
    const save = createSave();
    const stored = await player.store('private', save);
    const other = await Player.signUp(server.url);
    const attempts = async (id) => {
      const responses = [
        await other.fetch(paths.save(id)),
        await other.fetch(paths.revisions(id)),
        await other.fetch(paths.revision(id, 1)),
        await other.put(id, { ...save, keepReplaced: true }, stored.etag),
        await other.put(id, save, stored.etag),
        await other.setAside(id, save),
        await other.fetch(paths.save(id), { method: 'DELETE' }),
      ];
      return Promise.all(responses.map(async (reply) => [reply.status, await reply.text()]));
    };
    const answers = await attempts('private');
    expect(answers.map(([status]) => status)).toEqual([404, 404, 404, 412, 412, 404, 204]);
    expect(answers).toEqual(await attempts('never-made'));
    expect(await other.saves()).toEqual([]);
    await other.store('private');
    expect(await player.history('private')).toEqual([stored]);
  });

  test('without a cookie that this server signed, nothing is answered', async () => {
    const [token] = player.cookie.split(/\.(?=[^.]*$)/);
    for (const cookie of ['', token, `${token}.${encodeURIComponent(btoa('x'.repeat(32)))}`]) {
      const stranger = Object.assign(new Player(server.url), { cookie });
      expect(await getFailure(stranger.fetch(paths.saves))).toBe('401 SIGNED_OUT');
      expect(await getFailure(stranger.put('private', createSave()))).toBe('401 SIGNED_OUT');
    }
  });

  const save = createSave();
  test.each([
    ['no precondition', { 'if-none-match': '' }, save.bytes, '428 PRECONDITION_REQUIRED'],
    [
      'If-Match: *',
      { 'if-none-match': '', 'if-match': '*' },
      save.bytes,
      '428 PRECONDITION_REQUIRED',
    ],
    ['a JSON body', { 'content-type': 'application/json' }, '{}', '415 WRONG_CONTENT_TYPE'],
    ['an empty body', {}, '', '400 BAD_REQUEST'],
    ['a body that is not gzip', {}, '{"credits":1}', '400 BAD_REQUEST'],
    ['a garbled summary', { [HEADERS.upload]: '%7B' }, save.bytes, '400 BAD_REQUEST'],
    ['another origin', { origin: 'https://example.com' }, save.bytes, '403 FOREIGN_ORIGIN'],
  ])('an upload with %s is refused', async (_case, changes, body, expected) => {
    const headers = { ...createUploadHeaders(save), ...changes };
    expect(
      await getFailure(player.fetch(paths.save('bad'), { method: 'PUT', headers, body })),
    ).toBe(expected);
    expect(await getFailure(player.fetch(paths.save('bad')))).toBe('404 NOT_FOUND');
  });

  test('a bad id, number or summary is refused by name', async () => {
    const message = async (reply) => (await (await reply).json()).message;
    expect(await message(player.put('a%20b', save))).toContain('companyId');
    expect(await message(player.fetch(paths.revision('stale', 1e12)))).toContain('number');
    const summary = { ...save.summary, ships: 'two' };
    expect(await message(player.put('bad', { ...save, summary }))).toContain('ships');
  });

  test('a save of exactly the limit is stored; one byte more is refused before it is sent', async () => {
    const largest = { ...createSave(), bytes: Buffer.concat([save.bytes], LIMITS.saveBytes) };
    const { etag } = await player.store('large', largest);
    const tooLarge = request(`${server.url}/${paths.save('large')}`, {
      method: 'PUT',
      headers: {
        ...createUploadHeaders(save, etag),
        cookie: player.cookie,
        'content-length': LIMITS.saveBytes + 1,
      },
    });
    tooLarge.flushHeaders();
    const [response] = await once(tooLarge, 'response');
    expect([response.statusCode, (await json(response)).code]).toEqual([413, 'TOO_LARGE']);
    expect((await player.download('large')).equals(largest.bytes)).toBe(true);
  });

  test('racing creations stop at the limit on companies', async () => {
    const collector = await Player.signUp(server.url);
    const ids = Array.from({ length: LIMITS.companiesPerAccount + 5 }, (_, index) => `c${index}`);
    const replies = await Promise.all(ids.map((id) => collector.put(id, createSave())));
    const refused = await Promise.all(replies.filter(({ ok }) => !ok).map(getFailure));
    expect(refused).toEqual(Array(5).fill('409 TOO_MANY_COMPANIES'));
    // Scenario records are neither limited nor listed as a company.
    await collector.store(SCENARIOS_SAVE_ID, createSave());
    const saves = await collector.saves();
    expect(saves).toHaveLength(LIMITS.companiesPerAccount);
    await collector.store(saves[0].companyId, createSave(), saves[0].etag);
  });
});
