// Splits the end of a large save file, so that an upload can omit the sections that have not changed.
import { chunk, partition } from 'es-toolkit';

/** Up to this length a state compresses to about 14 kB, and the server stores a lone tail faster. */
const MAX_UNSPLIT_STATE_CHARS = 90_000;
/** A shorter field compresses to little more than the id that would replace it. */
const MIN_FIELD_CHARS = 2000;
/** A page only grows at its end, so its earlier sections stay the same. */
const PAGE_SECTION_CHARS = 8000;
/** The items in each section, for the fields in which a minute of play changes only a few items. */
const ITEMS_PER_SECTION: Partial<Record<string, number>> = {
  ships: 8,
  pilots: 8,
  ports: 1,
  days: 20,
};

/** Cuts only before `{`, so that no surrogate pair is divided. */
function splitPageText(text: string): string[] {
  const index = text.indexOf('{', PAGE_SECTION_CHARS);
  return index < 0 ? [text] : [text.slice(0, index), ...splitPageText(text.slice(index))];
}

function stringifyField([key, value]: [string, unknown]): string {
  return `${JSON.stringify(key)}:${JSON.stringify(value)}`;
}

/** Returns texts that concatenate to `stringifyField(field)` and a comma. */
function splitField(field: [string, unknown]): string[] {
  const [key, value] = field;
  const itemCount = ITEMS_PER_SECTION[key];
  if (!itemCount) return [`${stringifyField(field)},`];
  const [open, items, close] = Array.isArray(value)
    ? ['[', value.map((item) => JSON.stringify(item)), ']']
    : ['{', Object.entries(value as object).map(stringifyField), '}'];
  return chunk(items, itemCount).map(
    (run, index, { length }) =>
      `${index === 0 ? `"${key}":${open}` : ''}${run.join()}${index === length - 1 ? close : ''},`,
  );
}

/**
 * Returns texts that concatenate to the save file from its last logbook page on. The fields of a
 * split state are reordered.
 */
export function splitTail(pageText: string, version: number, stateJson: string): string[] {
  const separator = `],"version":${version},"state":`;
  if (stateJson.length <= MAX_UNSPLIT_STATE_CHARS) return [`${pageText}${separator}${stateJson}}`];
  const [largeFields, smallFields] = partition(
    Object.entries(JSON.parse(stateJson) as object),
    ([, value]) => JSON.stringify(value).length >= MIN_FIELD_CHARS,
  );
  return [
    ...splitPageText(`${pageText}${separator}{`),
    ...largeFields.flatMap(splitField),
    `${smallFields.map(stringifyField).join()}}}`,
  ];
}
