import { content } from '@deadhead/content';
import { advance, createRules, DAY_MS, execute, foundCompany } from '@deadhead/sim';
import { findSuggestedLoad } from '@deadhead/sim/queries';
import { merge } from 'es-toolkit';
import { expect, test } from 'vitest';
import { extractProse } from '../plugins/extract-prose.ts';
import { START_MS } from './company.ts';

/** The build passes both parts through JSON. */
const splitContent = () => JSON.parse(JSON.stringify(extractProse(content)));

test('merging the prose restores the content in place, with its key order', () => {
  const { core, prose } = splitContent();
  const rules = createRules(core);
  const [call] = content.calls;
  expect(rules.events.get(call.id).text).toBe('');
  merge(core, prose);
  expect(rules.events.get(call.id).text).toBe(call.text);
  expect(core).toEqual(content);
  expect(JSON.stringify(core)).toBe(JSON.stringify(content));
});

test('a new company’s flights have the same results without the prose', () => {
  const [expected, actual] = [content, splitContent().core].map((data) => {
    const options = { companyId: 'a', name: 'Tin Comet', seed: 7, nowMs: START_MS };
    const game = foundCompany(createRules(data), options);
    for (let day = 1; day <= 2; day++) {
      const [ship] = game.state.ships;
      const { ids } = findSuggestedLoad(game, ship);
      expect(
        execute(game, {
          type: 'dispatch',
          shipId: ship.id,
          pilotId: ship.pilotId,
          contractIds: ids,
        }).ok,
      ).toBe(true);
      advance(game, START_MS + day * DAY_MS);
    }
    return { state: game.state, entries: game.entries };
  });
  expect(actual).toEqual(expected);
});
