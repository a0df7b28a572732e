import { readFileSync } from 'node:fs';
import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import {
  createRules,
  execute,
  HOUR_MS,
  importSave,
  MAX_SAVE_BYTES,
  openGame,
  openSave,
  SAVE_VERSION,
  toSave,
} from '../src/index.ts';
import { createDefaultOrders } from '../src/queries/index.ts';
import { migrations } from '../src/save/migrations.ts';
import { stateSchema } from '../src/model/state-schema.ts';
import { createBusyGame, liveRules, createTestRules, serializeGame, advanceBy } from './setup.ts';
import { Simulation } from './stress/simulation.ts';

const readFixture = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/save-v${version}.json`, import.meta.url), 'utf8'));
const versions = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);

describe('save versions', () => {
  it.each(versions)(
    'version %i has a fixture that opens and is playable with test and shipped content',
    (version) => {
      const fixture = readFixture(version);
      expect(fixture.version).toBe(version);
      for (const rules of [liveRules, createRules(content)]) {
        const { save } = openSave(rules, fixture);
        expect(save).toMatchObject({
          version: SAVE_VERSION,
          state: { credits: fixture.state.credits, nowMs: fixture.state.nowMs },
        });
        expect(save.logbook).toHaveLength(fixture.logbook.length);
        expect(
          new Simulation(rules, version, openGame(rules, save.state))
            .run(300)
            .occurrenceCounts.get('entry delivery'),
        ).toBeGreaterThan(0);
      }
      expect(fixture).toEqual(readFixture(version));
    },
  );

  it('a version 3 save with the Dispatch Office opens with charter offers', () => {
    const { state } = openSave(createRules(content), readFixture(3)).save;
    expect(state.officeLevel).toBeGreaterThan(0);
    expect(state.charterOffers.length).toBeGreaterThan(0);
  });

  it.each(migrations.map((migration, index) => [migration.name, index + 1]))(
    'the migration “%s” changes the save and is required',
    (_, version) => {
      expect(migrations[version - 1].migrate(readFixture(version))).not.toEqual(
        readFixture(version),
      );
      expect(openSave(liveRules, { ...readFixture(version), version: version + 1 }).ok).toBe(false);
    },
  );

  it('the latest fixture matches the state schema exactly, so a schema change needs a new version', () => {
    const { state } = readFixture(SAVE_VERSION);
    expect(stateSchema.parse(state)).toStrictEqual(state);
  });

  it('version 1 migrates to Manual pilots, default orders, no Office and the default floor', () => {
    const { state } = openSave(liveRules, readFixture(1)).save;
    expect(state).toMatchObject({ officeLevel: 0, spendingFloor: 500 });
    expect(state.pilots.length).toBeGreaterThan(1);
    for (const pilot of state.pilots)
      expect(pilot).toMatchObject({ mode: 'manual', orders: createDefaultOrders('earth') });
  });

  it('a save that cannot be migrated is refused and not modified', () => {
    const broken = readFixture(1);
    broken.state.pilots = 7;
    const before = structuredClone(broken);
    expect(openSave(liveRules, broken).problem).toEqual({
      code: 'damaged',
      detail: 'it cannot be upgraded from version 1',
    });
    expect(broken).toEqual(before);
  });
});

describe('the importer', () => {
  const game = createBusyGame();
  advanceBy(game, HOUR_MS);
  const text = serializeGame(game);
  const save = JSON.parse(text);
  const getImportProblem = (file) => importSave(liveRules, file).problem;
  const reverseKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    ['a byte order mark', `\ufeff${text}`],
    ['CRLF and tabs', `${JSON.stringify(save, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
    ['its keys in another order', JSON.stringify(save, reverseKeys)],
  ])('opens a file with %s, with identical behaviour', (_, file) => {
    const opened = importSave(liveRules, file);
    expect(opened).toEqual({ ok: true, save });
    const [clean, variant] = [JSON.parse(text), opened.save].map(({ state }) =>
      openGame(liveRules, state),
    );
    for (const each of [clean, variant]) advanceBy(each, 3 * HOUR_MS);
    expect([variant.state, variant.entries]).toEqual([clean.state, clean.entries]);
  });

  it('reports "cut-short" for a file truncated at any offset', () => {
    const lengths = [
      1,
      12,
      30,
      text.length - 1,
      text.indexOf('}') + 1,
      text.lastIndexOf('}', text.length - 2) + 1,
    ];
    for (let length = 100; length < text.length; length += 997) lengths.push(length);
    for (const length of lengths)
      expect(getImportProblem(text.slice(0, length)), `at ${length}`).toEqual({
        code: 'cut-short',
      });
  });

  it.each([
    ['empty', ' \r\n'],
    ['not-a-save', 'PK\u0003\u0004'],
    ['not-a-save', '<!doctype html>'],
    ['not-a-save', 'null'],
    ['not-a-save', '{"name":"shopping list"}'],
    ['not-a-save', '{"name":"shopping li'],
    ['not-a-save', JSON.stringify({ ...save, version: 0 })],
    ['damaged', text.replace('"credits":', '"credits"')],
    ['damaged', JSON.stringify({ ...save, logbook: null })],
  ])('reports %s (case %#)', (code, file) => {
    expect(getImportProblem(file).code).toBe(code);
  });

  it('refuses a file over 50 MB, and one from a newer game', () => {
    expect(getImportProblem(text.padEnd(MAX_SAVE_BYTES + 1))).toEqual({
      code: 'too-large',
      maxBytes: 50_000_000,
    });
    expect(
      getImportProblem(JSON.stringify({ ...save, version: SAVE_VERSION + 1, state: 'unknown' })),
    ).toEqual({ code: 'newer', version: SAVE_VERSION + 1, supported: SAVE_VERSION });
  });

  it.each([
    [/state.ships.1.fuelUnits is missing or wrong/, ({ state }) => (state.ships[1].fuelUnits = -1)],
    [/logbook.2.kind/, ({ logbook }) => (logbook[2].kind = 'gift')],
    [/out of order/, ({ logbook }) => logbook.reverse()],
    [/repeated/, ({ logbook }) => logbook.push(logbook.at(-1))],
    [/out of order/, ({ logbook }) => logbook.at(-1).seq++],
    [/books add up to/, ({ state }) => state.credits++],
    [/not its crew/, ({ state }) => (state.ships[0].pilotId = 99)],
    [/claimed twice/, ({ state }) => state.claimedGoalIds.push('rosa', 'rosa')],
    [/appears twice/, ({ state: { ports } }) => ports.mars.contracts.push(ports.mars.contracts[0])],
    [/impossible trip/, ({ state }) => (state.boardsUntilMs = 0)],
    [
      /destinationIds/,
      ({ state }) => (state.pilots[1].orders.destinationIds = Array(1_001).fill('moon')),
    ],
  ])('reports the invalid field or invariant: %s', (detail, damage) => {
    const damaged = JSON.parse(text);
    damage(damaged);
    expect(openSave(liveRules, damaged).problem).toEqual({
      code: 'damaged',
      detail: expect.stringMatching(detail),
    });
  });

  it.each([
    ['\0Tin\r\n\tComet\u009b ', 'Tin Comet'],
    ['\u0007\u200b', '\ufffd'],
    ['<b>👩‍🚀 שלום =1+1', '<b>👩‍🚀 שלום =1+1'],
  ])('normalizes the name %j like a rename command, on import and on open', (name, expected) => {
    const listNamedObjects = ({ state, logbook }) => [
      state,
      ...state.ships,
      ...state.pilots,
      ...logbook.filter((entry) => entry.name),
    ];
    const edited = JSON.parse(text);
    for (const each of listNamedObjects(edited)) each.name = name;
    for (const opened of [
      importSave(liveRules, JSON.stringify(edited)),
      openSave(liveRules, edited),
    ])
      expect(new Set(listNamedObjects(opened.save).map((each) => each.name))).toEqual(
        new Set([expected]),
      );
  });

  it('accepts a save with the maximum spending floor', () => {
    const strict = createBusyGame();
    expect(execute(strict, { type: 'setSpendingFloor', amount: 1e15 }).ok).toBe(true);
    expect(getImportProblem(serializeGame(strict))).toBeUndefined();
  });

  it('keeps the latest logbookEntries entries, and all daily totals', () => {
    const short = createTestRules(({ tuning }) => (tuning.company.logbookEntries = 5));
    const opened = openSave(short, toSave(short, game.state, game.entries));
    expect(opened.save).toMatchObject({
      logbook: game.entries.slice(-5),
      state: { days: game.state.days },
    });
  });
});
