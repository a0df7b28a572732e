import * as queries from '../packages/sim/src/queries/index.ts';
import { playSave, readGame } from './support/clock.ts';
import { chartersText as text, getButton, getLink, toPattern } from './support/locators.ts';
import { getStageSave, toGame } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

test('a company with a new Office accepts a charter and starts its shuttle', async ({ page }) => {
  const save = getStageSave('office');
  const { charter } = queries.listCharterListings(toGame(save))[0]!;
  await playSave(page, save);
  await ui.openTab(page, 'contracts');
  await getLink(page, /^Charters/).tap();
  await getButton(page, /→/).first().tap();
  await getButton(page, text.offer.accept).tap();
  await expect(page.getByText(toPattern(text.shuttle.gain))).toBeVisible();
  await getButton(page, /^Start a shuttle/).tap();
  await ui.waitForSheetsClosed(page);

  const game = await readGame(page);
  expect(queries.listCharterProgress(game)).toMatchObject([
    { charter: { id: charter.id }, outlook: 'on-course' },
  ]);
});
