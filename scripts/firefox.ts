import { execFileSync } from 'node:child_process';
import { launch, type Browser } from 'puppeteer-core';

/** Playwright cannot drive a stock Firefox. FIREFOX_PATH overrides the `firefox-esr` on PATH. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath:
      process.env.FIREFOX_PATH ??
      execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
}
