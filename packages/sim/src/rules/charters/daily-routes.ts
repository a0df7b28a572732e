import type { Port } from '@deadhead/content';
import { maxBy, minBy, uniq } from 'es-toolkit';
import type { Rules } from '../../model/content-index.ts';
import type { Game } from '../../model/game.ts';
import { assertDefined } from '../../utilities/assert.ts';
import {
  createRng,
  getRandomInt,
  pickRandom,
  rollPercent,
  shuffleItems,
} from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { listHqs } from '../company/hqs.ts';
import { filterIfAny } from '../contracts/board.ts';
import type { Lane } from '../contracts/lanes.ts';
import { isHop } from '../contracts/tariff.ts';
import { getDayStartMs } from '../logbook/entries.ts';
import type { OfferRoute } from './offer-terms.ts';
import { getDistanceRatio } from './pricing.ts';
import type { ReferenceCrew } from './pricing.ts';

type LaneFilter = (lane: Lane) => boolean;

/** A loop or a single lane, with a crew that can fly it. */
interface Draw {
  crew: ReferenceCrew;
  lanes: Lane[];
}

const ROUND_TRIP_LEGS = 2;

function isHopApart(rules: Rules, a: Port, b: Port): boolean {
  return a !== b && isHop(rules, rules.sky.getMeanKm(a.id, b.id));
}

/**
 * Returns a filter that passes one direction between each pair of HQs, and changes every
 * `flowDays`. The HQs are shuffled into a ring, and cargo moves up to halfway round it. Offers so
 * drawn join into loops of three or more legs, and seldom fill both legs of a shuttle. A moon's
 * directions are the reverse of its planet's, so every route to that planet has a dogleg.
 */
export function createFlowFilter(game: Game, day: number): LaneFilter {
  const { rules, state } = game;
  const cycle = Math.floor(day / rules.tuning.charters.flowDays);
  const hqs = listHqs(game);
  const planets = new Map(
    hqs.map((hq) => [hq, hqs.find((other) => other === hq || isHopApart(rules, hq, other)) ?? hq]),
  );
  const ring = shuffleItems(
    createRng(state.seed, `charter-flow:${cycle}`),
    uniq([...planets.values()]),
  );
  const getRingIndex = (port: Port): number => ring.indexOf(planets.get(port) ?? port);
  const isMoon = (port: Port): boolean => planets.get(port) !== port;
  return ({ origin: { port: from }, to }) => {
    const offset = getRingIndex(to) - getRingIndex(from);
    const isForward = offset > 0 ? 2 * offset <= ring.length : -2 * offset > ring.length;
    return isForward === (isMoon(from) === isMoon(to));
  };
}

/** Draws lanes that form a closed loop through `legCount` different ports, if there is one. */
function drawCycle(rng: Rng, lanes: Lane[], legCount: number): Lane[] | undefined {
  const shuffled = shuffleItems(rng, lanes);
  function extendPath(path: Lane[], firstId: string, fromId: string): Lane[] | undefined {
    if (path.length === legCount) return path;
    const isLastLeg = path.length === legCount - 1;
    const visitedIds = new Set(path.map(({ to }) => to.id));
    for (const lane of shuffled) {
      const { origin, to } = lane;
      if (origin.port.id !== fromId || visitedIds.has(to.id) || (to.id === firstId) !== isLastLeg)
        continue;
      visitedIds.add(to.id);
      const cycle = extendPath([...path, lane], firstId, to.id);
      if (cycle) return cycle;
    }
    return undefined;
  }
  for (const portId of new Set(shuffled.map(({ origin }) => origin.port.id))) {
    const cycle = extendPath([], portId, portId);
    if (cycle) return cycle;
  }
  return undefined;
}

/**
 * Draws a loop of at most `maxLegs` that one of `crews` can fly. It prefers more legs, then the
 * earliest of `filters`. Undefined if no crew can fly a loop.
 */
function drawLoop(
  rng: Rng,
  crews: ReferenceCrew[],
  filters: LaneFilter[],
  maxLegs: number,
): Draw | undefined {
  const shuffled = shuffleItems(rng, crews);
  for (let legCount = getRandomInt(rng, Math.min(3, maxLegs), maxLegs); legCount >= 2; legCount--) {
    for (const filter of filters) {
      for (const crew of shuffled) {
        const lanes = drawCycle(rng, crew.lanes.filter(filter), legCount);
        if (lanes) return { crew, lanes };
      }
    }
  }
  return undefined;
}

