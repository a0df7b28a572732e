import { content } from '@deadhead/content';
import { scenarios, validateScenarios } from '@deadhead/content/scenarios';
import { createRng, shuffleItems } from '@deadhead/sim';
import { createRun, getScore, replayMoves } from '@deadhead/sim/scenarios';
import { describe, expect, it } from 'vitest';
import {
  assessScenario,
  isParCurrent,
  listPlayabilityProblems,
  WRITE_COMMAND,
} from '../src/scenarios/assessment.ts';
import { catalog } from '../src/scenarios/catalog.ts';
import { IDLE_PLAN } from '../src/scenarios/plan.ts';
import { playPlan, scoreOneTapPlay } from '../src/scenarios/play.ts';
import { solutions } from '../src/scenarios/solutions.ts';
import { solveScenario } from '../src/scenarios/solver.ts';
import { listWeekIds } from '../src/scenarios/weeks.ts';

const STALE_MESSAGE = `The stored solution or par is missing or stale; run \`${WRITE_COMMAND}\``;
const MAX_SOLUTION_COMMANDS = 30;

function getStoredPlan(id) {
  expect(solutions[id], STALE_MESSAGE).toBeDefined();
  return solutions[id]!;
}

describe.each(scenarios)('$id', (scenario) => {
  const setup = catalog.findSetup(scenario.id)!;

  it('earns gold by its stored solution, in few commands, and has a current par', () => {
    const { moves } = playPlan(setup, getStoredPlan(scenario.id));
    const { entries, refusal } = replayMoves(setup, createRun(setup, moves).moves);
    expect(refusal).toBeUndefined();
    const score = getScore(scenario, entries);
    expect(score.medal, STALE_MESSAGE).toBe('gold');
    const idle = playPlan(setup, IDLE_PLAN).score;
    expect(isParCurrent(scenario, idle, score), STALE_MESSAGE).toBe(true);
    expect(moves.length).toBeLessThanOrEqual(MAX_SOLUTION_COMMANDS);
  });

  it('earns no medal by doing nothing, and no gold by one-tap play', () => {
    expect(getScore(scenario, replayMoves(setup, []).entries).medal, STALE_MESSAGE).toBeNull();
    expect(scoreOneTapPlay(setup).medal, STALE_MESSAGE).not.toBe('gold');
  });
});

const keepFirstPhase = ({ phases }) => ({ phases: phases.slice(0, 1) });

it.each([
  ['tight-fit', () => ({ loading: 'one-job' as const })],
  ['closing-window', keepFirstPhase],
  ['small-print', keepFirstPhase],
  ['encke-rush', keepFirstPhase],
  ['wrong-envelopes', () => ({ crewSwaps: [] })],
  ['by-return', () => ({ replacements: [] })],
  ['fill-her-up', () => ({ fuelPortId: undefined })],
])('%s earns no gold without its technique', (id, getChanges) => {
  const plan = getStoredPlan(id);
  const { score } = playPlan(catalog.findSetup(id)!, { ...plan, ...getChanges(plan) });
  expect(score.medal, STALE_MESSAGE).not.toBe('gold');
});

it('stores a solution for each scenario and no other', () => {
  expect(Object.keys(solutions), STALE_MESSAGE).toEqual(scenarios.map(({ id }) => id));
});

it('detects a stale par', () => {
  const setup = catalog.findSetup('next-door')!;
  const idle = playPlan(setup, IDLE_PLAN).score;
  const { score } = playPlan(setup, getStoredPlan('next-door'));
  const par = { idleScore: idle.value, bestScore: score.value * 1.05 };
  expect(isParCurrent({ ...setup.scenario, par }, idle, score)).toBe(false);
});

it('finds a five-stop loop with no known plan', () => {
  const { best } = solveScenario(catalog.findSetup('next-door')!, { stopsAtGold: true });
  expect(best.score.medal).toBe('gold');
  expect(best.plan.phases[0]?.lines[0]?.portIds).toHaveLength(5);
});

const sampleWeekIds = shuffleItems(createRng(1, 'weeks'), listWeekIds('2027-W01', 261)).slice(0, 6);

it.each(sampleWeekIds)('the challenge of %s is valid and playable', (weekId) => {
  const setup = catalog.findSetup(weekId)!;
  expect(validateScenarios([{ ...setup.scenario, id: 'weekly' }], content)).toEqual([]);
  expect(listPlayabilityProblems(assessScenario(setup, { stopsAtGold: true }))).toEqual([]);
});
