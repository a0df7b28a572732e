import type { Page } from '@playwright/test';
import * as sim from '../packages/sim/src/index.ts';
import * as queries from '../packages/sim/src/queries/index.ts';
import { readGame, playSave, waitUntil } from './support/clock.ts';
import { HOUR_MS, rules, readStoredSave } from './support/game.ts';
import { isAllowed, launchIdleShips } from './support/autoplay.ts';
import { createFirstCourierSave, runUntil } from './support/saves.ts';
import * as ui from './support/screens.ts';
import { expect, test } from './support/test.ts';
import * as text from './support/locators.ts';
import {
  getButton,
  getDialog,
  getLink,
  matchAny,
  getRadio,
  toPattern,
} from './support/locators.ts';

const homeId = rules.tuning.company.startPortId;
const fuelText = text.fleetText.fuel;
const mars = rules.ports.get('mars')!;
const part = text.content.refits.find(({ id }) => id === 'tanks')!;
const cargoSkillIds = text.content.classes.flatMap(({ skillId }) => skillId ?? []).slice(0, 2);

const findFreighter = ({ state }: sim.Game) => state.ships.find((s) => s.modelId === 'freighter');
const hasIndependent = ({ state }: sim.Game) => state.pilots.some((p) => p.mode === 'independent');
const createRefitCommand = (ship: sim.Ship) =>
  ({ type: 'refit', shipId: ship.id, part: part.id }) as const;

/** The next goal, apart from those for charters, which Mars does not need. See charters.spec.ts. */
function findNextFreightGoal(game: sim.Game) {
  const goals = text.content.goals
    .filter(({ chapterId }) => chapterId !== 'regulars')
    .map((goal) => queries.getGoalProgress(game, goal));
  return (
    goals.find(({ status }) => status === 'ready') ?? goals.find(({ status }) => status === 'open')!
  );
}

/** Only the chapter of the game's own next goal starts expanded. */
async function expandChapter(page: Page, { chapterId, title }: text.Goal) {
  const chapter = text.content.chapters.find(({ id }) => id === chapterId)!;
  const heading = page.getByRole('main').getByText(chapter.title, { exact: true });
  await expect(heading).toBeVisible();
  if (!(await getLink(page, toPattern(title)).isVisible())) await heading.tap();
}

/** The command that advances a goal, and the UI steps that run it from the goal's link. */
type GoalStep = [sim.Command, () => Promise<unknown>];

function findGoalStep(page: Page, game: sim.Game, { when }: text.Goal): GoalStep | undefined {
  const { ships, pilots } = game.state;
  const [ship, avatar, hired] = [ships[0]!, pilots[0]!, pilots[1]];
  switch (when.kind === 'count' ? when.counter : when.kind) {
    case 'bays': {
      const goalPortId = 'portId' in when && when.portId;
      const portId = goalPortId || queries.findCheapestBayPort(game)!.id;
      const open = async () => goalPortId || ui.openPort(page, portId);
      return [{ type: 'leaseBay', portId }, () => open().then(() => ui.leaseBay(page))];
    }
    case 'ships': {
      const modelId = ('modelId' in when && when.modelId) || ship.modelId;
      const model = text.content.ships.find(({ id }) => id === modelId)!;
      const pilot = modelId === 'freighter' ? avatar : pilots.find(({ shipId }) => shipId === null);
      if (ships.length < queries.countBays(game))
        return [{ type: 'buyShip', portId: homeId, modelId }, () => ui.buyShip(page, model, pilot)];
      const bay = queries.findCheapestBayPort(game)!;
      if (game.state.credits < model.price + queries.getBayPrice(game, bay)) return undefined;
      return [{ type: 'leaseBay', portId: bay.id }, () => ui.buyShip(page, model, pilot)];
    }
    case 'skill': {
      // The avatar's points are reserved for Long Haul.
      const goalPortId = 'skillId' in when && when.skillId;
      const [pilot, skillId] = goalPortId
        ? [avatar, goalPortId]
        : [hired ?? avatar, cargoSkillIds[0]!];
      return [
        { type: 'train', pilotId: pilot.id, skillId },
        () => ui.trainSkill(page, pilot, skillId),
      ];
    }
    case 'fuelPurchases':
      return [
        { type: 'buyFuel', shipId: ship.id, units: queries.getTankRoom(game, ship) },
        async () => {
          await ui.tapAndWait(getButton(page, matchAny(...Object.values(fuelText.fillAll))));
          await ui.closeSheet(getDialog(page, text.fleetText.list.together));
        },
      ];
    case 'refuelPolicies':
      return [
        { type: 'setRefuelPolicy', shipIds: [ship.id], policy: { kind: 'arrival' } },
        async () => {
          await ui.tapAndWait(getRadio(page, fuelText.policies.arrival));
          await ui.closeSheet(getDialog(page, text.fleetText.list.together));
        },
      ];
    case 'hires':
      return [
        { type: 'hire', portId: homeId },
        () => ui.tapAndWait(getButton(page, toPattern(text.hqsText.hire.hire)).first()),
      ];
    case 'refits':
      return [createRefitCommand(ship), () => ui.buyRefit(page, ship, part)];
    case 'office':
      return [{ type: 'buyOffice' }, () => ui.buyOffice(page)];
    case 'independents':
      return [
        { type: 'setMode', pilotIds: [hired!.id], mode: 'independent' },
        () => ui.makeIndependent(page, hired!),
      ];
    case 'ordersGiven':
      return [
        { type: 'setOrders', pilotIds: [hired!.id], orders: hired!.orders },
        async () => {
          await ui.openPilot(page, hired!);
          await getButton(page, new RegExp(`^${text.pilotsText.orders.title}`)).tap();
          await page.getByLabel(text.pilotsText.orders.minProfit).fill('10');
          await ui.saveOrders(page);
        },
      ];
    default:
      return undefined;
  }
}

