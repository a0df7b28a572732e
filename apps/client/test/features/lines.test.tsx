import { content, linesText } from '@deadhead/content';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import * as queries from '@deadhead/sim/queries';
import { act, screen, waitFor, within } from '@testing-library/react';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Route, Switch } from 'wouter';
import { addCharter, addLine, addOffer } from '../../../../packages/sim/test/charter-setup.ts';
import { FleetScreen } from '../../src/features/fleet/FleetScreen.tsx';
import { LineScreen } from '../../src/features/lines/LineScreen.tsx';
import { LinesScreen } from '../../src/features/lines/LinesScreen.tsx';
import { getDistance, WIDTH } from '../../src/features/orrery/chart.ts';
import { buildSystemChart } from '../../src/features/orrery/system-chart.ts';
import { buildNetworkTracks } from '../../src/features/orrery/tracks.ts';
import { PilotScreen } from '../../src/features/pilots/PilotScreen.tsx';
import { PilotsScreen } from '../../src/features/pilots/PilotsScreen.tsx';
import { getInitials } from '../../src/game/LineBadge.tsx';
import { links } from '../../src/game/links.ts';
import { navigate } from '../../src/ui/index.ts';
import { executeOrThrow, renderGame, rules, START_MS } from '../render-game.tsx';
import { createWorkingSave, editSave } from '../working-save.ts';

const LOOP = ['earth', 'moon', 'mars'];
const SCREENS = (
  <Switch>
    <Route path={links.lines} component={LinesScreen} />
    <Route path={`${links.lines}/:id`} component={LineScreen} />
    <Route path={links.fleet} component={FleetScreen} />
    <Route path={links.pilots} component={PilotsScreen} />
    <Route path={`${links.pilots}/:id`} component={PilotScreen} />
  </Switch>
);

const createTerms = (originId: string, destinationId: string) => ({
  clientId: content.clients[0]!.id,
  goodId: content.goods.find(({ classId }) => classId === 'standard')!.id,
  originId,
  destinationId,
  supplyTPerHour: 300,
  payPerT: 5_000,
});

const listCandidatePilots = (game: Game) =>
  queries
    .listLineCandidates(game, { stops: queries.createStops(game, LOOP) })
    .map(({ pilot }) => pilot);

/** Shuttles "One" and "Two" serve the first two legs of `LOOP`, and the third leg has an offer. */
let save: ReturnType<typeof editSave>;
beforeAll(() => {
  save = editSave(createWorkingSave('day3'), (game) => {
    const { state } = game;
    for (const { id } of [...state.lines]) executeOrThrow(game, { type: 'deleteLine', lineId: id });
    for (const { id } of [...state.charters])
      executeOrThrow(game, { type: 'abandonCharter', charterId: id });
    state.charterOffers = [];
    state.reputation[content.clients[0]!.id] = 20;
    const pilots = listCandidatePilots(game);
    ['One', 'Two'].forEach((name, index) => {
      addCharter(game, createTerms(LOOP[index]!, LOOP[index + 1]!));
      addLine(game, LOOP.slice(index, index + 2), [pilots[index]!], { name });
    });
    addOffer(game, createTerms('mars', 'earth'));
  });
}, 60_000);
beforeEach(() => localStorage.clear());

async function openScreen(hash: string, edit: (game: Game) => void = () => {}) {
  const view = await renderGame(SCREENS, { save: editSave(save, edit), hash });
  const tapPorts = async (...names: string[]) => {
    const map = within(screen.getByRole('group', { name: linesText.map.label }));
    for (const name of names)
      await view.user.click(map.getByRole('button', { name: new RegExp(`^${name}`) }));
  };
  const click = (name: string | RegExp) => view.user.click(screen.getByRole('button', { name }));
  return { ...view, tapPorts, click, getState: () => view.session.getGame().state };
}

const listStopNames = () =>
  screen.queryAllByRole('listitem').map((item) => item.querySelector('b')!.textContent);

async function readForecast() {
  const status = screen.getByRole('status', { name: linesText.forecast.title });
  await waitFor(() => expect(status).toHaveAttribute('aria-busy', 'false'), { timeout: 20_000 });
  return status.textContent;
}

