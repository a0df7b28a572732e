// Prints the first screen's HTML, for prerender-first-screen.ts.
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { createElement, type FunctionComponent } from 'react';
import { renderToString } from 'react-dom/server';
import { createServer } from 'vite';
import { cssOptions } from './css-options.ts';

const { window } = new JSDOM('', { url: 'http://localhost/' });
const { document, location, history, localStorage, MutationObserver } = window;
const addEventListener = window.addEventListener.bind(window);
Object.assign(globalThis, {
  window,
  document,
  location,
  history,
  localStorage,
  MutationObserver,
  addEventListener,
});

// `runnerImport` cannot load CSS modules. In middleware mode the server opens no port.
const server = await createServer({
  configFile: false,
  root: join(import.meta.dirname, '..'),
  css: cssOptions,
  logLevel: 'silent',
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { FirstRun } = (await server.ssrLoadModule('/src/app/first-run/FirstRun.tsx')) as {
  FirstRun: FunctionComponent<{ initialName: string }>;
};
await server.close();
process.stdout.write(renderToString(createElement(FirstRun, { initialName: '' })));
