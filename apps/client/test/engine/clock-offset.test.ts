import { DAY_MS, HOUR_MS, importSave, MINUTE_MS } from '@deadhead/sim';
import { expect, test, vi } from 'vitest';
import { listCopies } from '../../src/engine/copies.ts';
import { restoreCopy } from '../../src/features/saves/actions.ts';
import { getEngine, makeHost, makeSave, rules, START_MS } from '../render-game.tsx';
import { createWorkingSave } from '../working-save.ts';
import { openDevice, restartHost } from './device.ts';

test.each([
  ['behind', -HOUR_MS, 100],
  // The first handover is indistinguishable from an hour's absence.
  ['ahead', HOUR_MS, 160],
])('a second device an hour %s adds no time at each handover', async (_, skewMs, minutes) => {
  const hosts = [(await openDevice(makeSave())).host, makeHost()];
  let save = makeSave();
  for (let turn = 0; turn < 10; turn++) {
    const host = hosts[turn % 2]!;
    vi.setSystemTime(START_MS + turn * 10 * MINUTE_MS + (turn % 2) * skewMs);
    await host.replace(save, 'backup');
    vi.setSystemTime(Date.now() + 10 * MINUTE_MS);
    await getEngine(host).run({ type: 'backToWork' });
    save = await getEngine(host).readSave();
  }
  expect((save.state.nowMs - START_MS) / MINUTE_MS).toBe(minutes);
});

test('an offset applies neither to another company nor to a copy from before it', async () => {
  const { host: first } = await openDevice(makeSave());
  const [copy] = await first.database.read(listCopies);
  const host = await restartHost(await restartHost(first, 30 * DAY_MS), -30 * DAY_MS);
  expect(getEngine(host).getGame().state.clockOffsetMs).toBe(30 * DAY_MS);
  const other = makeSave((game) => (game.state.companyId = 'other'));
  await host.replace(other, 'import');
  expect(getEngine(host).getGame().state).toEqual(other.state);
  await restoreCopy(host, copy!);
  expect(getEngine(host).getGame().state).toEqual(makeSave().state);
});

test.each([2172, 2189])('after one visit in %i, exports import and play on', async (year) => {
  const save = createWorkingSave();
  const skewMs = Date.UTC(year, 11, 30) - save.state.nowMs;
  const visited = await restartHost((await openDevice(save)).host, skewMs);
  const corrected = await restartHost(await restartHost(visited, -skewMs), 30 * DAY_MS);
  await getEngine(corrected).run({ type: 'backToWork' });
  const exported = await getEngine(corrected).readSave();
  expect(importSave(rules, JSON.stringify(exported))).toEqual({ ok: true, save: exported });
  const host = makeHost();
  await host.replace(exported, 'import');
  const later = await getEngine(await restartHost(host, DAY_MS)).readSave();
  expect(later.state.nowMs).toBe(exported.state.nowMs + DAY_MS);
});
