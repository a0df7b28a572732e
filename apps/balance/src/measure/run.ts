import {
  advance,
  copyGame,
  DAY_MS,
  execute,
  MINUTE_MS,
  PilotRefusedError,
  plan,
  takeEntries,
} from '@deadhead/sim';
import { getAvatar, getCounter, getPilotStatus, isHq, listPortJobs } from '@deadhead/sim/queries';
import type { Entry, Game, Rules } from '@deadhead/sim';
import { createCompany, playVisit, getVisit, VISITS_PER_DAY } from '../bots/check-in.ts';
import { hasWorthwhilePurchase } from '../bots/company.ts';
import { sum } from '../sum.ts';
import { runAwayTrial } from './away.ts';
import type { AwayTrial } from './away.ts';
import { CallRepeats } from './call-repeats.ts';
import { MATCHING_TRIAL_DAYS, runMatchingTrial } from './pilot-matching.ts';
import type { MatchingTrial } from './pilot-matching.ts';
import { runPolicyTrial } from './policies.ts';
import type { PolicyTrial } from './policies.ts';
import { RunMetrics } from './run-metrics.ts';
import { SafetyMonitor } from './safety-monitor.ts';
import { runSitting } from './sitting.ts';
import { countDeliveriesWithoutLoan } from './tutorial.ts';

interface VisitRecord {
  /** The bot bought something, spent a point, claimed a goal or answered a call. */
  hadChoice: boolean;
  /** The bot bought something or changed its plan, or could afford something that soon repays. */
  hadPurchaseOrPlan: boolean;
  /** Null unless the avatar was idle at an HQ when the visit started. */
  avatarHadJob: boolean | null;
}

export interface Run {
  seed: number;
  startMs: number;
  runsWithoutLoan: Record<'heaviest' | 'any', number | null>;
  metrics: RunMetrics;
  visits: VisitRecord[];
  callRepeats: CallRepeats;
  sittingLandings: boolean[];
  away: Record<AwayStage, AwayTrial[]>;
  policyTrials: PolicyTrial[];
  matchingTrials: MatchingTrial[];
  belowFloorCount: number;
  strandedCount: number;
  refusedCount: number;
}

export const RUN_DAYS = 60;
export const POLICY_TRIAL_DAYS = [7, 14, 28];
export const AWAY_STAGES = ['office', 'day3', 'day7', 'day14'] as const;
export type AwayStage = (typeof AWAY_STAGES)[number];

const STEP_MS = 10 * MINUTE_MS;
/**
 * Visits can hide stranded pilots, so a copy also runs with no dispatching for this long after each
 * away stage.
 */
const ABSENCE_DAYS = 3;
const PURCHASE_ENTRY_KINDS: Entry['kind'][] = ['ship', 'refit', 'hire', 'bay', 'office', 'funding'];

function hasJobForAvatar(game: Game): boolean | null {
  const avatar = getAvatar(game);
  const status = getPilotStatus(game, avatar);
  if (status.kind !== 'idle' || !isHq(game, avatar.portId)) return null;
  const commandFields = { shipId: status.ship.id, pilotId: avatar.id };
  return listPortJobs(game, avatar.portId, status.ship).some(({ id }) => {
    const result = plan(game, { type: 'dispatch', ...commandFields, contractIds: [id] });
    return result.ok && result.quote.profit > 0;
  });
}

/** Changes when a charter is accepted or a route is drawn, but not when crews move between lines. */
function describePlan(game: Game): string {
  const routes = game.state.lines.map(({ stops }) => stops.map(({ portId }) => portId));
  return JSON.stringify([getCounter(game, 'chartersAccepted'), routes]);
}

function countRanksAndCalls(game: Game): number {
  const ranks = game.state.pilots.flatMap(({ skills }) => Object.values(skills));
  return sum(ranks) + getCounter(game, 'callsAnswered');
}

function advanceInSteps(game: Game, untilMs: number, afterStep: () => void): void {
  while (game.state.nowMs < untilMs) {
    advance(game, Math.min(untilMs, game.state.nowMs + STEP_MS));
    afterStep();
  }
}

function simulateAbsence(game: Game): SafetyMonitor {
  const copy = copyGame(game);
  const monitor = new SafetyMonitor();
  for (let step = 0; step < (ABSENCE_DAYS * DAY_MS) / STEP_MS; step++) {
    if ((step * STEP_MS) % (DAY_MS / 2) === 0) execute(copy, { type: 'backToWork' });
    advance(copy, copy.state.nowMs + STEP_MS);
    monitor.checkPurchases(copy, takeEntries(copy));
    monitor.checkPilots(copy, STEP_MS);
  }
  return monitor;
}

