import { content } from '@deadhead/content';
import { createRules } from '@deadhead/sim';
import { expect, onTestFinished, test } from 'vitest';
import { createHost, type Host } from '../../src/engine/host.ts';
import { openDatabase } from '../../src/engine/database.ts';
import { getEngine } from '../render-game.tsx';
import { createWorkingSave, editSave } from '../working-save.ts';
import { openDevice } from './device.ts';

/** Stops `host`, and opens its database under `editedContent`. */
async function reopenWithContent(host: Host, editedContent: typeof content) {
  getEngine(host).stop();
  const next = createHost(createRules(editedContent), openDatabase(host.database.name));
  await next.open();
  const engine = getEngine(next);
  onTestFinished(engine.stop);
  return { host: next, engine };
}

test('a rename reaches the stored state and the logbook pages that are read later', async () => {
  const { host } = await openDevice(createWorkingSave());
  const { engine } = await reopenWithContent(host, {
    ...JSON.parse(JSON.stringify(content).replaceAll('"courier"', '"runabout"')),
    renames: [{ table: 'ships', from: 'courier', to: 'runabout' }],
  });
  expect(engine.getGame().state.ships[0]?.modelId).toBe('runabout');
  const modelIds = (await engine.readLogbook()).flatMap((entry) =>
    'modelId' in entry ? entry.modelId : [],
  );
  expect(modelIds).toContain('runabout');
  expect(modelIds).not.toContain('courier');
});

test('the refund for a removed stage is stored once, with its logbook entry', async () => {
  const save = editSave(createWorkingSave(), (game) => {
    game.state.ports.moon!.project = { stageId: 'moat', price: 777, deliveredT: 5 };
  });
  const withMoat = {
    ...content,
    projects: [...content.projects, { ...content.projects[0]!, id: 'moat', portId: 'moon' }],
  };
  const { host } = await openDevice(createWorkingSave());
  const funded = await reopenWithContent(host, withMoat);
  await funded.host.replace(save, 'import');
  const credits = getEngine(funded.host).getGame().state.credits;
  const refunded = await reopenWithContent(funded.host, content);
  const { engine } = await reopenWithContent(refunded.host, content);
  expect(engine.getGame().state.credits).toBe(credits + 777);
  expect((await engine.readLogbook()).filter(({ kind }) => kind === 'refund')).toHaveLength(1);
});
