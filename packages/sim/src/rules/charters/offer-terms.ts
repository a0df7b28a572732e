import type { CharterKind, Client, Shortage } from '@deadhead/content';
import { meanBy } from 'es-toolkit';
import type { Game } from '../../model/game.ts';
import { getShipSpec, getTripMs } from '../../model/ship-spec.ts';
import type { CharterOffer } from '../../model/state.ts';
import { getRandomInt, pickRandom, pickWeighted } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import {
  applyPercentChange,
  DAY_MS,
  getPercentage,
  HOUR_MS,
  MINUTE_MS,
} from '../../utilities/units.ts';
import { filterIfAny } from '../contracts/board.ts';
import { canShipWork } from '../contracts/lanes.ts';
import type { Lane } from '../contracts/lanes.ts';
import { drawTier } from '../contracts/post.ts';
import { getRank } from '../pilots/experience.ts';
import { getBasePayPerT, getDistanceRatio, getMeanTripMs, getShuttleTPerHour } from './pricing.ts';
import type { ReferenceCrew } from './pricing.ts';
import { getLaneCloseMs, getMinTermMs } from './seasons.ts';
import { getReputation } from './term.ts';

export interface OfferRequest {
  id: number;
  /** Sets the tier, the condition and the size of a load. */
  crew: ReferenceCrew;
  /** The company's crews, including `crew`. */
  crews: ReferenceCrew[];
  lane: Lane;
  /** The closed loop that `lane` was drawn in, if any. */
  loop?: Lane[];
  opensMs: number;
  shortage?: Shortage;
  /** If true, the term is the whole of the season that starts at `opensMs`. */
  isRush?: boolean;
  /** If true, the tier is one above the company's best rank, where the class has such a tier. */
  isAboveRank?: boolean;
}

export type OfferRoute = Omit<OfferRequest, 'id'>;

/** Rounds to `digits` significant digits, and to at least 1. */
export function roundFigure(value: number, digits: number): number {
  let unit = 1;
  for (let extra = String(Math.round(value)).length - digits; extra > 0; extra--) unit *= 10;
  return Math.max(1, Math.round(value / unit) * unit);
}

function drawClient({ rules }: Game, rng: Rng, lane: Lane): Client {
  const inTrade = filterIfAny(rules.content.clients, ({ classIds }) =>
    classIds.includes(lane.cargoClass.id),
  );
  const servesRoute = ({ portIds }: Client): boolean =>
    !portIds || portIds.includes(lane.origin.port.id) || portIds.includes(lane.to.id);
  const isAtSeasonalEnd = ({ portIds }: Client): boolean =>
    [lane.origin.port, lane.to].some(({ id, season }) => season && portIds?.includes(id));
  return pickRandom(rng, filterIfAny(filterIfAny(inTrade, servesRoute), isAtSeasonalEnd));
}

function drawKind(
  game: Game,
  rng: Rng,
  client: Client,
  { crew: { spec }, lane }: OfferRequest,
): CharterKind {
  const isSeasonal = !!(lane.origin.port.season ?? lane.to.season);
  const kinds = game.rules.content.charterKinds.filter(
    ({ minReputation = 0, condition, modelIds, seasonal }) =>
      (isSeasonal || !seasonal) &&
      (modelIds?.includes(spec.model.id) ?? true) &&
      getReputation(game, client.id) >= minReputation &&
      (condition?.kind !== 'hold' || spec.model.holdKindIds?.includes(condition.holdKindId)),
  );
  return pickWeighted(
    rng,
    filterIfAny(kinds, ({ seasonal }) => !!seasonal),
  );
}

/** Sizes a kind's condition so that the reference crew meets it for as long as the offer is open. */
function createCondition(
  { rules }: Game,
  { condition }: CharterKind,
  { crew: { spec }, lane, opensMs }: OfferRequest,
): CharterOffer['condition'] {
  if (!condition) return null;
  if (condition.kind === 'hold') return { ...condition };
  if (condition.kind === 'lot')
    return { kind: 'lot', minT: Math.max(1, getPercentage(spec.holdT, condition.holdPct)) };
  const distancesKm = Array.from({ length: rules.tuning.charters.offerDays + 1 }, (_, day) =>
    rules.sky.getDistanceKm(lane.origin.port.id, lane.to.id, opensMs + day * DAY_MS),
  );
  const maxMs = applyPercentChange(
    getTripMs(rules, spec, Math.max(...distancesKm)),
    condition.slackPct,
  );
  return { kind: 'transit', maxMinutes: Math.max(1, Math.ceil(maxMs / MINUTE_MS)) };
}

