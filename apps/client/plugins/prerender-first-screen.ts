import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, type Plugin, type Rolldown } from 'vite';

const EARLY_SCRIPT_PATH = join(import.meta.dirname, '../src/app/first-run/early-script.ts');
const STYLE_SHEET_PATTERN = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

/** Renders in a child process, because the component's modules need a global `document`. */
async function renderMarkup(): Promise<string> {
  const script = join(import.meta.dirname, 'print-first-screen.ts');
  const { stdout } = await promisify(execFile)(process.execPath, [script]);
  if (stdout.includes(' style="'))
    throw new Error('The first screen has a style attribute, which the CSP blocks. Use a class.');
  return stdout;
}

async function bundleEarlyScript(target: string | string[] | false): Promise<string> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      target,
      write: false,
      rolldownOptions: { input: EARLY_SCRIPT_PATH, output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code.trim();
}

/**
 * Puts the first screen's markup, CSS and script in index.html, so that it paints after one round
 * trip. The style sheet is also linked, after them: under a Content-Security-Policy that blocks the
 * inline elements, React renders the screen instead.
 */
export function prerenderFirstScreen(): Plugin {
  let parts: Promise<[markup: string, script: string]>;
  return {
    name: 'prerender-first-screen',
    apply: 'build',
    buildStart() {
      parts = Promise.all([
        renderMarkup(),
        bundleEarlyScript(this.environment.config.build.target),
      ]);
      // `transformIndexHtml` reports the error.
      parts.catch(() => undefined);
    },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle }) {
        const [markup, script] = await parts;
        const [link = '', fileName = ''] = STYLE_SHEET_PATTERN.exec(html) ?? [];
        const styleSheet = bundle?.[fileName];
        if (styleSheet?.type !== 'asset') throw new Error('index.html links no style sheet');
        // Font URLs are relative to the style sheet, so only it declares the fonts.
        const css = String(styleSheet.source).replace(/@font-face\s*\{[^}]*\}/g, '');
        return html
          .replace(link, () => `<style>${css.trim()}</style>`)
          .replace(
            '<!-- first-screen -->',
            () => `<template>${markup}</template><script>${script}</script>`,
          )
          .replace('<!-- style-sheet -->', () => link);
      },
    },
  };
}