/**
 * Draws a lane out, and a lane back to the port that is a hop from its origin.
 * A shuttle cannot carry both, but a loop with that hop can.
 */
function drawDogleg(
  rng: Rng,
  rules: Rules,
  crews: ReferenceCrew[],
  filter: LaneFilter,
): Draw | undefined {
  const crew = pickRandom(rng, crews);
  const lanes = shuffleItems(rng, crew.lanes.filter(filter));
  for (const out of lanes) {
    const back = lanes.find(
      ({ origin, to }) => origin.port === out.to && isHopApart(rules, to, out.origin.port),
    );
    if (back) return { crew, lanes: [out, back] };
  }
  return undefined;
}

/**
 * Draws a loop in its window, a round trip out of its window, a dogleg in its window, and then single
 * lanes. The first three are each the extreme of `windowDraws` candidates, so the sky is always part of the choice.
 */
export function drawDailyRoutes(
  game: Game,
  rng: Rng,
  day: number,
  crews: ReferenceCrew[],
): OfferRoute[] {
  const { rules } = game;
  const { offersPerHq, maxOffersPerDay, maxLoopLegs, aboveRankPct, windowDraws } =
    rules.tuning.charters;
  if (crews.length === 0) return [];
  const opensMs = getDayStartMs(game.state, day);
  const count = Math.min(maxOffersPerDay, Math.floor(listHqs(game).length * offersPerHq));
  const routes: OfferRoute[] = [];
  const isLong: LaneFilter = (lane) => !lane.isHop;
  const isWithFlow = createFlowFilter(game, day);
  const isLongWithFlow: LaneFilter = (lane) => isLong(lane) && isWithFlow(lane);
  const isUnused: LaneFilter = ({ origin, to }) =>
    !routes.some(({ lane }) => lane.origin === origin && lane.to === to);

  const listDraws = (draw: () => Draw | undefined): Draw[] =>
    Array.from({ length: windowDraws }, draw).filter((each) => !!each);
  const getFarthestRatio = ({ lanes }: Draw): number =>
    Math.max(...lanes.map((lane) => getDistanceRatio(rules, lane, opensMs)));
  function addLoop(draw: Draw | undefined): void {
    if (!draw) return;
    const { crew, lanes: loop } = draw;
    routes.push(...loop.map((lane) => ({ crew, crews, lane, loop, opensMs })));
  }

  const loopFilters = [isLongWithFlow, isLong, isWithFlow, () => true];
  const legCount = Math.min(count, maxLoopLegs);
  addLoop(
    minBy(
      listDraws(() => drawLoop(rng, crews, loopFilters, legCount)),
      getFarthestRatio,
    ),
  );
  const isSpare: LaneFilter = (lane) => isLong(lane) && isUnused(lane);
  if (routes.length + ROUND_TRIP_LEGS <= count)
    addLoop(
      maxBy(
        listDraws(() => drawLoop(rng, crews, [isSpare], ROUND_TRIP_LEGS)),
        getFarthestRatio,
      ),
    );
  if (routes.length + ROUND_TRIP_LEGS <= count)
    addLoop(
      minBy(
        listDraws(() => drawDogleg(rng, rules, crews, isLongWithFlow)),
        getFarthestRatio,
      ),
    );
  const models = uniq(crews.map(({ spec }) => spec.model));
  while (routes.length < count) {
    // Each model is equally likely, so a company's first Tanker has offers of her own.
    const model = pickRandom(rng, models);
    const crew = pickRandom(
      rng,
      crews.filter(({ spec }) => spec.model === model),
    );
    const lanes = [isLong, isUnused].reduce(filterIfAny<Lane>, crew.lanes);
    // A specialist flies one leg in two empty, so only her nearest lane is worth a slot.
    const lane = model.classIds
      ? assertDefined(
          minBy(lanes, (each) => getDistanceRatio(rules, each, opensMs)),
          'lanes[0]',
        )
      : pickRandom(rng, filterIfAny(lanes, isWithFlow));
    routes.push({ crew, crews, lane, opensMs, isAboveRank: rollPercent(rng, aboveRankPct) });
  }
  // The order of the offers must not reveal the loops.
  return shuffleItems(rng, routes);
}
