import type { Rules } from '../model/content-index.ts';
import { createPortState, openGame } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { resolveLiveryIds } from '../rules/company/livery.ts';
import { postBoards } from '../rules/contracts/board.ts';
import { createShip } from '../rules/fleet/shipyard.ts';
import { assignPilot, createPilot } from '../rules/pilots/roster.ts';
import { normalizeName } from '../utilities/names.ts';
import { deriveSeed } from '../utilities/random.ts';

export interface FoundingOptions {
  companyId: string;
  /** Validate it with `checkName` first. */
  name: string;
  seed: number;
  nowMs: number;
  /** How far local time is ahead of UTC. */
  dayOffsetMs?: number;
}

export function foundCompany(rules: Rules, options: FoundingOptions): Game {
  const { companyId, seed, nowMs, dayOffsetMs = 0 } = options;
  const { tuning, content } = rules;
  const { startPortId } = tuning.company;
  const game = openGame(rules, {
    companyId,
    name: normalizeName(options.name),
    reservedPortraits: [],
    livery: resolveLiveryIds(content),
    seed: seed >>> 0,
    foundedMs: nowMs,
    nowMs,
    clockOffsetMs: 0,
    dayOffsetMs: dayOffsetMs + 0,
    boardsUntilMs: nowMs,
    lastDecisionMs: nowMs,
    decisions: 0,
    endings: [],
    credits: 0,
    loan: 0,
    officeLevel: 0,
    spendingFloor: tuning.independents.defaultSpendingFloor,
    nextShipId: 0,
    nextPilotId: 0,
    nextTripId: 0,
    nextEntrySeq: 0,
    ships: [],
    pilots: [],
    ports: Object.fromEntries(
      content.ports.map(({ id }) => [id, createPortState(id === startPortId)]),
    ),
    hiredCandidateIds: [],
    shipOrdersDueMs: null,
    everOwnedModelIds: [],
    bestRanks: {},
    unusedRanks: [],
    claimedGoalIds: [],
    findIds: [],
    lastFindMs: 0,
    callRecords: {},
    standingAnswers: {},
    hiredVeteranIds: [],
    ownerJobs: [],
    ownerJobDraws: 0,
    counters: {},
    classDeliveries: {},
    days: [],
    lastOfferDay: 0,
    charterOffers: [],
    charters: [],
    reputation: {},
    nextLineId: 0,
    lines: [],
  });
  const portraitSeed = deriveSeed(seed, 'avatar');
  const avatar = createPilot(
    game,
    { name: content.names.avatar, level: 0, portraitSeed },
    startPortId,
  );
  avatar.avatar = true;
  const loaner = createShip(game, tuning.tutorial.modelId, content.names.loaner, startPortId);
  loaner.loaned = true;
  assignPilot(avatar, loaner);
  postBoards(game, nowMs);
  return game;
}
