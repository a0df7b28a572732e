import type { Scenario } from '@deadhead/content';
import { createRng, pickRandom, rollPercent } from '@deadhead/sim';
import type { ScenarioSetup, Score } from '@deadhead/sim/scenarios';
import {
  assignPilots,
  changeFuelPort,
  changeLines,
  changePhases,
  groupPilotIdsByModel,
  listSimplerPlans,
  packOwnShip,
  replaceShip,
  swapCrews,
} from './mutations.ts';
import type { Mutation } from './mutations.ts';
import { countSteps, IDLE_PLAN } from './plan.ts';
import type { Plan, PlannedLine } from './plan.ts';
import { playPlan } from './play.ts';
import type { Outcome } from './recorder.ts';
import { createRouteRanker, isClosedLoop } from './route-ranking.ts';

export interface Solution extends Outcome {
  plan: Plan;
}

export interface SolverResult {
  best: Solution;
  /** The best score after each stage, using only its technique and those before it. */
  stages: { label: string; score: Score }[];
}

export interface SolverOptions {
  /** Joins the search after the last stage, so the result is at least as good. */
  knownPlan?: Plan;
  /** Ends the search at the first plan that earns gold. */
  stopsAtGold?: boolean;
}

interface Stage {
  label: string;
  mutation: Mutation;
  trialCount: number;
  isApplicable: (scenario: Scenario) => boolean;
  maxStops?: number;
}

/** A further step must raise the score by this fraction, so that no plan depends on luck or fine detail. */
const STEP_COST_RATIO = 0.012;
/** Among equal scores, more cargo is nearer to the next quota. */
const TIE_BREAK_PER_TONNE = 1e-9;
const FINAL_TRIAL_COUNT = 150;
const ROUTES_PER_MODEL = 10;
/** These bound the search of closed loops. */
const MAX_LOOP_MODELS = 2;
const MAX_CLOSED_LOOPS = 60;
const LOOPS_PER_MODEL = 3;

function hasHiredPilots({ company }: Scenario): boolean {
  return company.fleet.some(({ crew }) => crew !== 'player');
}

// prettier-ignore
const STAGES: Stage[] = [
  { label: 'packed holds', mutation: packOwnShip, trialCount: 1, isApplicable: ({ company }) => company.fleet.some(({ crew }) => crew === 'player') },
  { label: 'chosen shuttles', mutation: changeLines, trialCount: 60, isApplicable: hasHiredPilots, maxStops: 2 },
  { label: 'loops', mutation: changeLines, trialCount: 90, isApplicable: hasHiredPilots },
  { label: 'changes of plan', mutation: changePhases, trialCount: 90, isApplicable: hasHiredPilots },
  { label: 'crew swaps', mutation: swapCrews, trialCount: 60, isApplicable: (scenario) => hasHiredPilots(scenario) && scenario.company.fleet.some(({ traitIds }) => traitIds) },
  { label: 'new ships', mutation: replaceShip, trialCount: 90, isApplicable: (scenario) => hasHiredPilots(scenario) && !!scenario.permissions?.includes('shipyard') },
  { label: 'a fuel policy', mutation: changeFuelPort, trialCount: 20, isApplicable: ({ goal }) => goal.kind === 'profit' },
];

function getFitness({ plan, score: { sortKey, deliveredT } }: Solution): number {
  const stepCost = Math.abs(sortKey) * STEP_COST_RATIO * countSteps(plan);
  return sortKey - stepCost + deliveredT * TIE_BREAK_PER_TONNE;
}

/** Hill-climbs over plans, scoring each by playing it. The result depends only on the arguments. */
export function solveScenario(
  setup: ScenarioSetup,
  { knownPlan, stopsAtGold = false }: SolverOptions = {},
): SolverResult {
  const { scenario, game } = setup;
  const rng = createRng(scenario.seed, 'scenario-solver');
  const rankRoutes = createRouteRanker(setup);
  const stages = STAGES.filter(({ isApplicable }) => isApplicable(scenario));
  const fitnessByPlan = new Map<string, number>();
  let best: Solution = { plan: IDLE_PLAN, ...playPlan(setup, IDLE_PLAN) };

  /** Returns the plan's fitness. */
  function tryPlan(plan: Plan): number {
    if (stopsAtGold && best.score.medal === 'gold') return -Infinity;
    return fitnessByPlan.getOrInsertComputed(JSON.stringify(plan), () => {
      const solution = { plan, ...playPlan(setup, plan) };
      if (getFitness(solution) > getFitness(best)) best = solution;
      return getFitness(solution);
    });
  }

  function tryMutation(mutation: Mutation, maxStops = Infinity): void {
    const plan = structuredClone(best.plan);
    // Two changes at once escape most local maxima.
    do mutation(plan, { setup, rng, rankRoutes, maxStops });
    while (rollPercent(rng, 30));
    tryPlan(plan);
  }

  /** Tries each model alone on every loop with an offer on every leg, then combines their best. */
  function tryClosedLoops(): void {
    const loops = rankRoutes(0).filter((route) => isClosedLoop(setup, route));
    const tryLines = (lines: PlannedLine[]): number => tryPlan({ phases: [{ atHour: 0, lines }] });
    let combinations: PlannedLine[][] = [[]];
    for (const pilotIds of groupPilotIdsByModel(game).slice(0, MAX_LOOP_MODELS)) {
      const bestLines = loops
        .slice(0, MAX_CLOSED_LOOPS)
        .map((portIds) => ({ portIds, pilotIds }))
        .map((line) => ({ line, fitness: tryLines([line]) }))
        .sort((a, b) => b.fitness - a.fitness)
        .slice(0, LOOPS_PER_MODEL);
      combinations = combinations.flatMap((lines) => bestLines.map(({ line }) => [...lines, line]));
    }
    for (const lines of combinations) {
      if (new Set(lines.map(({ portIds }) => portIds)).size === lines.length) tryLines(lines);
    }
  }

  /** Starting from no lines, gives each model in turn the best of the top-ranked routes. */
  function tryModelRoutes(maxStops = Infinity): void {
    const routes = rankRoutes(0).filter(({ length }) => length <= maxStops);
    const groups = groupPilotIdsByModel(game);
    let lines: PlannedLine[] = [];
    for (const pilotIds of groups) {
      const candidates = routes.slice(0, ROUTES_PER_MODEL * groups.length).map((portIds) => {
        const phase = { atHour: 0, lines: structuredClone(lines) };
        assignPilots(phase, portIds, pilotIds);
        return { phase, fitness: tryPlan({ phases: [phase] }) };
      });
      lines = candidates.sort((a, b) => b.fitness - a.fitness)[0]?.phase.lines ?? lines;
    }
  }

  // A loop is the likeliest gold, and the stages reach loops only after every shuttle.
  if (stopsAtGold) tryClosedLoops();
  const stageScores = stages.map(({ label, mutation, trialCount, maxStops }) => {
    if (mutation === changeLines) tryModelRoutes(maxStops);
    if (mutation === changeLines && maxStops === undefined) tryClosedLoops();
    for (let trial = 0; trial < trialCount; trial++) tryMutation(mutation, maxStops);
    return { label, score: best.score };
  });
  if (knownPlan) tryPlan(knownPlan);
  for (const plan of listSimplerPlans(best.plan)) tryPlan(plan);
  for (let trial = 0; trial < FINAL_TRIAL_COUNT; trial++)
    tryMutation(pickRandom(rng, stages).mutation);
  for (const plan of listSimplerPlans(best.plan)) tryPlan(plan);
  return { best, stages: stageScores };
}
