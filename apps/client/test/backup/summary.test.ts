import { summarySchema } from '@deadhead/protocol';
import { openSave } from '@deadhead/sim';
import { expect, test } from 'vitest';
import { summarizeState } from '../../src/engine/packing.ts';
import { makeSave, rules } from '../company.ts';

test('a company with the longest name that opens can be backed up', () => {
  const save = makeSave();
  save.state.name = 'W'.repeat(400);
  expect(summarySchema.safeParse(summarizeState(openSave(rules, save).save.state)).success).toBe(
    true,
  );
});
