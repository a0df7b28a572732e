import compatData from '@mdn/browser-compat-data' with { type: 'json' };
import { expect, test } from 'vitest';
import {
  compareVersions,
  findFirstVersion,
  getUnsupportedBuiltIns,
  minVersions,
} from '../../../scripts/browser-support.ts';

const unsupportedBuiltIns = getUnsupportedBuiltIns();

test('the features that startup-check.js tests for arrived in the minimum versions', () => {
  const { api, css, javascript } = compatData;
  const features = [
    javascript.builtins.Array.toSorted,
    api.CompressionStream,
    css.types.color['color-mix'],
  ];
  for (const [browser, minVersion] of minVersions) {
    const versions = features.map((feature) => findFirstVersion(feature, browser)!);
    expect(compareVersions(versions.sort(compareVersions).at(-1)!, minVersion), browser).toBe(0);
  }
});

test.each([
  ['Uint8Array.toHex', true],
  ['Promise.withResolvers', true],
  ['Set.symmetricDifference', true],
  ['HTMLElement.showPopover', true],
  ['HTMLDialogElement.closedBy', true],
  ['Intl.Locale.getWeekInfo', true],
  ['Response.json_static', true],
  ['Response.json', false],
  ['Array.toSorted', false],
  ['CompressionStream', false],
])('%s is listed as unsupported: %s', (id, expected) => {
  expect(unsupportedBuiltIns.has(id)).toBe(expected);
});
