import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { content } from '@deadhead/content';
import type { Content } from '@deadhead/content';
import { createRules, openGame, openSave } from '../src/index.ts';

/** A save that release 0.1.0 wrote, with its logbook reduced to one entry per kind and id. */
export function readReleasedSave(name: 'day3' | 'day14' | 'ending') {
  const path = new URL(`fixtures/released-${name}.json.gz`, import.meta.url);
  return JSON.parse(gunzipSync(readFileSync(path)).toString());
}

export function editContent(edit: (content: Content) => unknown): Content {
  const edited = structuredClone(content);
  edit(edited);
  return edited;
}

export function openReleasedSave(name: 'day3' | 'day14' | 'ending', editedContent = content) {
  const rules = createRules(editedContent);
  const { state, logbook } = openSave(rules, readReleasedSave(name)).save;
  return { game: openGame(rules, state), state, logbook };
}
