import { formatNumber } from './numbers.ts';

type Placeholder<Template extends string> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

type Value = string | number;
type Values<Name extends string> = Readonly<Record<Name, Value>>;
/** A template known only as `string` takes any values. */
type Names<Template extends string> = string extends Template ? string : Placeholder<Template>;
type OtherNames<Template extends string> = Exclude<Placeholder<Template>, 'count'>;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Wraps right-to-left text in bidi isolates, so that it does not reorder the surrounding text. */
export function isolateBidi(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Puts each value in its {placeholder}, in one pass, so a value is never read as a template. */
export function formatMessage<Template extends string>(
  template: Template,
  values: Values<Names<Template>>,
): string {
  return template.replace(
    /(?:\b([Aa]) )?\{(\w+)\}/g,
    (_, article: string | undefined, name: Names<Template>) => {
      const value: Value = values[name] ?? `{${name}}`;
      const text = typeof value === 'number' ? formatNumber(value) : value;
      // "a {model}" becomes "an Ore Barge". U is left out, since it often sounds as a consonant.
      const prefix = article ? `${article}${/^[aeio]/i.test(text) ? 'n' : ''} ` : '';
      return prefix + isolateBidi(text);
    },
  );
}

/** Selects the singular or plural form by `count`, which also fills `{count}`. */
export function formatPlural<One extends string, Other extends string>(
  forms: { readonly one: One; readonly other: Other },
  count: number,
  ...[values]: [OtherNames<One | Other>] extends [never]
    ? [values?: Values<string>]
    : [values: Values<OtherNames<One | Other>>]
): string {
  return formatMessage<string>(count === 1 ? forms.one : forms.other, { ...values, count });
}

/** Joins the truthy `facts` with middle dots. */
export function joinFacts(...facts: (string | false | null | undefined)[]): string {
  return facts.flatMap((fact) => (fact ? isolateBidi(fact) : [])).join(' · ');
}
