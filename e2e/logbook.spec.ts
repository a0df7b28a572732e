import type { Page } from '@playwright/test';
import { playSave, waitUntil } from './support/clock.ts';
import { createWorkingSave } from './support/device.ts';
import { MINUTE_MS } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** The row under the centre of the viewport. */
function readCentreRow(page: Page) {
  return page.evaluate(() => {
    const row = document
      .elementFromPoint(innerWidth / 2, innerHeight / 2)
      ?.closest('[role=listitem]');
    return row && { text: row.textContent, position: Number(row.getAttribute('aria-posinset')) };
  });
}

test('a long logbook scrolls to its end, and new entries do not move the visible rows', async ({
  page,
}) => {
  const save = createWorkingSave('day3');
  await playSave(page, save);
  await page.goto('./#/logbook');
  const rows = page.getByRole('listitem');
  const scroller = page.locator('[data-scroller]');
  await expect(rows.first()).toBeVisible();

  await scroller.evaluate((element) => element.scrollTo(0, 5000));
  await expect.poll(async () => (await readCentreRow(page))?.position).toBeGreaterThan(30);
  expect(await rows.count()).toBeLessThan(30);
  const before = (await readCentreRow(page))!;
  let atMs = save.state.nowMs;
  await expect(async () => {
    await waitUntil(page, (atMs += 2 * MINUTE_MS));
    expect((await readCentreRow(page))!.position).toBeGreaterThan(before.position);
  }).toPass();
  expect((await readCentreRow(page))!.text).toBe(before.text);

  await expect(async () => {
    await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    const rowCount = await rows.last().getAttribute('aria-setsize');
    expect(await rows.last().getAttribute('aria-posinset')).toBe(rowCount);
    await expect(rows.last()).toBeInViewport({ timeout: 500 });
  }).toPass();
});
