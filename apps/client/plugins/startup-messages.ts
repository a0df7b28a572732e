import { bootText } from '@deadhead/content';
import type { BrowserName } from '@mdn/browser-compat-data';
import type { Plugin } from 'vite';
import { minVersions } from '../../../scripts/browser-support.ts';

const BROWSER_LABELS: [BrowserName, string][] = [
  ['safari_ios', 'iOS'],
  ['safari', 'Safari'],
  ['chrome', 'Chrome'],
  ['edge', 'Edge'],
  ['firefox', 'Firefox'],
  ['samsunginternet_android', 'Samsung Internet'],
];

/** Puts static messages in index.html, for when the app cannot render. main.tsx removes them. */
export function addStartupMessages(): Plugin {
  const { notLoaded, unsupported, noScript, tryAgain } = bootText;
  const browsers = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    BROWSER_LABELS.map(([browser, label]) => `${label}&nbsp;${minVersions.get(browser)}`),
  );
  const markup = `
    <noscript><p class="startup">${noScript}</p></noscript>
    <div class="startup startup-failed" role="alert">
      <h1>${notLoaded.title}</h1>
      <p>${notLoaded.body}</p>
      <a href="">${tryAgain}</a>
    </div>
    <div class="startup startup-unsupported" role="alert" hidden>
      <h1>${unsupported.title}</h1>
      <p>${unsupported.body.replace('{browsers}', browsers)}</p>
    </div>`;
  return {
    name: 'startup-messages',
    transformIndexHtml: (html) => html.replace('<!-- startup-messages -->', markup),
  };
}
