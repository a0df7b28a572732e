import { setTimeout } from 'node:timers/promises';
import { assertDefined } from '@deadhead/sim';
import type { Bench } from './bench.ts';
import { CPU_SLOWDOWN, type Tab } from './mobile-context.ts';
import { runWithProfiler } from './profile.ts';
import type { Tap } from './tour.ts';

/** Long enough that consecutive taps are not deduplicated as a double tap. */
const PAUSE_MS = 400;
const LAYOUT_PAUSE_MS = 100;
const TOUCH_DURATION_MS = 60;

declare const latencyMs: number | undefined;

/**
 * Runs in the page. Sets `latencyMs` to the time from the next input until its result is painted.
 */
function measureNextInput({
  resultSelector = 'body',
  navigates,
}: Pick<Tap, 'resultSelector' | 'navigates'>): void {
  const { hash } = location;
  const controller = new AbortController();
  Object.assign(window, { latencyMs: undefined });
  function handleInput({ timeStamp }: Event): void {
    controller.abort();
    let hasChanged = false;
    const observer = new MutationObserver(() => (hasChanged = true));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    void probe
      .waitForPaint(
        () =>
          hasChanged &&
          !(navigates && location.hash === hash) &&
          document.querySelector(resultSelector) !== null,
      )
      .then((atMs) => {
        observer.disconnect();
        Object.assign(window, { latencyMs: atMs - timeStamp });
      });
  }
  for (const type of ['pointerup', 'input'])
    addEventListener(type, handleInput, { capture: true, signal: controller.signal });
}

/**
 * Playwright's `tap` sends touchStart and touchEnd together, which would include touchStart's work
 * in the latency.
 */
async function dispatchTouch({ cdp }: Tab, x: number, y: number): Promise<void> {
  const touchStart = cdp.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x, y }],
  });
  await setTimeout(TOUCH_DURATION_MS);
  await Promise.all([
    touchStart,
    cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

/** Locates the target before enabling CPU throttling, because locating runs scripts in the page. */
export async function measureTap(bench: Bench, tab: Tab, tap: Tap, round: string): Promise<number> {
  const { page, cdp, throttle } = tab;
  await page.waitForTimeout(PAUSE_MS);
  const { target } = tap;
  await target.scrollIntoViewIfNeeded();
  // Rows with `content-visibility` change height once they are in view, which moves the target.
  await page.waitForTimeout(LAYOUT_PAUSE_MS);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = assertDefined(await target.boundingBox(), 'place to tap');
  const isSelect = await target.evaluate((element) => element instanceof HTMLSelectElement);
  if (isSelect) await target.focus();
  await page.evaluate(measureNextInput, {
    resultSelector: tap.resultSelector,
    navigates: tap.navigates,
  });
  await throttle(CPU_SLOWDOWN);
  const performInput = async (): Promise<number> => {
    if (isSelect) await page.keyboard.press('ArrowDown');
    else await dispatchTouch(tab, x + width / 2, y + height / 2);
    const latency = await page.waitForFunction(() => latencyMs, null, { polling: 100 });
    return Number(await latency.jsonValue());
  };
  return runWithProfiler(bench, `tap ${tap.name} ${round}`, performInput, cdp).finally(() =>
    throttle(1),
  );
}
