import { orreryText } from '@deadhead/content';
import { DAY_MS, openGame } from '@deadhead/sim';
import { getOrbitShape, groupPortsByBody, listRoutePorts } from '@deadhead/sim/queries';
import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { findWorld, getDistance, scaleChart, WIDTH } from '../../src/features/orrery/chart.ts';
import { arrangeLabels } from '../../src/features/orrery/labels.ts';
import { buildMoonsChart } from '../../src/features/orrery/moons-chart.ts';
import { buildSystemChart } from '../../src/features/orrery/system-chart.ts';
import { buildDirectedLanes } from '../../src/features/orrery/tracks.ts';
import { makeSave, rules, START_MS } from '../company.ts';

const { ports } = rules.content;
/** 44 px, in chart units, on the line editor's map at 375x667, which is 299 px wide. */
const EDITOR_TARGET = (44 * WIDTH) / 299;
const listTimesMs = (stepDays: number, days = 730) =>
  range(days / stepDays).map((index) => START_MS + index * stepDays * DAY_MS);
type Chart = ReturnType<typeof buildSystemChart>;

function listPairs<Item>(items: Item[]) {
  return items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b] as const));
}

function listLabelCollisions(chart: Chart, notes: Parameters<typeof arrangeLabels>[1] = []) {
  const marks = arrangeLabels(chart, notes);
  const discs = marks.map(({ x, y, radius }) => ({ x, y, width: radius * 2, height: radius * 2 }));
  return marks.flatMap(({ label, port }) => {
    const isOverlapping = (box: typeof label) =>
      box !== label &&
      Math.abs(box.x - label.x) + 1 < (box.width + label.width) / 2 &&
      Math.abs(box.y - label.y) + 1 < (box.height + label.height) / 2;
    const isOutside =
      Math.abs(label.x - chart.width / 2) + label.width / 2 > chart.width / 2 + 1 ||
      Math.abs(label.y - chart.height / 2) + label.height / 2 > chart.height / 2 + 1;
    const boxes = [...discs, ...marks.map((mark) => mark.label)];
    return isOutside || boxes.some(isOverlapping) ? port.id : [];
  });
}

function getBearing({ sun, worlds }: Chart, portId: string) {
  const { x, y } = findWorld(worlds, portId)!;
  return Math.atan2(sun!.y - y, x - sun!.x);
}

function getTrueBearing(portId: string, atMs: number) {
  const { xKm, yKm } = rules.sky.getPosition(portId, atMs);
  return Math.atan2(yKm, xKm);
}

function parsePoints(path: string) {
  return [...path.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
}

describe.each(['system', 'network'] as const)('the %s layout', (layout) => {
  test.each([
    [5, 0.7],
    [7, 3.1],
    [9, 3.1],
    [ports.length, 0.9],
  ])('with %i ports, has no overlapping labels or targets for two years', (count, stepDays) => {
    const shown = ports.slice(0, count);
    const minDistance = layout === 'network' ? EDITOR_TARGET : 43.5;
    const faults = listTimesMs(stepDays).flatMap((atMs, index) => {
      const chart = buildSystemChart(rules, atMs, shown, layout);
      const notes = [{ portId: shown[index % count]!.id, text: orreryText.windowOpen }];
      const crowded = listPairs(chart.worlds)
        .filter(([a, b]) => getDistance(a, b) < Math.max(minDistance, a.radius + b.radius))
        .map(([a, b]) => `${a.port.id} near ${b.port.id}`);
      return [...crowded, ...listLabelCollisions(chart, notes)].map(
        (fault) => `${fault}, ${index}`,
      );
    });
    expect(faults).toEqual([]);
  });
});

test('a label does not overlap the lane between two ports', () => {
  const createWorld = (id: string, y: number) => ({
    port: rules.ports.get(id)!,
    x: 100,
    y,
    radius: 11,
  });
  const worlds = [createWorld('ceres-station', 100), createWorld('mars', 200)];
  const [ceres] = arrangeLabels({ worlds, width: WIDTH, height: WIDTH, orbits: [] });
  expect(ceres!.label.y).toBeLessThan(ceres!.y);
});

test('each close-up, and the zoomed map, has room for its labels', () => {
  const charts = [
    ...groupPortsByBody(ports).map(buildMoonsChart),
    scaleChart(buildSystemChart(rules, START_MS, ports, 'network'), 2.5),
  ];
  expect(charts.flatMap((chart) => listLabelCollisions(chart))).toEqual([]);
});

test('a track keeps its shape when the map is zoomed', () => {
  const chart = buildSystemChart(rules, START_MS, ports, 'network');
  const routes = listPairs(ports).map(([a, b]) => ({ fromId: a.id, toId: b.id }));
  const [whole, zoomed] = [chart, scaleChart(chart, 3)].map((each) =>
    buildDirectedLanes(each, routes, 1).map(({ lane }) => lane.at(0.5)),
  );
  const shifts = whole!.map((point, index) =>
    getDistance(point, { x: zoomed![index]!.x / 3, y: zoomed![index]!.y / 3 }),
  );
  expect(Math.max(...shifts)).toBeLessThan(6);
});

describe('the chart of a route', () => {
  const game = openGame(rules, makeSave().state);
  for (const port of Object.values(game.state.ports)) port.discovered = true;

  test.each(['mercury', 'venus', 'mars', 'ceres-station', 'psyche', 'titan'])(
    'draws Earth and %s on their true bearings, with no label overlapping',
    (toId) => {
      const shown = listRoutePorts(game, { fromId: 'earth', toId });
      let maxError = 0;
      for (const atMs of listTimesMs(0.6, 60)) {
        const chart = buildSystemChart(rules, atMs, shown, 'route', ['earth', toId]);
        expect(listLabelCollisions(chart)).toEqual([]);
        for (const id of ['earth', toId])
          maxError = Math.max(
            maxError,
            Math.abs(Math.sin(getBearing(chart, id) - getTrueBearing(id, atMs))),
          );
      }
      // The two ends yield only to each other, when one is about to cover the other.
      expect(maxError).toBeLessThan(toId === 'mars' || toId === 'venus' ? 0.2 : 1e-6);
    },
  );
});

describe('Comet Encke', () => {
  const encke = rules.ports.get('comet-encke')!;

  test('has an orbit from 0.34 to 4.1 AU', () => {
    const { nearKm, farKm } = getOrbitShape(encke).ellipse!;
    expect(nearKm / 149.6e6).toBeCloseTo(0.34, 1);
    expect(farKm / 149.6e6).toBeCloseTo(4.1, 1);
  });

  test.each(['system', 'network'] as const)(
    'is on its drawn orbit in the %s layout, and on the bright arc exactly in season',
    (layout) => {
      const seasonStates = new Set();
      for (const atMs of listTimesMs(0.25, 21)) {
        const chart = buildSystemChart(rules, atMs, ports, layout);
        const world = findWorld(chart.worlds, encke.id)!;
        const { path, seasonPath } = chart.orbits.find(({ bodyId }) => bodyId === encke.id)!;
        const getGap = (drawn: string) =>
          Math.min(...parsePoints(drawn).map((point) => getDistance(point, world)));
        expect(getGap(path)).toBeLessThan(4);
        const { isOpen, fromMs, untilMs } = rules.sky.getSeason(encke.id, atMs);
        if (Math.min(atMs - fromMs, untilMs - atMs) < DAY_MS / 4) continue;
        expect(getGap(seasonPath!) < 3).toBe(isOpen);
        seasonStates.add(isOpen);
      }
      expect(seasonStates.size).toBe(2);
    },
  );
});
