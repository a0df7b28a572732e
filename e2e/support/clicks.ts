import type { BrowserContext } from '@playwright/test';

/**
 * Adds a second between the timestamps of consecutive clicks, because tests click quickly enough to
 * trigger the double-tap guard. Clicks that a script dispatches keep their own timestamps.
 */
export async function spaceClickTimestamps(context: BrowserContext) {
  await context.addInitScript(() => {
    let offsetMs = 0;
    const restampClick = (click: MouseEvent) => {
      if (!click.isTrusted) return;
      offsetMs += 1000;
      const timeStamp = { value: click.timeStamp + offsetMs };
      Object.defineProperties(click, { detail: { value: 1 }, timeStamp });
    };
    addEventListener('click', restampClick, true);
  });
}
