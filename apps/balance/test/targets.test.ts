import { content } from '@deadhead/content';
import { createRules, HOUR_MS, openGame } from '@deadhead/sim';
import { describe, expect, it } from 'vitest';
import { measureRun } from '../src/measure/run.ts';
import { SafetyMonitor } from '../src/measure/safety-monitor.ts';
import { evaluateTargets } from '../src/measure/targets.ts';
import { buildResultRows } from '../src/report/format.ts';
import { renderReportPage } from '../src/report/page.ts';
import { createStageSave } from '../src/stages.ts';

const rules = createRules(content);
const START_MS = Date.UTC(2027, 2, 1, 9, 20);

describe('a full run of the Check-in bot', () => {
  const run = measureRun(rules, 7, START_MS);
  const results = evaluateTargets(run, rules);

  it('evaluates 52 targets', () => {
    expect(results).toHaveLength(52);
  });

  it.each(results)('meets the target $id', ({ value, unit, target, pass }) => {
    expect(pass, `measured ${value} (${unit}), expected ${target}`).toBe(true);
  });

  it('completes every goal of the charters chapter', () => {
    const goals = content.goals.filter(({ chapterId }) => chapterId === 'regulars');
    const { milestoneHours } = run.metrics;
    expect(goals).not.toEqual([]);
    for (const { id } of goals)
      expect(milestoneHours[`goal:${id}`], id).toBeGreaterThan(milestoneHours['office:1']);
  });

  it('escapes content in the HTML report', () => {
    const edited = structuredClone(content);
    edited.ships[0].name = '<b>Courier';
    const page = renderReportPage(edited, buildResultRows([results]), run);
    expect(page).toContain('Earth–Mars');
    expect(page).toContain('Best shuttles');
    expect(page).not.toMatch(/<b>Courier|NaN|undefined/);
  });
});

it('reports a milestone that was not reached as a miss', () => {
  const results = evaluateTargets(measureRun(rules, 7, START_MS, { days: 1 }), rules);
  expect(results.find(({ id }) => id === 'ending')).toMatchObject({ value: null, pass: false });
  expect(buildResultRows([results])).toContainEqual([
    'The Far Beacon',
    'day 21–35',
    'never',
    'MISS',
  ]);
});

describe('SafetyMonitor', () => {
  const createOfficeGame = () => openGame(rules, createStageSave('office', 1, START_MS).state);

  it('counts an Independent purchase that leaves credits below the spending floor', () => {
    const game = createOfficeGame();
    const monitor = new SafetyMonitor();
    const purchase = { kind: 'fuel', credits: -10, pilotId: 1 };
    game.state.credits = game.state.spendingFloor - 1;
    monitor.checkPurchases(game, [purchase, purchase]);
    expect(monitor.belowFloorCount).toBe(1);
  });

  it('reports a pilot as stranded after 12 hours with no job and no route home', () => {
    const game = createOfficeGame();
    const pilot = game.state.pilots[1];
    const ship = game.state.ships.find(({ id }) => id === pilot.shipId);
    Object.assign(ship, { trip: null, shop: null, portId: 'mars' });
    Object.assign(pilot, { restUntilMs: null, portId: 'mars' });
    const monitor = new SafetyMonitor();
    monitor.checkPilots(game, 11 * HOUR_MS);
    expect([...monitor.strandedIds]).toEqual([]);
    monitor.checkPilots(game, HOUR_MS);
    expect([...monitor.strandedIds]).toEqual([pilot.id]);
  });
});
