import { links } from '../apps/client/src/game/links.ts';
import type { Game } from '../packages/sim/src/index.ts';
import { isHop } from '../packages/sim/src/queries/index.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { goTo } from './support/account.ts';
import { playSave } from './support/clock.ts';
import { executeOrThrow, grantCredits, rules } from './support/game.ts';
import { contractsText, getButton, getDialog, linesText, orreryText } from './support/locators.ts';
import { getStageSave, playFromSave, runUntil } from './support/saves.ts';
import { expect, test } from './support/test.ts';

type Point = { x: number; y: number };
const MOVE_STEPS = 6;

const hasLongFlight = ({ state }: Game) =>
  state.ships.some(({ trip }) => trip && !isHop(rules, trip.distanceKm));

test('the orrery zooms by pinch and pans by drag, and leaves scrolling to the page', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await playSave(
    page,
    playFromSave(getStageSave('day3'), (game) => runUntil(game, hasLongFlight)),
  );
  const map = page.getByRole('group', { name: orreryText.label });
  const earth = map.getByRole('button', { name: /^Earth/ });
  await expect(earth).toBeVisible();
  await expect(map.getByRole('link', { name: /flying/ }).first()).toBeAttached();
  const cdp = await page.context().newCDPSession(page);

  /** Moves one finger along each of `paths` at the same time, through the browser's input pipeline. */
  async function dragFingers(...paths: [from: Point, to: Point][]) {
    for (let step = 0; step <= MOVE_STEPS; step++)
      await cdp.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: paths.map(([from, to], id) => ({
          id,
          x: from.x + ((to.x - from.x) * step) / MOVE_STEPS,
          y: from.y + ((to.y - from.y) * step) / MOVE_STEPS,
        })),
      });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function getCenter(locator: typeof map) {
    const { x, y, width, height } = (await locator.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }
  const shiftPoint = ({ x, y }: Point, byX: number, byY = 0) => ({ x: x + byX, y: y + byY });
  const getScrollTop = () => page.locator('[data-scroller]').evaluate(({ scrollTop }) => scrollTop);
  const center = await getCenter(map);
  const earthAtStart = await getCenter(earth);

  await test.step('a pinch doubles the map about the fingers, and not the page', async () => {
    await dragFingers(
      [shiftPoint(earthAtStart, -15), shiftPoint(earthAtStart, -30)],
      [shiftPoint(earthAtStart, 15), shiftPoint(earthAtStart, 30)],
    );
    await expect(getButton(page, orreryText.zoom.reset)).toBeVisible();
    await expect(async () => {
      const skyWidth = (await map.locator('div > svg').first().boundingBox())!.width;
      expect(skyWidth / (await map.boundingBox())!.width).toBeCloseTo(2, 1);
      expect(Math.abs((await getCenter(earth)).x - earthAtStart.x)).toBeLessThan(2);
    }).toPass();
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });

  await test.step('a drag that starts on a port pans the map, and opens nothing', async () => {
    const target = shiftPoint(earthAtStart, earthAtStart.x < center.x ? -36 : 36, 10);
    await dragFingers([earthAtStart, target]);
    await expect.poll(async () => Math.abs((await getCenter(earth)).x - target.x)).toBeLessThan(2);
    expect(await getScrollTop()).toBe(0);
    await expect(page).not.toHaveURL(/moons/);
  });

  await test.step('a vertical drag pans the zoomed map, and not the page', async () => {
    const start = await getCenter(earth);
    const target = shiftPoint(start, 0, earthAtStart.y < center.y ? -30 : 30);
    await dragFingers([start, target]);
    await expect.poll(async () => Math.abs((await getCenter(earth)).y - target.y)).toBeLessThan(2);
    expect(await getScrollTop()).toBe(0);
  });

  await test.step('a tap on the zoomed map opens the close-up', async () => {
    await earth.tap();
    await expect(map.getByRole('link', { name: /^Moon/ })).toBeVisible();
    await getButton(page, orreryText.zoom.system).tap();
    await expect(earth).toBeVisible();
  });

  await test.step('on the whole map, a vertical drag scrolls the page', async () => {
    await dragFingers([shiftPoint(center, 0, 60), shiftPoint(center, 0, -60)]);
    await expect.poll(getScrollTop).toBeGreaterThan(50);
  });
});

test('with every port open, each has a full target in the editor and in the picker', async ({
  page,
}) => {
  const { ports } = rules.content;
  const save = playFromSave(getStageSave('day3'), (game) => {
    grantCredits(game, 1e11);
    for (const port of Object.values(game.state.ports)) port.discovered = true;
    for (const { id: portId } of ports)
      if (game.state.ports[portId]!.bays === 0) executeOrThrow(game, { type: 'leaseBay', portId });
  });
  await page.setViewportSize({ width: 375, height: 667 });
  await playSave(page, save);

  await goTo(page, links.newLine());
  const targets = page.getByRole('group', { name: linesText.map.label }).getByRole('button');
  await expect(targets).toHaveCount(ports.length);
  const listMissedLabels = () =>
    targets.evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          // Eight points on a circle just inside a 44 px target.
          return [0, 1, 2, 3, 4, 5, 6, 7].some((index) => {
            const angle = (index * Math.PI) / 4;
            const hit = document.elementFromPoint(
              x + width / 2 + 20 * Math.cos(angle),
              y + height / 2 + 20 * Math.sin(angle),
            );
            return !button.contains(hit);
          });
        })
        .map(({ ariaLabel }) => ariaLabel),
    );
  await expect.poll(listMissedLabels).toEqual([]);
  await checkAccessibility(page, 'the editor with every port');

  await goTo(page, `${links.board('earth')}&pick=board`);
  await expect(
    getDialog(page, contractsText.boards).getByRole('button', { name: /^Titan/ }),
  ).toBeVisible();
  await checkAccessibility(page, 'the port picker');
});
