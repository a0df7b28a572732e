import * as z from 'zod';
import { formatAllowedValues, type Problem } from './problem.ts';

const typeNames: Record<string, string> = {
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

/** Zod error map, used for fields whose schema has no custom message. */
function formatIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = issue.origin === 'array' ? ' long' : '';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${typeNames[issue.expected] ?? `a ${issue.expected}`}`;
    case 'too_small':
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}${unit}`;
    case 'too_big':
      return `must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}${unit}`;
    case 'invalid_value':
      return formatAllowedValues(issue.values);
    case 'invalid_union':
      return Array.isArray(issue.options) ? formatAllowedValues(issue.options) : undefined;
    case 'unrecognized_keys':
      return issue.inst instanceof z.ZodObject
        ? `no such field; the fields are: ${Object.keys(issue.inst.shape).join(', ')}`
        : undefined;
    default:
      return undefined;
  }
}

export function validateSchema<Parsed>(
  schema: z.ZodType<Parsed>,
  candidate: unknown,
): { content?: Parsed; problems: Problem[] } {
  const result = schema.safeParse(candidate, { error: formatIssue });
  if (result.success) return { content: result.data, problems: [] };
  const problems = result.error.issues.flatMap((issue) => {
    const paths =
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => [...issue.path, key])
        : [issue.path];
    return paths.map((path) => ({ path, rule: issue.message }));
  });
  return { problems };
}
