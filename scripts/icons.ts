// Renders the app's PNG icons from apps/client/public/icon.svg: node scripts/icons.ts
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from './chromium.ts';

const PUBLIC_DIRECTORY = join(import.meta.dirname, '../apps/client/public');

// Android and iOS apply their own mask, so their icons have square corners. Android's safe zone is
// a centred circle of 80% width, so the mark is scaled to fit it.
const SQUARE = '#tile { rx: 0 }';
const SAFE_ZONE = '#mark { transform-origin: center; scale: 0.78 }';

const ICONS = [
  { name: 'icon-192.png', sizePx: 192, css: '' },
  { name: 'icon-512.png', sizePx: 512, css: '' },
  { name: 'icon-maskable-512.png', sizePx: 512, css: SQUARE + SAFE_ZONE },
  { name: 'apple-touch-icon.png', sizePx: 180, css: SQUARE },
];

const svg = await readFile(join(PUBLIC_DIRECTORY, 'icon.svg'), 'utf8');
await using browser = await launchChromium();
const page = await browser.newPage();
for (const { name, sizePx, css } of ICONS) {
  await page.setViewportSize({ width: sizePx, height: sizePx });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${css}</style>${svg}`);
  await page.screenshot({ path: join(PUBLIC_DIRECTORY, name), omitBackground: true });
}
