// The content checks that need the rules. Pass `findRuleProblems` to `validateContent`.
import type { Content, Problem } from '@deadhead/content';
import { createRules } from '../model/content-index.ts';
import { findDerivedLimitProblems } from './derived-limits.ts';
import { findFieldLimitProblems } from './field-limits.ts';
import { findListLimitProblems } from './list-limits.ts';
import { findProgressionProblems } from './progression.ts';
import { findTankProblems } from './tanks.ts';
import { findTutorialProblems } from './tutorial.ts';

/** Each check assumes that those before it pass. */
const checks = [
  findFieldLimitProblems,
  findListLimitProblems,
  findDerivedLimitProblems,
  findTankProblems,
  findTutorialProblems,
  findProgressionProblems,
];

/** The problems from the first check that finds any. `content` must pass the cross-entry checks. */
export function findRuleProblems(content: Content): Problem[] {
  const rules = createRules(content);
  for (const check of checks) {
    const problems = check(rules);
    if (problems.length > 0) return problems;
  }
  return [];
}
