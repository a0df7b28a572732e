// The URL of every screen and sheet of a grown company, and a save in which each of them opens.
import { expect, type Page } from '@playwright/test';
import { links } from '../../apps/client/src/game/links.ts';
import * as sim from '../../packages/sim/src/index.ts';
import * as queries from '../../packages/sim/src/queries/index.ts';
import { goTo } from './account.ts';
import { executeOrThrow, rules } from './game.ts';
import { forecastText, logbookText } from './locators.ts';
import { createLaunchReadySave, playFromSave, toGame } from './saves.ts';

const { startPortId } = rules.tuning.company;

export const listSheets = (href: string, ...names: string[]) =>
  names.map((name) => `${href}?${name}=1`);

const findFlyingShip = ({ state }: sim.Game) => state.ships.findLast(({ trip }) => trip);

/**
 * `day14` with a ship to load, a flying ship with a queued order, an open offer, a charter, a line,
 * and two pilots with specialities to choose.
 */
export function createTourSave() {
  const save = createLaunchReadySave(
    'day14',
    (game) => findFlyingShip(game) && queries.listCharterListings(game).length > 1,
  );
  return playFromSave(save, (game) => {
    const { charters, lines, pilots } = game.state;
    if (charters.length === 0) {
      const commands = queries
        .listCharterListings(game)
        .map(({ charter }) => ({ type: 'acceptCharter', charterId: charter.id }) as const);
      executeOrThrow(
        game,
        commands.find((command) => sim.plan(game, command).ok)!,
      );
    }
    if (lines.length === 0) {
      const draft = queries.createLineDraft(game, [startPortId, rules.tuning.tutorial.farPortId]);
      executeOrThrow(game, { type: 'saveLine', ...draft });
    }
    const { id: shipId } = findFlyingShip(game)!;
    executeOrThrow(game, { type: 'queueShipOrder', shipId, order: { kind: 'hold-in-port' } });
    for (const pilot of pilots.slice(1, 3))
      Object.assign(pilot, { xp: rules.tuning.pilots.levelXp.at(-1)!, specialityIds: [] });
  });
}

/** `save` must come from `createTourSave`. */
export function listScreenHrefs(save: sim.Save) {
  const game = toGame(save);
  const { id: shipId } = queries.listShipsToLoad(game)[0]!;
  return [
    links.goals,
    links.bridge,
    `${links.bridge}?moons=Earth`,
    links.load(shipId),
    links.route(startPortId, 'jupiter-cloud-platform'),
    links.charterView('offers'),
    links.charterView('held'),
    links.charterView('clients'),
    links.lines,
    links.newLine(),
    links.line(save.state.lines[0]!.id),
    links.fleet,
    links.ship(findFlyingShip(game)!.id),
    links.ship(shipId),
    links.pilots,
    links.pilot(save.state.pilots[1]!.id),
    links.hqs,
    links.port(startPortId),
    ...Object.keys(logbookText.views).map((view) => `${links.logbook}?view=${view}`),
    links.settings,
    links.saves,
  ];
}

/** `save` must come from `createTourSave`. */
export function listSheetHrefs(save: sim.Save) {
  const game = toGame(save);
  const { id: shipId } = queries.listShipsToLoad(game)[0]!;
  const { id: pilotId } = save.state.pilots[1]!;
  const charter = save.state.charters[0]!;
  const [candidate] = rules.content.ports.flatMap(({ id: portId }) =>
    queries.listCandidates(game, portId).map(({ id }) => ({ id, portId })),
  );
  return [
    ...listSheets(links.bridge, 'loan', 'forecast'),
    ...listSheets(links.goals, 'cabinet'),
    ...listSheets(links.contracts, 'ships'),
    links.charter(queries.listCharterListings(game)[0]!.charter.id),
    links.charter(charter.id),
    links.client(charter.clientId),
    ...listSheets(links.line(save.state.lines[0]!.id), 'crew'),
    links.fuel,
    links.groupOrder,
    links.orderQueue,
    links.shipyard(startPortId),
    ...listSheets(links.ship(shipId), 'crew', 'deadhead', 'shop', 'fuel', 'replace', 'sell'),
    links.rename(shipId),
    ...listSheets(links.pilots, 'train', 'copy', 'hire', 'specialities'),
    ...listSheets(links.pilot(pilotId), 'orders', 'seat', 'train', 'speciality', 'dismiss'),
    `${links.port(candidate!.portId)}?candidate=${candidate!.id}`,
    links.office,
    ...listSheets(links.settings, 'help', 'livery'),
    ...listSheets(links.saves, 'new'),
  ];
}

export const listTourHrefs = (save: sim.Save) => [
  ...listScreenHrefs(save),
  links.account,
  ...listSheetHrefs(save),
];

/** Opens `href`, and waits until it has rendered. */
export async function visitHref(page: Page, href: string) {
  await goTo(page, href);
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.getByText(forecastText.working)).toHaveCount(0);
}