describe('the editor', () => {
  test('replaces two shuttles with a loop in five taps, after showing a gain', async () => {
    const { user, tapPorts, click, getState } = await openScreen(links.lines, (game) =>
      executeOrThrow(game, { type: 'acceptCharter', charterId: game.state.charterOffers[0]!.id }),
    );
    await user.click(screen.getByRole('link', { name: linesText.newLine }));
    await tapPorts('Earth', 'Moon', 'Mars');
    expect(screen.getByText(linesText.map.closed)).toBeVisible();
    expect(await readForecast()).toMatch(/next 24 h \+[\d.]+[KM]/);
    await click('Replace 2 lines');

    await screen.findByRole('heading', { name: linesText.title });
    const [line, ...others] = getState().lines;
    expect(others).toEqual([]);
    expect(line!.stops.map(({ portId }) => portId)).toEqual(LOOP);
    expect(
      getState().pilots.filter((pilot) => pilot.line?.lineId === line!.id).length,
    ).toBeGreaterThan(1);
    expect(Object.keys(localStorage).filter((key) => key.includes('draft'))).toEqual([]);
  });

  test('accepts an offer for an empty leg without leaving the draft', async () => {
    const { tapPorts, click, getState } = await openScreen(links.newLine());
    const charterId = getState().charterOffers[0]!.id;
    await tapPorts('Earth', 'Moon', 'Mars');
    await click(/^On offer/);
    await click('Accept');
    expect(await screen.findByText(linesText.map.closed)).toBeVisible();
    await waitFor(() => expect(location.hash).toBe(`#${links.newLine()}`));
    expect(getState().charters.map(({ id }) => id)).toContain(charterId);
    expect(listStopNames()).toEqual(['Earth', 'Moon', 'Mars']);
  });

  test('keeps the draft during a visit to another screen', async () => {
    const { tapPorts } = await openScreen(links.newLine());
    await tapPorts('Earth', 'Moon', 'Mars');
    act(() => navigate(links.lines));
    expect(await screen.findByText('2 lines')).toBeVisible();
    act(() => navigate(links.newLine()));
    await waitFor(() => expect(listStopNames()).toEqual(['Earth', 'Moon', 'Mars']));
  });

  test('every edit can be made from the list, and undone', async () => {
    const { user, click, getState } = await openScreen(links.newLine());
    for (const name of ['Earth', 'Mars', 'Moon']) await click(`Add ${name}`);
    await click('Move the Moon earlier');
    expect(listStopNames()).toEqual(['Earth', 'Moon', 'Mars']);
    await click('Remove Earth');
    expect(listStopNames()).toEqual(['Moon', 'Mars']);
    await click(linesText.map.undo);
    await user.selectOptions(screen.getByRole('combobox', { name: /^Wait at Mars/ }), '30');
    await user.clear(screen.getByRole('textbox', { name: linesText.details.name }));
    expect(screen.getByRole('button', { name: 'Replace 2 lines' })).toHaveAttribute(
      'aria-disabled',
      'true',
    );
    await user.keyboard('<b>Red');
    await user.click(screen.getByRole('radio', { name: 'Mint' }));
    await user.click(screen.getByRole('switch', { name: linesText.details.keepFlying }));
    await user.click(screen.getByRole('switch', { name: 'Replace One, Two' }));
    await click(linesText.save);

    await waitFor(() => expect(getState().lines).toHaveLength(3));
    expect(getState().lines[2]).toMatchObject({
      name: '<b>Red',
      colorId: 'mint',
      fliesWithoutCharters: true,
      stops: [{ portId: 'earth' }, { portId: 'moon' }, { portId: 'mars', waitMinutes: 30 }],
    });
  });

  test('the stepper changes the forecast, and choosing a busy pilot warns about their line', async () => {
    const { user, click, getState } = await openScreen(links.line(save.state.lines[1]!.id));
    expect(await readForecast()).toContain(linesText.forecast.same);
    await click(linesText.crew.add);
    expect(screen.getByRole('group', { name: linesText.crew.title })).toHaveTextContent('2 ships');
    expect(await readForecast()).not.toContain(linesText.forecast.same);
    await click(linesText.crew.choose);
    await user.click(await screen.findByRole('checkbox', { name: /On One/ }));
    expect(screen.getByText('One would be left with no ships.')).toBeInTheDocument();
    expect(getState()).toMatchObject({ decisions: save.state.decisions });
  });

  test('a thirteenth line is refused with the limit', async () => {
    await openScreen(links.newLine(['mars', 'earth']), (game) => {
      while (game.state.lines.length < rules.tuning.lines.maxLines)
        addLine(game, LOOP.toReversed(), []);
    });
    expect(screen.getByRole('button', { name: linesText.save })).toHaveAccessibleDescription(
      /room for 12 lines/,
    );
  });

  test.each([links.line(999), `${links.lines}/x`])('%s leads to the list', async (hash) => {
    await openScreen(hash);
    expect(await screen.findByRole('heading', { name: linesText.title })).toBeVisible();
  });
});

