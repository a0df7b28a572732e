import { content } from '@deadhead/content';
import { createRules } from '../../src/index.ts';
import { testContent, addLargeReward } from '../content.ts';

/** Indexed by seed modulo the length. Half include a large early reward, to reach the late game. */
export const ruleSets = [
  content,
  addLargeReward(content),
  testContent,
  addLargeReward(testContent),
].map(createRules);
