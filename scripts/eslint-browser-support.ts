// Lint rules for the oldest browsers in .browserslistrc.
import css from '@eslint/css';
import compatData from '@mdn/browser-compat-data' with { type: 'json' };
import { AST_NODE_TYPES, ESLintUtils, type TSESTree } from '@typescript-eslint/utils';
import type { Type } from 'typescript';
import { getUnsupportedBuiltIns, listBrowsersWithout } from './browser-support.ts';

const unsupportedBuiltIns = getUnsupportedBuiltIns();
const unsupportedNames = new Set(
  [...unsupportedBuiltIns.keys()].map((id) => id.replace(/^.*\.|_static$/g, '')),
);

/** Converts a TypeScript interface name, such as `ReadonlySet` or `MapConstructor`, to MDN's. */
const toMdnName = (name: string): string =>
  name.replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/g, '');

/** The type's own name and those of its base types, with `Intl.` and `TypedArray` variants. */
function listOwnerNames(type: Type): string[] {
  if (type.isUnionOrIntersection()) return type.types.flatMap(listOwnerNames);
  const name = toMdnName(type.getSymbol()?.name ?? '');
  const { target = type } = type as { target?: Type };
  const baseNames = target.getBaseTypes()?.flatMap(listOwnerNames) ?? [];
  return [name, `Intl.${name}`, name.replace(/^\w+\dArray$/, 'TypedArray'), ...baseNames];
}

/**
 * Reports a built-in that a supported browser lacks, unless its file tests `'name' in object`.
 * eslint-plugin-compat has no types, so it misses instance members such as `element.showPopover()`.
 */
export const browserSupportRule = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: 'problem',
    schema: [],
    messages: { unsupported: '{{id}} is missing in {{browsers}}.' },
  },
  create(context) {
    const { sourceCode } = context;
    const { program, getTypeAtLocation } = ESLintUtils.getParserServices(context);

    function checkName(node: TSESTree.Identifier, listIds: () => string[]): void {
      if (!unsupportedNames.has(node.name)) return;
      const id = listIds().find((candidate) => unsupportedBuiltIns.has(candidate));
      if (!id || id.split(/[._]/).some((name) => sourceCode.text.includes(`'${name}' in `))) return;
      const browsers = unsupportedBuiltIns.get(id)?.join(', ');
      context.report({ node, messageId: 'unsupported', data: { id, browsers } });
    }

    function checkMember(object: TSESTree.Node, property: TSESTree.Node): void {
      if (property.type !== AST_NODE_TYPES.Identifier) return;
      checkName(property, () => {
        const type = program
          .getTypeChecker()
          .getApparentType(getTypeAtLocation(object).getNonNullableType());
        const declarations = type.getProperty(property.name)?.declarations ?? [];
        if (!declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())))
          return [];
        // The static members of a DOM class belong to an anonymous type, so use the source text.
        const path = `${sourceCode.getText(object)}.${property.name}`;
        const memberIds = listOwnerNames(type).map((owner) => `${owner}.${property.name}`);
        return [path, `${path}_static`, ...memberIds];
      });
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }: TSESTree.MemberExpression) =>
        checkMember(object, property),
      'ObjectPattern > Property[computed=false]': ({ parent, key }: TSESTree.Property) =>
        checkMember(parent, key),
      Program(node) {
        const { through, variables } = sourceCode.getScope(node);
        const references = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of references)
          if (isValueReference && identifier.type === AST_NODE_TYPES.Identifier)
            checkName(identifier, () => [identifier.name, `Window.${identifier.name}`]);
      },
    };
  },
});

const CSS_FEATURE_GROUPS = {
  allowAtRules: compatData.css['at-rules'],
  allowFunctions: { ...compatData.css.types, ...compatData.css.types?.color },
  allowMediaConditions: compatData.css['at-rules']?.media,
  allowProperties: compatData.css.properties,
  allowSelectors: compatData.css.selectors,
};
type CssOption = keyof typeof CSS_FEATURE_GROUPS;

/**
 * Options for `css/use-baseline`. They allow Baseline 2022, which predates every supported browser,
 * each later feature that all those browsers have, and the features in `optionalFeatures`.
 */
export function getCssOptions(optionalFeatures: Partial<Record<CssOption, string[]>>): object {
  const [{ properties }] = css.rules['use-baseline'].meta?.schema as unknown as [
    { properties: Record<CssOption, { items: { enum: string[] } }> },
  ];
  const allowLists = (Object.keys(CSS_FEATURE_GROUPS) as CssOption[]).map((option) => {
    const allowedNames = properties[option].items.enum.filter((name) => {
      const feature = CSS_FEATURE_GROUPS[option]?.[name];
      const isSupported = feature && listBrowsersWithout(feature).length === 0;
      return isSupported || optionalFeatures[option]?.includes(name);
    });
    return [option, allowedNames] as const;
  });
  return { available: 2022, ...optionalFeatures, ...Object.fromEntries(allowLists) };
}
