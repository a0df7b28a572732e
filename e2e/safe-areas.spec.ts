import type { Page } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import { playSave } from './support/clock.ts';
import { renameCompany } from './support/device.ts';
import { firstRunText, shellText } from './support/locators.ts';
import { createLaunchReadySave } from './support/saves.ts';
import { takeScreenshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const PORTRAIT = {
  viewport: { width: 390, height: 844 },
  insets: { top: 47, right: 0, bottom: 34, left: 0 },
};
const LANDSCAPE = {
  viewport: { width: 844, height: 390 },
  insets: { top: 0, right: 47, bottom: 21, left: 47 },
};

async function emulateDevice(page: Page, { viewport, insets }: typeof PORTRAIT) {
  await page.setViewportSize(viewport);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** Runs in the page. Lists the headings and controls that are visible within an inset. */
function listElementsInInsets({ top, right, bottom, left }: typeof PORTRAIT.insets) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const elements = [...root.querySelectorAll('h1, h2, a, button, input, [role=alert]')];
  const intrusions = elements.filter((element) => {
    const box = element.getBoundingClientRect();
    const [centreX, centreY] = [box.x + box.width / 2, box.y + box.height / 2];
    // Hit testing skips what a scrolling ancestor has clipped.
    const points = [
      [centreX, top - 1],
      [innerWidth - right + 1, centreY],
      [centreX, innerHeight - bottom + 1],
      [left - 1, centreY],
    ] as const;
    return points.some(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  });
  return intrusions.map(({ outerHTML }) => outerHTML.slice(0, 120));
}

async function showUnsavedBanner(page: Page) {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Disk full', 'QuotaExceededError');
    };
  });
  await renameCompany(page, 'Unsaved');
  await expect(page.getByText(shellText.unsaved)).toBeAttached();
  await page.evaluate(() => (location.hash = '#/'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

for (const [orientation, device] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE }))
  test(`in ${orientation}, screens, sheets and banners avoid the safe areas`, async ({ page }) => {
    async function expectInsetsClear(name: string) {
      await takeScreenshot(page, name);
      expect.soft(await page.evaluate(listElementsInInsets, device.insets), name).toEqual([]);
    }
    await emulateDevice(page, device);
    await page.goto('./');
    await page.getByText(firstRunText.promise).scrollIntoViewIfNeeded();
    await expectInsetsClear('first-run');

    const save = createLaunchReadySave('day3');
    const { id: shipId, portId } = save.state.ships[0]!;
    await playSave(page, save);
    const sheets = {
      orders: links.orders(save.state.pilots.at(-1)!.id),
      shipyard: links.shipyard(portId),
      shop: links.shop(shipId),
    };
    for (const [name, hash] of Object.entries({ contracts: links.contracts, ...sheets })) {
      await page.evaluate((hash) => (location.hash = hash), links.goals);
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.evaluate((hash) => (location.hash = hash), hash);
      await expect(page.locator('dialog:modal')).toHaveCount(name in sheets ? 1 : 0);
      await expectInsetsClear(name);
    }
    await showUnsavedBanner(page);
    await expectInsetsClear('banner');

    const banner = (await page.getByRole('alert').boundingBox())!;
    const screen = (await page.getByRole('main').boundingBox())!;
    expect(screen.y - banner.y - banner.height, 'the gap under the banner').toBeLessThan(20);
  });
