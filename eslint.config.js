import css from '@eslint/css';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { browserSupportRule, getCssOptions } from './scripts/eslint-browser-support.ts';

const sourceFiles = ['{apps,packages}/*/src/**/*.{ts,tsx}', 'scripts/**/*.ts'];
const pureFiles = ['packages/{sim,content}/src/**'];

/** Bars a package's source from every workspace package but those it may use. */
function restrictImports(directory, allowed, typesOnly = []) {
  const patterns = [
    {
      group: ['@deadhead/*', ...[...allowed, ...typesOnly].map((name) => `!@deadhead/${name}`)],
      message: 'Imports run one way: see memory-bank/architecture.md.',
    },
    {
      regex: '^(\\.\\./)+((apps|packages)/)?(content|sim|protocol|client|server|balance)/src/',
      message: 'Import another package by its name.',
    },
    ...typesOnly.map((name) => ({
      group: [`@deadhead/${name}`],
      allowTypeImports: true,
      message: 'Take its types only: callers hand in the data.',
    })),
  ];
  return {
    files: [`${directory}/src/**/*.{ts,tsx}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

const impureSyntax = [
  {
    selector: "MemberExpression[object.name='Math'][property.name='random']",
    message: 'Draw from the world seed.',
  },
  {
    selector:
      "MemberExpression[object.name='Date'][property.name='now'], NewExpression[callee.name='Date'][arguments.length=0], CallExpression[callee.name='Date']",
    message: 'Time is an argument.',
  },
  {
    selector: "Identifier[name='Intl'], Identifier[name=/^(localeCompare|toLocale)/]",
    message: 'Results must not depend on the locale.',
  },
];

const inexactSyntax = [
  {
    selector:
      "MemberExpression[object.name='Math'][property.name!=/^(abs|ceil|floor|round|trunc|sign|min|max|sqrt|imul|random|PI)$/], [operator='**'], [operator='**=']",
    message: 'Browsers disagree in the last bit of this. Keep to arithmetic, rounding and sqrt.',
  },
];

/** Screens get rules, tuning and the tutorial's state from typed queries. */
const screenSyntax = [
  {
    selector:
      ":matches(MemberExpression > .property, ObjectPattern > Property > .key)[name='tuning']",
    message: 'Read tuning in a query of @deadhead/sim/queries, such as getRuleFacts.',
  },
  {
    selector:
      "MemberExpression[property.name='loaned'], ImportSpecifier[imported.name='findLoanedShip']",
    message: 'Use isTutorial or getShipActions.',
  },
  {
    selector:
      'ImportSpecifier[imported.name=/^(execute|executeAll|advance|getBilledMkm|getBurnUnits|getLongHaulRank|getPayPerTonne|getPremium|getTripMs)$/]',
    message: 'Rule arithmetic belongs in a query of @deadhead/sim/queries.',
  },
];

/** CSS that a supported browser may ignore without breaking a screen. The rest needs `@supports`. */
const optionalCssFeatures = {
  allowProperties: [
    ...['contain-intrinsic-size', 'content-visibility', 'overflow-clip-margin'],
    ...['forced-color-adjust', 'scrollbar-color', 'text-wrap', 'zoom'],
    // The build adds the -webkit- prefix to these.
    ...['mask-image', 'user-select'],
  ],
  // Firefox before 121 drops these rules, so they may only refine a layout that already works.
  allowSelectors: ['has'],
};

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'test-results', 'playwright-report', 'data', 'reports']),
  { files: ['**/*.{js,ts,tsx}'], extends: [js.configs.recommended] },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: sourceFiles,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['apps/client/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['{apps/client,packages/*}/src/**/*.{ts,tsx}'],
    plugins: { deadhead: { rules: { 'browser-support': browserSupportRule } } },
    rules: { 'deadhead/browser-support': 'error' },
  },
  {
    files: ['apps/client/src/**/*.css'],
    language: 'css/css',
    // Tolerates the syntax of CSS modules.
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: { 'css/use-baseline': ['error', getCssOptions(optionalCssFeatures)] },
  },
  {
    files: ['apps/client/public/startup-check.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: {
        window: false,
        document: false,
        location: false,
        CSS: false,
        addEventListener: false,
      },
    },
  },
  restrictImports('packages/content', []),
  restrictImports('packages/protocol', []),
  restrictImports('packages/sim', [], ['content']),
  restrictImports('apps/client', ['sim', 'content', 'protocol']),
  restrictImports('apps/balance', ['sim', 'content']),
  restrictImports('apps/server', ['protocol']),
  {
    files: ['apps/client/src/{app,features,game}/**/*.{ts,tsx}'],
    rules: { 'no-restricted-syntax': ['error', ...screenSyntax] },
  },
  {
    files: pureFiles,
    rules: { 'no-restricted-syntax': ['error', ...impureSyntax, ...inexactSyntax] },
  },
  {
    // The one place with trigonometry; it rounds away what browsers disagree on.
    files: ['packages/sim/src/sky/ephemeris.ts'],
    rules: { 'no-restricted-syntax': ['error', ...impureSyntax] },
  },
);
