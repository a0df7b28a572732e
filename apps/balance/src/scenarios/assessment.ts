import { findMedal, getThresholds, MEDALS } from '@deadhead/sim/scenarios';
import type { ScenarioSetup, Score } from '@deadhead/sim/scenarios';
import type { Scenario } from '@deadhead/content';
import { describePlan, IDLE_PLAN } from './plan.ts';
import { playPlan, scoreOneTapPlay } from './play.ts';
import { solveScenario } from './solver.ts';
import type { SolverOptions, SolverResult } from './solver.ts';

/** How players of each skill fare in one scenario. */
export interface Assessment extends SolverResult {
  scenario: Scenario;
  idle: Score;
  oneTap: Score;
}

export const WRITE_COMMAND = 'pnpm balance scenario --write';

/** A par is stale once a score has moved by this fraction of the gap between its two scores. */
const PAR_TOLERANCE = 0.02;

const UNITS: Record<Scenario['goal']['kind'], string> = {
  profit: ' cr',
  tonnes: ' t',
  quotas: ' quotas',
  emptyLegs: '% empty',
};

export function assessScenario(setup: ScenarioSetup, options?: SolverOptions): Assessment {
  return {
    ...solveScenario(setup, options),
    scenario: setup.scenario,
    idle: playPlan(setup, IDLE_PLAN).score,
    oneTap: scoreOneTapPlay(setup),
  };
}

/** Sets the par from the assessment's own idle and best scores, and awards its medals again. */
export function resetPar({ scenario, idle, oneTap, stages, best }: Assessment): Assessment {
  const rated = { ...scenario, par: { idleScore: idle.value, bestScore: best.score.value } };
  const rateScore = (score: Score): Score => ({ ...score, medal: findMedal(rated, score.sortKey) });
  return {
    scenario: rated,
    idle: rateScore(idle),
    oneTap: rateScore(oneTap),
    stages: stages.map(({ label, score }) => ({ label, score: rateScore(score) })),
    best: { ...best, score: rateScore(best.score) },
  };
}

export function isParCurrent({ par }: Scenario, idle: Score, solved: Score): boolean {
  if (!par) return false;
  const tolerance = PAR_TOLERANCE * Math.abs(par.bestScore - par.idleScore);
  return (
    Math.abs(idle.value - par.idleScore) <= tolerance &&
    Math.abs(solved.value - par.bestScore) <= tolerance
  );
}

/** Why the medals cannot be earned by play; empty if they can. */
export function listPlayabilityProblems({ idle, best }: Assessment): string[] {
  return [
    ...(idle.medal ? [`doing nothing earns ${idle.medal}`] : []),
    ...(best.score.medal === 'gold' ? [] : ['the best plan does not earn gold']),
  ];
}

/** Empty if the medals are fair. */
export function listFairnessProblems(assessment: Assessment): string[] {
  return [
    ...listPlayabilityProblems(assessment),
    ...(assessment.oneTap.medal === 'gold' ? ['one-tap play earns gold'] : []),
  ];
}

function formatValue({ goal }: Scenario, value: number): string {
  return `${value.toLocaleString('en')}${UNITS[goal.kind]}`;
}

export function formatScore(scenario: Scenario, { value, missingT, medal }: Score): string {
  const shortfall = missingT > 0 ? `, ${missingT.toLocaleString('en')} t short` : '';
  return `${formatValue(scenario, value)}${shortfall}: ${medal ?? 'no medal'}`;
}

export function formatAssessment(assessment: Assessment): string {
  const { scenario, idle, oneTap, stages, best } = assessment;
  const thresholds = getThresholds(scenario);
  const problems = listFairnessProblems(assessment);
  const rows = [
    { label: 'doing nothing', score: idle },
    { label: 'one-tap play', score: oneTap },
    ...stages.map(({ label, score }) => ({ label: `with ${label}`, score })),
    { label: 'the best plan', score: best.score },
  ];
  return [
    `${scenario.title} (${scenario.id})`,
    `  ${MEDALS.map((medal) => `${medal} ${formatValue(scenario, thresholds[medal])}`).join('; ')}`,
    ...rows.map(({ label, score }) => `  ${label.padEnd(22)}${formatScore(scenario, score)}`),
    ...describePlan(best.plan).map((step) => `    ${step}`),
    problems.length > 0 ? `  Unfair: ${problems.join('; ')}.` : '  The medals are fair.',
  ].join('\n');
}