test('the list says why a line is suspended, and deletes it', async () => {
  const { user, click, getState } = await openScreen(links.lines, (game) =>
    executeOrThrow(game, { type: 'abandonCharter', charterId: game.state.charters[0]!.id }),
  );
  const [one, two] = screen.getAllByRole('listitem');
  expect(one).toHaveTextContent(linesText.suspension['line-no-charter']);
  expect(two).not.toHaveTextContent('Suspended');
  await click('Delete One');
  await user.click(await screen.findByRole('button', { name: linesText.list.deleteConfirm }));
  await waitFor(() => expect(getState().lines.map(({ name }) => name)).toEqual(['Two']));
});

test('a shortage is marked at its port, when announced and once open', async () => {
  const { title, id: shortageId } = content.shortages.find(({ portId }) => portId === 'mars')!;
  const { passTime, getState } = await openScreen(links.lines, (game) => {
    addOffer(game, {
      ...createTerms('earth', 'mars'),
      shortageId,
      opensMs: game.state.nowMs + MINUTE_MS,
    });
  });
  const href = `#${links.charter(getState().charterOffers.at(-1)!.id)}`;
  expect(screen.getByRole('link', { name: /^Shortage at Mars from / })).toHaveAttribute(
    'href',
    href,
  );
  await passTime(2 * MINUTE_MS);
  expect(
    await screen.findByRole('link', { name: `Shortage at Mars: ${title}` }, { timeout: 5_000 }),
  ).toBeVisible();
});

describe('a pilot', () => {
  const getPilot = () =>
    save.state.pilots.find(({ line }) => line?.lineId === save.state.lines[1]!.id)!;

  test('is taken off their line on their page', async () => {
    const { id } = getPilot();
    const { user, getState } = await openScreen(links.pilot(id));
    expect(screen.getByRole('link', { name: /(Flies|Joins) Two/ })).toBeVisible();
    await user.selectOptions(screen.getByRole('combobox', { name: linesText.pilot.label }), '');
    await waitFor(() =>
      expect(getState().pilots.find((pilot) => pilot.id === id)!.line).toBeNull(),
    );
  });

  test('changes line in their orders only on saving', async () => {
    const { id, line } = getPilot();
    const { user, click, getState } = await openScreen(links.orders(id));
    const getLineId = () => getState().pilots.find((pilot) => pilot.id === id)!.line!.lineId;
    const sheet = within(await screen.findByRole('dialog'));
    await user.selectOptions(sheet.getByRole('combobox', { name: linesText.pilot.label }), 'One');
    expect(getLineId()).toBe(line!.lineId);
    await click(/^Save orders/);
    await waitFor(() => expect(getLineId()).toBe(save.state.lines[0]!.id));
  });

  test.each([links.pilots, links.fleet])(
    'is the only row of %s filtered by their line',
    async (path) => {
      const { id, shipId, line } = getPilot();
      await openScreen(`${path}?line=${line!.lineId}`);
      const hrefs = screen.getAllByRole('link').map((link) => link.getAttribute('href')!);
      expect(hrefs.filter((href) => /\/\d+$/.test(href))).toEqual([
        `#${path === links.fleet ? links.ship(shipId!) : links.pilot(id)}`,
      ]);
    },
  );
});

describe('the network map', () => {
  test.each([
    [5, 19],
    [content.ports.length, 97],
  ])(
    'keeps %i ports apart, and tracks in the frame and off the Sun, under any sky',
    (portCount, stepHours) => {
      const legs = content.ports.flatMap(({ id: fromId }) =>
        content.ports.flatMap(({ id: toId }) => (fromId === toId ? [] : { fromId, toId })),
      );
      let [minGap, minSunGap, maxRadius] = [Infinity, Infinity, 0];
      for (let atMs = START_MS; atMs < START_MS + 200 * DAY_MS; atMs += stepHours * HOUR_MS) {
        const chart = buildSystemChart(rules, atMs, content.ports.slice(0, portCount), 'network');
        for (const [index, a] of chart.worlds.entries())
          for (const b of chart.worlds.slice(0, index))
            minGap = Math.min(minGap, getDistance(a, b) - a.radius - b.radius);
        for (const { lane } of buildNetworkTracks(chart, legs))
          for (let progress = 0; progress <= 1; progress += 0.05) {
            const radius = getDistance(lane.at(progress), chart.sun!);
            minSunGap = Math.min(minSunGap, radius - chart.sun!.radius);
            maxRadius = Math.max(maxRadius, radius);
          }
      }
      expect(minGap).toBeGreaterThan(20);
      expect(minSunGap).toBeGreaterThan(3);
      expect(maxRadius).toBeLessThan(WIDTH / 2);
    },
  );

  test('the default names have distinct initials', () => {
    expect(new Set(content.names.lines.map(getInitials)).size).toBe(content.names.lines.length);
    expect(['🚀', 'night mail', 'خط الليل'].map(getInitials)).toEqual(['🚀', 'NM', 'خا']);
  });
});
