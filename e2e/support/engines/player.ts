// Auto-waiting steps on top of a Driver.
import { expect } from '@playwright/test';
import type { Driver } from './drivers.ts';

const STEP_TIMEOUT_MS = 30_000;

/** Runs in the page. The centre of a matching element that is at rest and is not covered. */
async function findClickPoint(selector: string, pattern: string) {
  const getLabel = (element: Element) => element.getAttribute('aria-label') ?? element.textContent;
  for (const element of document.querySelectorAll(selector)) {
    if (!new RegExp(pattern).test(getLabel(element))) continue;
    element.scrollIntoView({ block: 'nearest' });
    const before = element.getBoundingClientRect();
    // This also times out if the engine has stopped rendering.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
    if (y === before.y && element.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

export function createPlayer(driver: Driver) {
  const evaluate = <Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    ...args: Args
  ) => driver.evaluate(`(${run})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>;

  async function waitFor<Result>(message: string, read: () => Promise<Result>) {
    let result: Result | undefined;
    await expect
      .poll(async () => (result = await read()), {
        message,
        timeout: STEP_TIMEOUT_MS,
        intervals: [100],
      })
      .toBeTruthy();
    return result!;
  }

  const findElement = (selector: string, { source }: RegExp) =>
    evaluate(findClickPoint, selector, source);
  const waitForElement = (selector: string, name: RegExp) =>
    waitFor(`${selector} ${name}`, () => findElement(selector, name));

  return {
    evaluate,
    waitFor,
    findElement,
    waitForElement,
    async click(name: RegExp) {
      const selector = ':is(a, button):not([aria-disabled])';
      await driver.clickAt(...(await waitForElement(selector, name)));
    },
    advanceClock: (ms: number) =>
      evaluate((ms) => {
        sessionStorage.clockOffsetMs = Number(sessionStorage.clockOffsetMs ?? 0) + ms;
      }, ms),
  };
}

export type Player = ReturnType<typeof createPlayer>;
