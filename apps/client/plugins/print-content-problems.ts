import { content, releasedIds, validateContent } from '@deadhead/content';
import { scenarios, validateScenarios } from '@deadhead/content/scenarios';
import { findRuleProblems } from '@deadhead/sim/validation';

const problems = validateContent(content, { releasedIds, findRuleProblems });
console.log((problems.length > 0 ? problems : validateScenarios(scenarios, content)).join('\n'));