function getAwayStage(metrics: RunMetrics, day: number): AwayStage | undefined {
  const officeHours = metrics.milestoneHours['office:1'];
  if (officeHours === undefined) return undefined;
  if (day === Math.floor(officeHours / 24) + 1) return 'office';
  return AWAY_STAGES.find((stage) => stage === `day${day}`);
}

/** Runs the Check-in bot from a new company and collects the data for `evaluateTargets`. */
export function measureRun(
  rules: Rules,
  seed: number,
  startMs: number,
  { days = RUN_DAYS, onDay }: { days?: number; onDay?: (day: number) => void } = {},
): Run {
  const game = createCompany(rules, seed, startMs);
  const { state } = game;
  const metrics = new RunMetrics();
  const callRepeats = new CallRepeats();
  const sittingLandings: boolean[] = [];
  const monitor = new SafetyMonitor();
  const monitors = [monitor];
  const visits: VisitRecord[] = [];
  const away: Run['away'] = { office: [], day3: [], day7: [], day14: [] };
  const policyTrials: PolicyTrial[] = [];
  const matchingTrials: MatchingTrial[] = [];
  const tutorial = {
    heaviest: countDeliveriesWithoutLoan(copyGame(game), 'heaviest'),
    any: countDeliveriesWithoutLoan(copyGame(game), 'any'),
  };
  let lastSampleMs = startMs;
  const entryKinds = new Set<Entry['kind']>();

  function recordStep(cause: 'player' | 'time'): void {
    const entries = takeEntries(game);
    metrics.recordEntries(game, entries);
    callRepeats.recordEntries(game, entries);
    if (cause === 'time') monitor.checkPurchases(game, entries);
    else for (const { kind } of entries) entryKinds.add(kind);
    if (state.nowMs - lastSampleMs < STEP_MS) return;
    metrics.recordSample(game, state.nowMs - lastSampleMs);
    monitor.checkPilots(game, state.nowMs - lastSampleMs);
    lastSampleMs = state.nowMs;
  }

  function measureVisit(index: number): void {
    const day = Math.floor(index / VISITS_PER_DAY) + 1;
    const avatarHadJob = hasJobForAvatar(game);
    const countBefore = countRanksAndCalls(game);
    const hadPurchase = hasWorthwhilePurchase(game);
    const planBefore = describePlan(game);
    entryKinds.clear();
    playVisit(game, index, { onStep: recordStep });
    const hasBought = PURCHASE_ENTRY_KINDS.some((kind) => entryKinds.has(kind));
    visits.push({
      hadChoice: hasBought || entryKinds.has('goal') || countRanksAndCalls(game) > countBefore,
      hadPurchaseOrPlan: hasBought || hadPurchase || describePlan(game) !== planBefore,
      avatarHadJob,
    });
    const stage = getAwayStage(metrics, day);
    if (stage) away[stage].push(runAwayTrial(game));
    if (stage) sittingLandings.push(...runSitting(game));
    const isLastVisitOfDay = (index + 1) % VISITS_PER_DAY === 0;
    if (isLastVisitOfDay && stage) monitors.push(simulateAbsence(game));
    if (isLastVisitOfDay && POLICY_TRIAL_DAYS.includes(day + 1))
      policyTrials.push(runPolicyTrial(game, day + 1, startMs + day * DAY_MS));
    if (isLastVisitOfDay && MATCHING_TRIAL_DAYS.includes(day))
      matchingTrials.push(runMatchingTrial(game, day));
    if (isLastVisitOfDay) onDay?.(day);
    const nextMs = Math.min(getVisit(seed, index + 1).fromMs, days * DAY_MS);
    advanceInSteps(game, startMs + nextMs, () => recordStep('time'));
  }

  let refusedCount = 0;
  try {
    for (let index = 0; index < days * VISITS_PER_DAY; index++) measureVisit(index);
  } catch (error) {
    // The rules treat a refused pilot as a broken invariant, so a run cannot go past the first.
    if (!(error instanceof PilotRefusedError)) throw error;
    refusedCount++;
  }
  const belowFloorCount = sum(monitors.map((each) => each.belowFloorCount));
  const strandedCount = sum(monitors.map((each) => each.strandedIds.size));
  return {
    seed,
    startMs,
    runsWithoutLoan: tutorial,
    metrics,
    visits,
    callRepeats,
    sittingLandings,
    away,
    policyTrials,
    matchingTrials,
    belowFloorCount,
    strandedCount,
    refusedCount,
  };
}
