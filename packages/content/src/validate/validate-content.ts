import { contentSchema, type Content, type IdLists } from '../schema/content.ts';
import { validateAccess } from './access.ts';
import {
  validateCharterKinds,
  validateClients,
  validateLineTuning,
  validateShortages,
} from './charters.ts';
import { validateChains, validateVeteranStories } from './chains.ts';
import { validateDefaultChoices, validateEvents, validateFinds } from './events.ts';
import { validateGoals, validateVeterans } from './goals.ts';
import { validateLooks } from './looks.ts';
import { validateAptitudes, validateSpecialityLevels, validateVeteranTraits } from './pilots.ts';
import { formatProblem, type Problem } from './problem.ts';
import { validateProjects, validateWorks } from './projects.ts';
import { validateReleasedIds, validateRenames } from './renames.ts';
import { validateSchema } from './schema.ts';
import { validateTuningLimits, validateTuningReferences } from './tuning.ts';
import { validateUniqueIds } from './unique-ids.ts';
import { validateClasses, validateGoods, validatePorts } from './world.ts';

const crossEntryValidators = [
  validateUniqueIds,
  validateTuningReferences,
  validateTuningLimits,
  validatePorts,
  validateAccess,
  validateClasses,
  validateLooks,
  validateAptitudes,
  validateSpecialityLevels,
  validateVeteranTraits,
  validateGoods,
  validateProjects,
  validateWorks,
  validateEvents,
  validateDefaultChoices,
  validateChains,
  validateVeteranStories,
  validateFinds,
  validateGoals,
  validateVeterans,
  validateClients,
  validateCharterKinds,
  validateShortages,
  validateLineTuning,
  validateRenames,
];

export interface ValidationOptions {
  /** Ids that must still exist or be in `renames`. */
  releasedIds?: IdLists;
  /** The checks that need the rules, from `@deadhead/sim/validation`. */
  findRuleProblems?: (content: Content) => Problem[];
}

function findProblems(
  content: Content,
  { releasedIds = {}, findRuleProblems }: ValidationOptions,
): Problem[] {
  const problems = crossEntryValidators.flatMap((validate) => validate(content));
  if (problems.length > 0) return problems;
  return [...validateReleasedIds(content, releasedIds), ...(findRuleProblems?.(content) ?? [])];
}

/**
 * Validates `candidate` and returns one message per problem, naming the file, entry, field, value
 * and rule. The schema, the cross-entry checks and `options` each run only if the one before passes.
 */
export function validateContent(candidate: unknown, options: ValidationOptions = {}): string[] {
  const { content, problems } = validateSchema(contentSchema, candidate);
  const allProblems = content ? findProblems(content, options) : problems;
  return allProblems.map((problem) => formatProblem(candidate, problem));
}
