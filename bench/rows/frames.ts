import { scenarios, scenariosText } from '@deadhead/content/scenarios';
import { assertDefined } from '@deadhead/sim';
import { links } from '../../apps/client/src/game/links.ts';
import type { Bench } from '../support/bench.ts';
import { createCheckedFigure, type Figure } from '../support/figures.ts';
import { openSaveInTab, CPU_SLOWDOWN, type Tab } from '../support/mobile-context.ts';
import { runWithProfiler } from '../support/profile.ts';

const FRAME_MS = 1000 / 60;
const FRAME_COUNT = 180;
/** 1,800 px/s, a fast swipe. */
const SCROLL_PX_PER_FRAME = 30;

type Motion = 'watch' | 'scroll' | 'scrub' | 'pinch' | 'pan' | 'run';

const { controls, next: nextLabel } = scenariosText.play;
const CONTROLS_SELECTOR = `[aria-label="${controls}"]`;

/** Runs in the page. Applies `motion` once per frame, and returns each frame's timestamp. */
async function runMotion([motion, frames, stepPx, controlsSelector, runLabel]: readonly [
  Motion,
  number,
  number,
  string,
  string,
]) {
  const slider = document.querySelector<HTMLInputElement>('input[type=range]');
  const scroller = [...document.querySelectorAll('body *')].find(
    (each) => each.scrollHeight > each.clientHeight && getComputedStyle(each).overflowY === 'auto',
  );
  const map = document.querySelector('[role=group]:has(> svg + div)');
  const bounds = map?.getBoundingClientRect();
  /** `offsetsPx` has each finger's horizontal distance from the map's centre. */
  function dispatchTouch(type: string, offsetsPx: number[]): void {
    if (!map || !bounds) throw new Error('The page has no map');
    const changedTouches = offsetsPx.map(
      (offsetPx, identifier) =>
        new Touch({
          identifier,
          target: map,
          clientX: bounds.x + bounds.width / 2 + offsetPx,
          clientY: bounds.y + bounds.height / 2,
        }),
    );
    // The map's touch gate follows pointer events.
    const pointerType =
      { touchstart: 'pointerdown', touchmove: 'pointermove' }[type] ?? 'pointerup';
    for (const { identifier, clientX, clientY } of changedTouches)
      map.dispatchEvent(
        new PointerEvent(pointerType, { isPrimary: identifier === 0, clientX, clientY }),
      );
    const touches = type === 'touchend' ? [] : changedTouches;
    map.dispatchEvent(
      new TouchEvent(type, { touches, changedTouches, bubbles: true, cancelable: true }),
    );
  }
  /** A pinch goes between scales 1 and 3 and ends at 3, so that the pan after it has room. */
  function getFingerOffsets(frame: number): number[] {
    const wave = 1 - Math.cos((3 * Math.PI * frame) / frames);
    return motion === 'pinch' ? [-40 * (1 + wave), 40 * (1 + wave)] : [80 * wave - 80];
  }
  const isGesture = motion === 'pinch' || motion === 'pan';
  if (isGesture) dispatchTouch('touchstart', getFingerOffsets(0));
  const times: number[] = [];
  while (times.length <= frames) {
    times.push(await new Promise<number>(requestAnimationFrame));
    if (motion === 'scroll') {
      if (!scroller) throw new Error('The page has nothing to scroll');
      // Reverses direction at each end, so that a short page keeps scrolling.
      const maxScrollPx = scroller.scrollHeight - scroller.clientHeight;
      const offsetPx = (times.length * stepPx) % (2 * maxScrollPx);
      scroller.scrollTo({
        top: Math.min(offsetPx, 2 * maxScrollPx - offsetPx),
        behavior: 'instant',
      });
    }
    if (isGesture) dispatchTouch('touchmove', getFingerOffsets(times.length));
    if (motion === 'run')
      [...document.querySelectorAll<HTMLElement>(`${controlsSelector}:not([data-running]) button`)]
        .find((button) => (button.ariaLabel ?? button.textContent) === runLabel)
        ?.click();
    if (motion === 'scrub') {
      if (!slider) throw new Error('The page has no slider');
      slider.valueAsNumber = (Number(slider.max) * times.length) / frames;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
  }
  if (isGesture) dispatchTouch('touchend', getFingerOffsets(frames));
  return times;
}

async function countDroppedFrames({ page, throttle }: Tab, motion: Motion): Promise<number> {
  await page.waitForTimeout(1000);
  await throttle(CPU_SLOWDOWN);
  const times = await page.evaluate(runMotion, [
    motion,
    FRAME_COUNT,
    SCROLL_PX_PER_FRAME,
    CONTROLS_SELECTOR,
    nextLabel,
  ] as const);
  await throttle(1);
  const gapsMs = times.slice(1).map((atMs, index) => atMs - (times[index] ?? atMs));
  return gapsMs.reduce((sum, gapMs) => sum + Math.max(0, Math.round(gapMs / FRAME_MS) - 1), 0);
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  await using tab = await openSaveInTab(bench, bench.getSave());
  const scenarioHash = links.playScenario(assertDefined(scenarios.at(-1), 'scenario').id);
  const dropped: [what: string, frames: number][] = [];
  for (const [what, hash, selector, motion] of [
    ['orrery on the Bridge', '/', 'main', 'watch'],
    ['orrery under a pinch', '/', 'main', 'pinch'],
    ['orrery under a pan', '/', 'main', 'pan'],
    ['Bridge scrolling', '/', 'main', 'scroll'],
    ['orrery under the time slider', '/contracts/windows', 'input[type=range]', 'scrub'],
    ['Logbook scrolling', '/logbook', '[role=listitem]', 'scroll'],
    ['orrery in a running scenario', scenarioHash, CONTROLS_SELECTOR, 'run'],
  ] as const) {
    await tab.page.evaluate((next) => (location.hash = next), hash);
    await tab.page.locator(selector).first().waitFor();
    const countFrames = (): Promise<number> => countDroppedFrames(tab, motion);
    dropped.push([what, await runWithProfiler(bench, `frames ${what}`, countFrames, tab.cdp)]);
  }

  // Baseline: frames dropped while scrolling plain text.
  await tab.page.goto('about:blank');
  await tab.page.setContent(
    `<meta name="viewport" content="width=device-width">
    <div style="height: 800px; overflow: auto">${'<p>A line of text</p>'.repeat(500)}</div>`,
  );
  const baseline = await countDroppedFrames(tab, 'scroll');
  return dropped.map(([name, measured]) => {
    const reading = { what: `${name} / plain text`, unit: 'dropped', measured, baseline };
    return createCheckedFigure(reading, '≤ baseline', measured <= baseline);
  });
}
