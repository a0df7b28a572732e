import type { Locator, Page } from '@playwright/test';

export * from '../../packages/content/src/index.ts';

type Values = Record<string, string | number>;
type Name = string | RegExp;

function toPatternSource(template: string, values: Values) {
  const escapeLiteral = (text: string) => text.split(/\s/).map(RegExp.escape).join('\\s');
  return template
    .split(/\{(\w+)\}/)
    .map((part, index) => {
      if (index % 2 === 0) return escapeLiteral(part);
      return part in values ? escapeLiteral(values[part]!.toLocaleString('en-US')) : '.+';
    })
    .join('');
}

/** Matches a text template. A placeholder with no value matches anything. */
export const toPattern = (template: string, values: Values = {}) =>
  new RegExp(toPatternSource(template, values));

/** Matches any of `templates` in full. */
export const matchAny = (...templates: string[]) =>
  new RegExp(`^(${templates.map((template) => toPatternSource(template, {})).join('|')})$`);

const createRoleLocator =
  (role: Parameters<Page['getByRole']>[0]) => (scope: Page | Locator, name: Name) =>
    scope.getByRole(role, { name, exact: true });

export const getButton = createRoleLocator('button');
export const getLink = createRoleLocator('link');
export const getDialog = createRoleLocator('dialog');
export const getHeading = createRoleLocator('heading');
export const getRadio = createRoleLocator('radio');
