import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** CHROMIUM_PATH, else a Chromium on PATH, else undefined so that Playwright uses its own. */
export function findChromiumPath(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const directories = (process.env.PATH ?? '').split(delimiter);
  return EXECUTABLE_NAMES.flatMap((name) =>
    directories.map((directory) => join(directory, name)),
  ).find(existsSync);
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromiumPath() });
}
