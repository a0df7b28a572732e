/** Replaces lone surrogates, and collapses white space and control characters to single spaces. */
export function normalizeName(input: string): string {
  return input
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function isBlankName(input: string): boolean {
  return !/[^\s\p{Cc}\p{Cf}]/u.test(input);
}
