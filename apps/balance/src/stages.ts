import { content } from '@deadhead/content';
import { advance, createRules, MINUTE_MS, toSave } from '@deadhead/sim';
import { countBays, getMaxBays, countCharterSlots, countStagesBuilt } from '@deadhead/sim/queries';
import type { Game, Save } from '@deadhead/sim';
import { answerCalls } from './bots/calls.ts';
import { runBotLoop, createCompany, playVisit, getVisit, VISITS_PER_DAY } from './bots/check-in.ts';
import { dispatchFleet } from './bots/fleet.ts';
import { executeOrThrow } from './execute-or-throw.ts';

export const STAGES = ['tutorial', 'office', 'day3', 'day14', 'day30', 'max'] as const;
export type Stage = (typeof STAGES)[number];

interface StageDefinition {
  /** If `isReached` is false after `minVisits`, the game is replayed with `visitIncrement` more. */
  minVisits: number;
  visitIncrement: number;
  isReached: (game: Game) => boolean;
  /** The bot does not plan in this many final visits, which leaves the newest offers open. */
  unplannedVisits?: number;
  /** The bot starts no crew swap in this many final visits, since a swap leaves a ship uncrewed. */
  visitsWithoutSwaps?: number;
  /** If false, the bot plans from its estimates alone, which makes a long game faster to play. */
  usesForecast?: boolean;
  /** The bot abandons charters at the end until this many slots are free. */
  freeSlots?: number;
}

const TUTORIAL_MS = 3 * MINUTE_MS;
const MAX_VISITS = 200 * VISITS_PER_DAY;

function hasIndependents({ state }: Game): boolean {
  return state.pilots.some(({ mode }) => mode === 'independent');
}

function isFullyUpgraded(game: Game): boolean {
  const { rules, state } = game;
  const { company, independents } = rules.tuning;
  const bays = rules.content.ports.reduce((sum, port) => sum + getMaxBays(rules, port), 0);
  return (
    countBays(game) === bays &&
    state.ships.length === bays &&
    state.ships.every(({ pilotId }) => pilotId !== null) &&
    state.pilots.every(({ avatar, mode }) => avatar || mode === 'independent') &&
    countStagesBuilt(game) === rules.content.projects.length &&
    state.officeLevel === independents.office.length &&
    state.nextEntrySeq >= company.logbookEntries
  );
}

const stageDefinitions: Record<Exclude<Stage, 'tutorial'>, StageDefinition> = {
  office: {
    minVisits: 2,
    visitIncrement: 1,
    isReached: hasIndependents,
    unplannedVisits: Infinity,
  },
  day3: { minVisits: 3 * VISITS_PER_DAY, visitIncrement: 1, isReached: () => true },
  day14: {
    minVisits: 14 * VISITS_PER_DAY,
    visitIncrement: 1,
    isReached: () => true,
    unplannedVisits: VISITS_PER_DAY,
    freeSlots: 3,
  },
  day30: { minVisits: 30 * VISITS_PER_DAY, visitIncrement: 1, isReached: () => true },
  max: {
    minVisits: 82 * VISITS_PER_DAY,
    visitIncrement: 20 * VISITS_PER_DAY,
    isReached: isFullyUpgraded,
    visitsWithoutSwaps: 3 * VISITS_PER_DAY,
    usesForecast: false,
  },
};

/** Abandons the charters that end soonest until `count` slots are free. */
function releaseCharterSlots(game: Game, count: number): void {
  const charters = game.state.charters.toSorted((a, b) => b.endMs - a.endMs);
  for (const { id } of charters.slice(Math.max(0, countCharterSlots(game) - count)))
    executeOrThrow(game, { type: 'abandonCharter', charterId: id });
}

/** Completes one flight, leaving the loaned ship idle at its destination. */
function playTutorial(game: Game): void {
  dispatchFleet(game, (atMs) => atMs);
  runBotLoop(game, game.state.nowMs + TUTORIAL_MS, () => answerCalls(game));
}

/**
 * Returns a save played to `stage` by the Check-in bot, using only player commands. It ends at the
 * start of a visit, so there are unspent credits and idle ships. If `startMs` is omitted, it is
 * chosen so that the save's clock ends at the current time.
 */
export function createStageSave(stage: Stage, seed = 1, startMs?: number): Save {
  const rules = createRules(content);
  const createGame = (durationMs: number): Game =>
    createCompany(rules, seed, startMs ?? Date.now() - durationMs);
  if (stage === 'tutorial') {
    const game = createGame(TUTORIAL_MS);
    playTutorial(game);
    return toSave(rules, game.state, game.entries);
  }
  const {
    minVisits,
    visitIncrement,
    isReached,
    unplannedVisits = 0,
    visitsWithoutSwaps = unplannedVisits,
    usesForecast = true,
    freeSlots = 0,
  } = stageDefinitions[stage];
  for (let visits = minVisits; visits <= MAX_VISITS; visits += visitIncrement) {
    const durationMs = getVisit(seed, visits).fromMs;
    const game = createGame(durationMs);
    for (let index = 0; index < visits; index++)
      playVisit(game, index, {
        skipsPlanning: index >= visits - unplannedVisits,
        swapsCrews: index < visits - visitsWithoutSwaps,
        usesForecast,
      });
    advance(game, game.state.foundedMs + durationMs);
    releaseCharterSlots(game, freeSlots);
    if (isReached(game)) return toSave(rules, game.state, game.entries);
  }
  throw new Error(`The Check-in bot cannot reach the "${stage}" stage with this content`);
}
