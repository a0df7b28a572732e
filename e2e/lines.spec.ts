import type { Page } from '@playwright/test';
import { links } from '../apps/client/src/game/links.ts';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { goTo } from './support/account.ts';
import { openAfter, playSave, readEntriesSince, readGame } from './support/clock.ts';
import { executeOrThrow, rules } from './support/game.ts';
import * as text from './support/locators.ts';
import { getButton, getLink, toPattern } from './support/locators.ts';
import { getStageSave, playFromSave, toGame } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';

const { linesText } = text;
/** The forecast leaves out calls and mishaps, which move the gain by up to this fraction. */
const GAIN_TOLERANCE = 0.2;
const MAX_SEARCH_DAYS = 30;
/** Events vary the whole fleet's profit, so a gain is measurable only as a large fraction of it. */
const MIN_GAIN_FRACTION = 0.4;

/** The triples of open offers with no condition that form a closed loop of long legs. */
function listLoops({ state }: sim.Game) {
  const offers = state.charterOffers.filter(
    ({ condition, opensMs, originId, destinationId }) =>
      !condition &&
      opensMs <= state.nowMs &&
      !queries.isHop(rules, rules.sky.getDistanceKm(originId, destinationId, state.nowMs)),
  );
  const listNext = (offer: sim.CharterOffer) =>
    offers.filter(({ originId }) => originId === offer.destinationId);
  return offers
    .flatMap((a) => listNext(a).flatMap((b) => listNext(b).map((c) => [a, b, c] as const)))
    .filter(([a, b, c]) => c.destinationId === a.originId && a.id < Math.min(b.id, c.id));
}

function forecastProfit(game: sim.Game, change?: sim.Command[]) {
  const steps = queries.runLineForecast(game, change);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value.profit;
}

/** The first loop whose offers can be accepted, and whose line gains `MIN_GAIN_FRACTION`. */
function findLoop(original: sim.Game) {
  return listLoops(original).find((loop) => {
    const game = sim.copyGame(original);
    if (!loop.every(({ id }) => sim.execute(game, { type: 'acceptCharter', charterId: id }).ok))
      return false;
    const edit = queries.createLineEdit(
      undefined,
      loop.map(({ originId }) => originId),
    );
    const { commands } = queries.planLineEdit(game, edit);
    return forecastProfit(game, commands) > (1 + MIN_GAIN_FRACTION) * forecastProfit(game);
  });
}

/** `day14` without the bot's charters and lines, on the first day that its offers hold a loop. */
function createUnplannedSave() {
  return playFromSave(getStageSave('day14'), (game) => {
    const { lines, charters } = game.state;
    for (const { id } of [...lines]) executeOrThrow(game, { type: 'deleteLine', lineId: id });
    for (const { id } of [...charters])
      executeOrThrow(game, { type: 'abandonCharter', charterId: id });
    // The forecast leaves out what standing answers earn.
    game.state.standingAnswers = {};
    for (let day = 0; day < MAX_SEARCH_DAYS; day++) {
      executeOrThrow(game, { type: 'backToWork' });
      if (findLoop(game)) return;
      sim.advance(game, game.state.nowMs + sim.DAY_MS);
    }
    throw new Error(`No loop of offers was found in ${MAX_SEARCH_DAYS} days.`);
  });
}

/** The profit since `start`, with trips in flight counted by their progress, as the editor does. */
function getProfitSince(start: sim.Game, end: sim.Game, entries: sim.Entry[]) {
  const accrued = queries.sumAccruedProfit(end) - queries.sumAccruedProfit(start);
  return queries.sumEntries(entries).profit + accrued;
}

async function readPromisedGain(page: Page) {
  const figures = page.getByRole('status', { name: linesText.forecast.title });
  await expect(figures).toHaveAttribute('aria-busy', 'false');
  const title = await figures.locator('[title]').getAttribute('title');
  expect(title).toMatch(/^\+/);
  return Number(title!.replace(/\D/g, ''));
}

test('three charters drawn as a loop earn the promised gain in a day', async ({ page }) => {
  const save = createUnplannedSave();
  const loop = findLoop(toGame(save))!;
  await playSave(page, save);
  await ui.dismissNews(page);
  for (const { id } of loop) {
    await goTo(page, links.charter(id));
    await ui.tapAndWait(getButton(page.getByRole('dialog'), text.chartersText.offer.accept));
  }
  const start = await readGame(page);
  expect(start.state.charters).toHaveLength(3);
  expect(start.state.lines).toEqual([]);

  await ui.closeSheet(page.getByRole('dialog'));
  await getLink(page, linesText.title).tap();
  await getLink(page, linesText.newLine).tap();
  const map = page.getByRole('group', { name: linesText.map.label });
  for (const { originId } of loop)
    await getButton(map, new RegExp(`^${rules.ports.get(originId)!.name}`)).tap();
  await expect(page.getByText(linesText.map.closed)).toBeVisible();
  const promisedGain = await readPromisedGain(page);
  await ui.takeScreenshot(page, 'editor');
  await ui.tapAndWait(getButton(page, linesText.save));

  const later = await openAfter(page, sim.DAY_MS);
  await ui.closeSheet(ui.getAwayReport(later));
  await ui.dismissNews(later);
  const end = await readGame(later);
  const baseline = sim.copyGame(start);
  sim.advance(baseline, end.state.nowMs);
  const entries = await readEntriesSince(later, start.state.nextEntrySeq);
  const gain =
    getProfitSince(start, end, entries) - getProfitSince(start, baseline, baseline.entries);
  expect(Math.abs(gain / promisedGain - 1)).toBeLessThan(GAIN_TOLERANCE);

  await ui.openTab(later, 'bridge');
  const { name } = end.state.lines[0]!;
  await expect(getLink(later, toPattern(text.orreryText.line, { line: name }))).toBeVisible();
  await ui.takeScreenshot(later, 'bridge');
});
