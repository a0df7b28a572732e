import { describe, expect, test } from 'vitest';
import { acknowledgeUploads, createOverruledBase, decideStep } from '../../src/backup/decide.ts';
import { getDelayMs } from '../../src/backup/schedule.ts';

const createRevision = (revision: number, changes = {}) => ({
  companyId: 'company',
  revision,
  etag: `"tag${revision}"`,
  uploadId: `upload${revision}`,
  summary: {
    name: 'Halcyon',
    credits: 0,
    ships: 1,
    pilots: 1,
    nowMs: 0,
    decisions: 10,
    saveVersion: 1,
  },
  sizeBytes: 1000,
  storedAtMs: revision * 1000,
  kept: false,
  ...changes,
});

const common = createRevision(5);
const unplayed = { branch: 'first', decisions: 10 };
const played = { branch: 'first', decisions: 11 };
const createRestored = (decisions: number) => ({ branch: 'second', decisions });
const mark = { base: { ...unplayed, revision: common } };
const ahead = [createRevision(6), common];

describe('the next step', () => {
  test.each([
    ['nothing changed', unplayed, [common], 'none'],
    [
      'only a conflict’s loser was added',
      unplayed,
      [createRevision(6, { kept: true }), common],
      'none',
    ],
    ['only this device played', played, [common], 'upload'],
    ['only another played', unplayed, ahead, 'download'],
    [
      'another played, and the common revision was thinned out',
      unplayed,
      [createRevision(90), createRevision(2)],
      'download',
    ],
    ['both played', played, ahead, 'conflict'],
    [
      'both played, the other by a clock far behind',
      played,
      [createRevision(6, { storedAtMs: 0 }), common],
      'conflict',
    ],
    [
      'a restored copy has the same count of moves, and another played',
      createRestored(10),
      ahead,
      'conflict',
    ],
    ['an older copy was restored', createRestored(9), [common], 'conflict'],
    ['the server went back', unplayed, [createRevision(4)], 'conflict'],
    [
      'the server went back, and reached the same number',
      unplayed,
      [createRevision(5, { etag: 'new' })],
      'conflict',
    ],
    [
      'the server went back, and passed that number',
      unplayed,
      [createRevision(6), createRevision(5, { etag: 'new' })],
      'conflict',
    ],
    [
      'the server went back, and thinned that number out',
      unplayed,
      [createRevision(90), createRevision(3, { storedAtMs: 8000 })],
      'conflict',
    ],
  ])('when %s', (_case, local, history, name) => {
    expect(decideStep(local, mark, history).name).toBe(name);
  });

  test('a backup that this device has never seen is neither replaced nor loaded', () => {
    for (const decisions of [0, 10, 99])
      expect(decideStep(createRestored(decisions), {}, [common])).toEqual({
        name: 'conflict',
        latest: common,
      });
  });

  test('a company that the server lacks is created, never put over anything', () => {
    for (const known of [{}, mark])
      expect(decideStep(unplayed, known, [])).toEqual({ name: 'upload', keepReplaced: false });
  });

  test('a save on another branch never replaces the backup, however many moves it has', () => {
    for (const decisions of [9, 10, 12])
      expect(decideStep(createRestored(decisions), mark, [common]).name).toBe('conflict');
    expect(decideStep(played, mark, [common])).toMatchObject({ keepReplaced: false });
  });

  test('an open conflict stays open', () => {
    expect(decideStep(played, { ...mark, conflict: createRevision(4) }, [common]).name).toBe(
      'conflict',
    );
  });

  test('a choice applies to the revision and the branch that the player saw, and to no other', () => {
    const overruled = { base: createOverruledBase(common, 'second') };
    expect(decideStep(createRestored(0), overruled, [common])).toEqual({
      name: 'upload',
      replaced: common,
      keepReplaced: true,
    });
    expect(decideStep(createRestored(0), overruled, ahead).name).toBe('conflict');
    expect(decideStep(played, overruled, [common]).name).toBe('conflict');
  });
});

describe('after a lost reply', () => {
  const unanswered = [
    { ...played, uploadId: 'upload6' },
    { ...played, decisions: 12, uploadId: 'never-arrived' },
  ];
  const getNextStep = (local, history) =>
    decideStep(local, acknowledgeUploads({ ...mark, unanswered }, history), history);

  test('an upload that arrived counts as done', () => {
    expect(getNextStep(played, ahead).name).toBe('none');
    expect(getNextStep({ ...played, decisions: 12 }, ahead)).toMatchObject({
      name: 'upload',
      replaced: ahead[0],
    });
  });

  test('another device may have played on from it', () => {
    expect(getNextStep(played, [createRevision(7), ...ahead]).name).toBe('download');
  });

  test('another device’s upload is not taken for it', () => {
    expect(getNextStep(played, [createRevision(6, { uploadId: 'theirs' }), common]).name).toBe(
      'conflict',
    );
  });
});

describe('the timer', () => {
  test('runs only while there is something that waiting can send', () => {
    expect(getDelayMs({ isUnsent: false }, 3)).toBeUndefined();
    expect(getDelayMs({ isUnsent: true, conflict: common }, 0)).toBeUndefined();
    const failure = { error: null, needsPlayer: true, isLasting: true };
    expect(getDelayMs({ isUnsent: true, failure }, 1)).toBeUndefined();
  });

  test('backs off to five minutes, and waits for the throttle', () => {
    expect([0, 1, 2, 2000].map((failures) => getDelayMs({ isUnsent: true }, failures))).toEqual([
      3000, 6000, 12_000, 300_000,
    ]);
    expect(getDelayMs({ isUnsent: true }, 0, 43_000)).toBe(43_000);
  });
});
