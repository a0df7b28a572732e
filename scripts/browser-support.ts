// Compares MDN's compatibility data with the oldest browsers in .browserslistrc.
import compatData from '@mdn/browser-compat-data' with { type: 'json' };
import type { BrowserName, Identifier } from '@mdn/browser-compat-data';
import browserslist from 'browserslist';

/** Browserslist has no old Android versions of Chrome or Firefox; they share the desktop's. */
const MDN_BROWSER_NAMES: Record<string, BrowserName[]> = {
  ios_saf: ['safari_ios'],
  safari: ['safari'],
  chrome: ['chrome', 'chrome_android'],
  edge: ['edge'],
  firefox: ['firefox', 'firefox_android'],
  samsung: ['samsunginternet_android'],
};

/** MDN writes ranged versions as `≤37`, and Samsung Internet's as `22.0`. */
const normalizeVersion = (version: string): string => version.replace(/^≤|\.0$/g, '');

export const compareVersions = (a: string, b: string): number =>
  normalizeVersion(a).localeCompare(normalizeVersion(b), 'en', { numeric: true });

function getMinVersions(): Map<BrowserName, string> {
  const minVersions = new Map<BrowserName, string>();
  // Each browser's versions are listed newest first, so the oldest is set last.
  for (const entry of browserslist(undefined, { path: import.meta.dirname })) {
    const [name = '', version = ''] = entry.split(/[ -]/);
    const browsers = MDN_BROWSER_NAMES[name];
    if (!browsers) throw new Error(`MDN_BROWSER_NAMES has no entry for "${name}"`);
    for (const browser of browsers) minVersions.set(browser, normalizeVersion(version));
  }
  return minVersions;
}

export const minVersions = getMinVersions();

/** The first version with `feature` under its standard name and without a flag, if there is one. */
export function findFirstVersion(feature: Identifier, browser: BrowserName): string | undefined {
  const statements = [feature.__compat?.support[browser] ?? []]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name);
  if (statements.every(({ version_removed }) => version_removed)) return undefined;
  return statements
    .flatMap(({ version_added }) => version_added || [])
    .sort(compareVersions)
    .at(0);
}

export function listBrowsersWithout(feature: Identifier): string[] {
  return [...minVersions].flatMap(([browser, minVersion]) => {
    const firstVersion = findFirstVersion(feature, browser);
    const isSupported = firstVersion && compareVersions(firstVersion, minVersion) <= 0;
    return isSupported ? [] : `${browser} ${minVersion}`;
  });
}

function* walkFeatures(parent: Identifier, path: string[]): Generator<[string, Identifier]> {
  for (const [key, feature] of Object.entries(parent) as [string, Identifier][]) {
    const name = key.replace(/^(\w+)_event$/, 'on$1');
    // Other keys with an underscore describe behaviour; a key equal to its parent is a constructor.
    if (!/^[a-z\d]+(_static)?$/i.test(name) || name === path.at(-1)) continue;
    yield [[...path, name].join('.'), feature];
    const isNamespace = path.length === 0 || (path.length === 1 && /^[A-Z]/.test(name));
    if (isNamespace) yield* walkFeatures(feature, [...path, name]);
  }
}

/**
 * Maps each global (`Temporal`) and member (`Map.groupBy`, `Intl.Locale.getWeekInfo`) that a
 * supported browser lacks to the browsers that lack it. A Web API's static member ends in `_static`.
 */
export function getUnsupportedBuiltIns(): Map<string, string[]> {
  const features = [compatData.javascript.builtins ?? {}, compatData.api].flatMap((root) => [
    ...walkFeatures(root, []),
  ]);
  return new Map(
    features
      .map(([name, feature]): [string, string[]] => [name, listBrowsersWithout(feature)])
      .filter(([, browsers]) => browsers.length > 0),
  );
}
