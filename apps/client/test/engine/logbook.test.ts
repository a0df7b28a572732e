import type { Entry } from '@deadhead/sim';
import { expect, test, vi } from 'vitest';
import { createLogbook } from '../../src/engine/logbook.ts';

const createEntries = (...seqs: number[]) => seqs.map((seq) => ({ seq }) as Entry);

test('new entries are there without reading, and all of them once they fill the logbook', async () => {
  const readEntries = vi.fn();
  const logbook = createLogbook({ readEntries }, 10, 3);
  logbook.add(createEntries(10, 11));
  expect(logbook.get(10)).toEqual(createEntries(10, 11));
  expect(logbook.get(9)).toBeUndefined();
  logbook.add(createEntries(12, 13));
  expect(await logbook.read()).toEqual(createEntries(11, 12, 13));
  expect(readEntries).not.toHaveBeenCalled();
});

test('older entries are read once, and go before those added meanwhile', async () => {
  const readEntries = vi.fn(() => Promise.resolve(createEntries(7, 8, 9)));
  const logbook = createLogbook({ readEntries }, 10, 3);
  const reads = [logbook.read(), logbook.read()];
  logbook.add(createEntries(10));
  expect(await Promise.all(reads)).toEqual([createEntries(8, 9, 10), createEntries(8, 9, 10)]);
  expect(readEntries).toHaveBeenCalledExactlyOnceWith(10);
});

test('a failed read is tried again', async () => {
  const readEntries = vi
    .fn()
    .mockRejectedValueOnce(new Error('closed'))
    .mockResolvedValue(createEntries(9));
  const logbook = createLogbook({ readEntries }, 10, 3);
  await expect(logbook.read()).rejects.toThrow('closed');
  expect(await logbook.read()).toEqual(createEntries(9));
});