function drawShipCount({ rules, state }: Game, rng: Rng, { crew, lane }: OfferRequest): number {
  const { shipsSupplied, maxFleetPct } = rules.tuning.charters;
  const capableT = state.ships
    .map((ship) => getShipSpec(rules, ship))
    .filter((spec) => canShipWork(rules, spec, lane))
    .reduce((sum, { holdT }) => sum + holdT, 0);
  const maxCount = Math.max(1, getPercentage(capableT / crew.spec.holdT, maxFleetPct));
  return Math.min(maxCount, getRandomInt(rng, shipsSupplied.min, shipsSupplied.max));
}

function getMedianRank(crews: ReferenceCrew[], skillId: string): number {
  const ranks = crews.map(({ pilot }) => getRank(pilot, skillId)).sort((a, b) => a - b);
  return ranks[Math.floor(ranks.length / 2)] ?? 0;
}

function drawOfferTier(game: Game, rng: Rng, request: OfferRequest): number {
  const { crew, crews, lane, loop, isAboveRank } = request;
  const { skillId } = lane.cargoClass;
  const aboveRank = skillId === null ? Infinity : (game.state.bestRanks[skillId] ?? 0) + 1;
  if (isAboveRank && aboveRank <= game.rules.tuning.pilots.maxRank) return aboveRank;
  const tier = drawTier(rng, crew.pilot, lane);
  // A loop needs many pilots who can each carry every leg.
  return loop && skillId !== null
    ? Math.min(tier, Math.max(1, getMedianRank(crews, skillId)))
    : tier;
}

/** Draws the client, kind, good and figures of one offer on `request.lane`. */
export function drawOffer(game: Game, rng: Rng, request: OfferRequest): CharterOffer {
  const { rules } = game;
  const tuning = rules.tuning.charters;
  const { id, crew, lane, opensMs, shortage } = request;
  // A specialist's huge hold would distort the figures of an offer for other ships, and the reverse.
  const peers = request.crews.filter(
    ({ spec, lanes }) => spec.model.classIds === crew.spec.model.classIds && lanes.includes(lane),
  );
  const client = drawClient(game, rng, lane);
  const kind = drawKind(game, rng, client, request);
  const condition = createCondition(game, kind, request);
  const spreadPct = getRandomInt(rng, -tuning.paySpreadPct, tuning.paySpreadPct);
  const distanceChange = getDistanceRatio(rules, lane, opensMs) - 1;
  const windowPct = tuning.windowPayPct * distanceChange;
  const backlogPct = tuning.backlogPct * Math.max(0, distanceChange);
  const payChangesPct = [
    spreadPct,
    kind.payPct ?? 0,
    shortage ? tuning.shortage.payPct : windowPct,
  ];
  const payPerT = roundFigure(
    payChangesPct.reduce(applyPercentChange, getBasePayPerT(game, peers, lane)),
    3,
  );
  const shipCount = drawShipCount(game, rng, request);
  const getTPerHour = (distance: 'window' | 'mean'): number =>
    meanBy(peers, ({ spec }) => getShuttleTPerHour(rules, spec, lane, shipCount, distance));
  const supplyTPerHour = Math.max(
    roundFigure(applyPercentChange(getTPerHour('window'), backlogPct), 2),
    condition?.kind === 'lot' ? Math.ceil(condition.minT / tuning.maxStockHours) : 1,
  );
  const closeMs = getLaneCloseMs(rules, lane, opensMs);
  const termHours = Math.min(
    request.isRush
      ? tuning.termHours.max
      : getRandomInt(rng, tuning.termHours.min, tuning.termHours.max),
    Math.ceil((closeMs - opensMs) / HOUR_MS),
  );
  const deliverableHours = Math.max(1, termHours - getMeanTripMs(rules, crew.spec, lane) / HOUR_MS);
  const quotaT = roundFigure(
    getPercentage(getTPerHour('mean') * deliverableHours, tuning.quotaPct),
    2,
  );
  const goods = filterIfAny([...lane.goods], (good) => !!shortage?.goodIds.includes(good.id));
  return {
    id,
    clientId: client.id,
    kindId: kind.id,
    shortageId: shortage?.id ?? null,
    originId: lane.origin.port.id,
    destinationId: lane.to.id,
    goodId: pickRandom(rng, goods).id,
    classId: lane.cargoClass.id,
    tier: drawOfferTier(game, rng, request),
    longHaul: lane.longHaul,
    condition,
    supplyTPerHour,
    payPerT,
    termHours,
    quotaT,
    bonus: roundFigure(getPercentage(quotaT * payPerT, tuning.bonusPct), 2),
    opensMs,
    expiresMs: Math.min(opensMs + tuning.offerDays * DAY_MS, closeMs - getMinTermMs(rules)),
  };
}
