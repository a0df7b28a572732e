import type { Page } from '@playwright/test';
import { advance } from '../packages/sim/src/index.ts';
import {
  getAwayReport,
  getButton,
  editSave,
  expectReplayOf,
  expectStoredName,
  setHidden,
  createWorkingSave,
} from './support/device.ts';
import {
  returnAfter,
  getDeviceTime,
  grantCredits,
  HOUR_MS,
  importSave,
  executeOrThrow,
  MINUTE_MS,
  advanceTime,
  setTime,
  startCompany,
  readStoredState,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

const DAY_MS = 24 * HOUR_MS;
const save = createWorkingSave();
const startMs = save.state.nowMs;

test('a page frozen for 8 hours with no event ends as a cold start does', async ({ page }) => {
  await importSave(page, save);
  await advanceTime(page, 8 * HOUR_MS);
  await expect(getAwayReport(page)).toBeVisible();
  const state = await expectReplayOf(page, save, startMs + 8 * HOUR_MS);
  expect(state.credits).toBeGreaterThan(save.state.credits);
});

test('background timers and then a resume pay each delivery once', async ({ page }) => {
  await importSave(page, save);
  await setHidden(page, true);
  for (let hours = 1; hours <= 3; hours++) {
    await advanceTime(page, HOUR_MS + MINUTE_MS);
    await expectReplayOf(page, save, startMs + hours * HOUR_MS);
  }
  await expect(getAwayReport(page)).toBeHidden();
  await setHidden(page, false);
  await expect(getAwayReport(page)).toBeVisible();
  await expectReplayOf(page, save, startMs + 3 * HOUR_MS);
});

test.describe('a week of the largest fleet', () => {
  let largest: typeof save;
  let endMs: number;

  test.beforeEach(async ({ page }) => {
    // The week fills the logbook again.
    largest ??= { ...createWorkingSave('max'), logbook: [] };
    endMs = largest.state.nowMs + 7 * DAY_MS;
    await importSave(page, largest);
    await page.evaluate(() => (location.hash = '#/settings?rename=1'));
    await page.getByRole('dialog').getByRole('textbox').fill('Late Lines');
  });

  /** The engine yields through message channels; holding those back stops it between slices. */
  async function stopInMidCatchUp(page: Page) {
    const held = await page.evaluateHandle(() => {
      const { postMessage } = MessagePort.prototype;
      const waiting: (() => void)[] = [];
      MessagePort.prototype.postMessage = function (message) {
        // React made its channel when the page loaded, and Playwright's clock makes its own.
        if (fresh.has(this)) waiting.push(() => postMessage.call(this, message));
        else postMessage.call(this, message);
      };
      const fresh = new WeakSet<MessagePort>();
      window.MessageChannel = class extends MessageChannel {
        constructor() {
          super();
          if (new Error().stack?.includes('/assets/')) fresh.add(this.port2);
        }
      };
      // Playwright's clock is frozen during a task, so a slice would never end.
      const { now } = performance;
      let spentMs = 0;
      performance.now = () => now.call(performance) + spentMs++;
      return () => {
        performance.now = now;
        MessagePort.prototype.postMessage = postMessage;
        waiting.forEach((send) => send());
      };
    });
    await advanceTime(page, 7 * DAY_MS);
    await expect(page.getByText('Catching up on your fleet…')).toBeVisible();
    return () => held.evaluate((release) => release());
  }

  test('a tap during catch-up applies from now', async ({ page }) => {
    const release = await stopInMidCatchUp(page);
    await page.keyboard.press('Enter');
    await release();
    await expectStoredName(page, 'Late Lines');
    const state = await readStoredState(page);
    expect(state.lastDecisionMs).toBeGreaterThanOrEqual(endMs);
    await expect(page.getByText('Catching up on your fleet…')).toBeHidden();
  });

  test('terminating the page during catch-up or on the report changes nothing', async ({
    page,
  }) => {
    await stopInMidCatchUp(page);
    await checkAccessibility(page, 'catching up');
    const second = await returnAfter(page, 0);
    await expect(getAwayReport(second)).toBeVisible();
    const third = await returnAfter(second, 0);
    await expect(getAwayReport(third)).toBeVisible();
    await expectReplayOf(third, largest, endMs);
  });
});

test('a clock that runs ahead and is corrected neither rewinds nor freezes play', async ({
  page,
  context,
}) => {
  await importSave(page, save);
  await advanceTime(page, 5 * HOUR_MS);
  await expectReplayOf(page, save, startMs + 5 * HOUR_MS);

  await setTime(context, (await getDeviceTime(page)) - 5 * HOUR_MS);
  await advanceTime(page, MINUTE_MS / 2);
  const state = await expectReplayOf(page, save, startMs + 5 * HOUR_MS + MINUTE_MS / 2);
  expect(state.clockOffsetMs / HOUR_MS).toBeCloseTo(5, 1);

  const setBackAgain = await returnAfter(page, -DAY_MS);
  await advanceTime(setBackAgain, 2 * HOUR_MS);
  await expectReplayOf(setBackAgain, save, startMs + 7 * HOUR_MS);
});

for (const timezoneId of ['America/New_York', 'Asia/Kathmandu']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('the time zone and daylight saving do not affect the save', async ({ page }) => {
      const beforeDstSave = editSave(save, (game) => {
        advance(game, Date.parse('2027-03-14T03:00:00Z'));
        executeOrThrow(game, { type: 'backToWork' });
      });
      await importSave(page, beforeDstSave);
      const later = await returnAfter(page, 8 * HOUR_MS);
      const state = await expectReplayOf(
        later,
        beforeDstSave,
        beforeDstSave.state.nowMs + 8 * HOUR_MS,
      );
      expect(state.clockOffsetMs).toBe(0);
    });
  });
}

/** iOS reports each tap of a double tap as a first click. */
function tapTwice(page: Page, name: RegExp) {
  return getButton(page, name).evaluate(async (element: HTMLElement) => {
    const firstMs = performance.now();
    element.click();
    element.click();
    await new Promise((resolve) => setTimeout(resolve, 60));
    // On a busy machine, this would no longer be part of the same gesture.
    if (performance.now() - firstMs < 200) element.click();
  });
}

test('Launch tapped twice happens once', async ({ page }) => {
  await startCompany(page);
  await page.goto('./#/contracts');
  await page.getByRole('checkbox').first().check();
  await tapTwice(page, /^Launch/);
  await expect.poll(async () => (await readStoredState(page)).nextTripId).toBe(1);
  expect((await readStoredState(await returnAfter(page, 0))).decisions).toBe(1);
});

test('a purchase tapped twice happens once', async ({ page }) => {
  const fundedSave = editSave(save, (game) => grantCredits(game, 1e9));
  await importSave(page, fundedSave);
  await page.goto('./#/hqs/earth');
  await tapTwice(page, /^Lease a bay/);
  await expect(page.getByText('You have a new bay')).toBeVisible();
  const state = await readStoredState(await returnAfter(page, 0));
  expect(state.decisions).toBe(fundedSave.state.decisions + 1);
});
