import { expect, onTestFinished, test, vi } from 'vitest';
import { createTabLock } from '../../src/engine/tab-lock.ts';

test.each([
  ['free', 0, true],
  ['released by a page that is reloading', 500, true],
  ['held by another tab', Infinity, false],
])('a request for a lock that is %s', async (_, heldMs, isGranted) => {
  vi.useFakeTimers({ now: 0 });
  const request = async (_name, _options, holdLock) => holdLock(Date.now() < heldMs ? null : {});
  vi.stubGlobal('navigator', { locks: { request } });
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
  const result = createTabLock('game', vi.fn()).request();
  await vi.runAllTimersAsync();
  expect(await result).toBe(isGranted);
});
