import { getLaunchButton } from './support/screens.ts';
import { playSave, readGame, waitUntil } from './support/clock.ts';
import { executeOrThrow, expectPlaying, makeSave } from './support/game.ts';
import { expect, test } from './support/test.ts';

/** A company with its first ship, a loan, and an HQ on the Moon. */
const createLoanSave = () =>
  makeSave((game) => {
    game.state.counters.deliveries = game.state.nextTripId = 2;
    game.state.ports.moon.discovered = true;
    executeOrThrow(game, { type: 'takeLoan' });
    executeOrThrow(game, { type: 'claimGoal', goalId: 'first-ship' });
    executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
  });

async function launchBestLoad(page) {
  await page.goto('./#/contracts?ship=1');
  await page.getByRole('button', { name: /Pack it for me/ }).click();
  const quoted = page.getByText(/on\slanding/);
  await expect(quoted).toBeInViewport({ ratio: 1 });
  const net = Number((await quoted.innerText()).replace(/\D/g, ''));
  await getLaunchButton(page).click();
  await expect(page).toHaveURL(/#\/$/);
  return { net, state: (await readGame(page)).state };
}

for (const viewport of [
  { width: 375, height: 667 },
  { width: 320, height: 568 },
]) {
  test(`the dock and the landing show the change in balance at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await playSave(page, createLoanSave());
    const { net, state } = await launchBestLoad(page);
    // Steps shorter than an absence keep the landing live.
    for (let atMs = state.nowMs; (await readGame(page)).state.ships[0].trip; atMs += 4_000)
      await waitUntil(page, atMs);
    await expect(page.getByText(`+${net.toLocaleString('en-US')} to your balance`)).toBeInViewport({
      ratio: 1,
    });
    expect((await readGame(page)).state.credits - state.credits).toBe(net);
  });
}

test('a call does not move the board, and a kept load survives a reload', async ({ page }) => {
  await playSave(page, createLoanSave());
  const { state } = await launchBestLoad(page);
  await page.goto('./#/contracts?ship=1');
  await page.getByRole('button', { name: /Pack it for me/ }).click();
  const loaded = page.getByRole('checkbox', { checked: true });
  // `count` does not wait, so it is read only after the packed load has rendered.
  await expect(loaded.first()).toBeVisible();
  const [box, count] = await Promise.all([loaded.first().boundingBox(), loaded.count()]);

  await waitUntil(page, state.ships[0].trip.event.atMs);
  await expect(page.getByRole('complementary', { name: 'Radio call for you' })).toBeVisible();
  expect(await loaded.first().boundingBox()).toEqual(box);

  await page.getByRole('link', { name: 'Keep this load for her' }).click();
  await expect(page).toHaveURL(/#\/$/);
  await page.reload();
  await expectPlaying(page);
  await page.goto('./#/contracts?ship=1');
  await expect(loaded).toHaveCount(count);
});
