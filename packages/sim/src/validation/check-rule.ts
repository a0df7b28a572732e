import type { Path, Problem } from '@deadhead/content';

export function checkRule(isValid: boolean, path: Path, rule: string): Problem[] {
  return isValid ? [] : [{ path, rule }];
}