/**
 * Flies manually, preferring loads that advance `goal`, until an Independent pilot can earn
 * offline.
 */
async function playForCredits(page: Page, game: sim.Game, goal?: text.Goal) {
  if (queries.isFleetAsleep(game) && hasIndependent(game))
    return ui.tapAndWait(getButton(page.getByRole('main'), text.awayText.backToWork));
  if (hasIndependent(game)) return waitUntil(page, game.state.nowMs + 12 * HOUR_MS);
  const pilotWithPoints = game.state.pilots.find(
    (pilot) =>
      !pilot.avatar && pilot.shipId !== null && queries.countSpendablePoints(rules, pilot) > 0,
  );
  if (pilotWithPoints) {
    const byRank = (a: string, b: string) =>
      queries.getRank(pilotWithPoints, a) - queries.getRank(pilotWithPoints, b);
    return ui.trainSkill(page, pilotWithPoints, cargoSkillIds.toSorted(byRank)[0]!);
  }
  const counter = goal?.when.kind === 'count' && goal.when.counter;
  // A new board has the best loads, so fewer launches are needed.
  await waitUntil(page, game.state.boardsUntilMs);
  await launchIdleShips(
    page,
    (jobs, { fullHold, leg }) =>
      (counter === 'combinedLoads' && jobs.length > 1) ||
      (counter === 'fullHolds' && fullHold) ||
      (counter === 'priorityOnTime' && jobs.some((job) => queries.getPremium(job, leg.arrivalMs))),
  );
}

async function openNextCall(page: Page) {
  const ahead = runUntil(await readGame(page), (game) => queries.listOpenCalls(game).length > 0);
  const open = queries.listOpenCalls(ahead)[0]!;
  await waitUntil(page, ahead.state.nowMs);
  await ui.openTab(page, 'bridge');
  await ui.getCallRow(page, open).tap();
  return { open, sheet: getDialog(page, open.call.title) };
}

async function answerOneCallAndLetAnotherLapse(page: Page) {
  const first = await openNextCall(page);
  await ui.takeScreenshot(page, '1-call');
  await ui.tapAndWait(getButton(first.sheet, toPattern(first.open.call.choices[0]!.label)));
  await expect(first.sheet).toContainText(text.callsText.chosen);
  await ui.closeSheet(first.sheet);

  const second = await openNextCall(page);
  await expect(second.sheet).toContainText(text.callsText.isDefault);
  await waitUntil(page, second.open.deadlineMs);
  await expect(second.sheet).toContainText(text.callsText.lapsed);
  await ui.takeScreenshot(page, '2-lapsed');
  await ui.closeSheet(second.sheet);
}

test('the goals lead from the first Courier to a refitted Freighter at Mars', async ({ page }) => {
  test.setTimeout(600_000);
  await playSave(page, createFirstCourierSave());
  const stopSkipping = await ui.dismissNews(page);

  for (;;) {
    const game = await readGame(page);
    const { goal, status } = findNextFreightGoal(game);
    if (goal.when.kind === 'deliveredTo' && goal.when.portId === mars.id) break;
    const action = status === 'open' ? findGoalStep(page, game, goal) : undefined;
    if (status === 'ready') await ui.claimGoal(page, goal);
    else if (action && sim.plan(game, action[0]).ok) {
      await test.step(goal.title, async () => {
        await ui.openTab(page, 'bridge');
        await getLink(page, text.goalsText.all).tap();
        await expandChapter(page, goal);
        await getLink(page, toPattern(goal.title)).tap();
        await action[1]();
      });
    } else if (hasIndependent(game) && queries.getCounter(game, 'callsAnswered') === 0) {
      await test.step('two radio calls', () => answerOneCallAndLetAnotherLapse(page));
    } else await playForCredits(page, game, goal);
  }

  const ship = findFreighter(await readGame(page))!;
  await test.step('refit the Freighter', async () => {
    await ui.openTab(page, 'bridge');
    await ui.takeScreenshot(page, '3-bridge');
    for (let game; !isAllowed(createRefitCommand(ship))((game = await readGame(page)));)
      await playForCredits(page, game);
    await ui.buyRefit(page, ship, part);
  });

  await test.step('make first contact', async () => {
    const findMarsJob = (game: sim.Game) =>
      !findFreighter(game)!.shop &&
      queries
        .listOffers(game, homeId, findFreighter(game))
        .find(({ contract, result }) => result?.ok && contract.destinationId === mars.id);
    const posted = runUntil(await readGame(page), findMarsJob);
    await waitUntil(page, posted.state.nowMs);
    const { contract } = findMarsJob(posted) as queries.Offer;
    expect(contract.firstContact).toBe(true);
    await ui.launchLoad(page, findFreighter(posted)!, [contract]);

    await stopSkipping();
    const landed = runUntil(await readGame(page), (game) => !findFreighter(game)!.trip);
    await waitUntil(page, landed.state.nowMs);
    await ui.closeSheet(ui.getAwayReport(page));
    await expect(getDialog(page, mars.name)).toContainText(text.momentsText.firstContact);
    await ui.takeScreenshot(page, '4-mars');
  });

  const { state, logbook } = await readStoredSave(page);
  expect(queries.findShip(await readGame(page), ship.id)).toMatchObject({
    portId: mars.id,
    refits: { [part.id]: 1 },
  });
  expect(logbook).toContainEqual(
    expect.objectContaining({ kind: 'discovery', portId: mars.id, shipId: ship.id }),
  );
  expect(state.counters.callsAnswered).toBe(1);
});
