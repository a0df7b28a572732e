import { content } from '@deadhead/content';
import { advance, copyGame, createRules, DAY_MS, execute, HOUR_MS, openGame } from '@deadhead/sim';
import {
  countCharterSlots,
  createLineDraft,
  getCounter,
  listHqs,
  listLineCandidates,
  sumEntries,
} from '@deadhead/sim/queries';
import { describe, expect, it } from 'vitest';
import { playActive } from '../src/bots/active.ts';
import { createCompany } from '../src/bots/check-in.ts';
import { playFollower } from '../src/bots/follower.ts';
import { listRouteLegs, listRoutes } from '../src/bots/network/routes.ts';
import { listNetworkPlans } from '../src/bots/network/search.ts';
import { startNextShuttle } from '../src/bots/network/shuttles.ts';
import { updateNetwork } from '../src/bots/network/update.ts';
import { copyWithDefaultOrders, getProfitInFlight } from '../src/measure/away.ts';
import { loadStageSave } from './stage-cache.ts';

const rules = createRules(content);
const START_MS = Date.UTC(2027, 2, 1, 9, 20);

function openStage(stage, seed) {
  return openGame(rules, loadStageSave(stage, seed, START_MS + seed * 3 * DAY_MS).state);
}

function measureProfit(game, hours) {
  const copy = copyGame(game);
  execute(copy, { type: 'backToWork' });
  advance(copy, copy.state.nowMs + hours * HOUR_MS);
  return sumEntries(copy.entries).profit + getProfitInFlight(copy) - getProfitInFlight(game);
}

function findLegOffer(offers, [fromId, toId]) {
  return offers.find((offer) => offer.originId === fromId && offer.destinationId === toId);
}

function listOfferedTriangles(game) {
  const offers = game.state.charterOffers;
  return listRoutes(game, offers, 3).filter(
    (route) => route.length === 3 && listRouteLegs(route).every((leg) => findLegOffer(offers, leg)),
  );
}

describe.each([1, 2])('the day14 save of seed %i', (seed) => {
  const game = openStage('day14', seed);

  it('has charters, crewed lines, three free slots and no hop offers', () => {
    const { charters, charterOffers, pilots } = game.state;
    expect(charters.length).toBeGreaterThan(0);
    expect(pilots.some(({ line }) => line)).toBe(true);
    expect(countCharterSlots(game) - charters.length).toBeGreaterThanOrEqual(3);
    expect(findLegOffer(charterOffers, ['earth', 'moon'])).toBeUndefined();
    expect(findLegOffer(charterOffers, ['moon', 'earth'])).toBeUndefined();
  });

  it('offers three charters whose loop raises the next day’s profit', () => {
    const profits = listOfferedTriangles(game).map((route) => {
      const copy = copyGame(game);
      for (const leg of listRouteLegs(route)) {
        const charterId = findLegOffer(game.state.charterOffers, leg).id;
        expect(execute(copy, { type: 'acceptCharter', charterId }).ok).toBe(true);
      }
      const draft = createLineDraft(copy, route);
      const candidates = listLineCandidates(copy, draft).slice(0, 8);
      execute(copy, {
        type: 'saveLine',
        ...draft,
        pilotIds: candidates.map(({ pilot }) => pilot.id),
      });
      return measureProfit(copy, 24);
    });
    expect(Math.max(...profits)).toBeGreaterThan(1.05 * measureProfit(game, 24));
  });

  it('gains under 5% from the best line with no charters', () => {
    const base = copyWithDefaultOrders(game);
    const portIds = listHqs(base).map(({ id }) => id);
    const allLegs = portIds.flatMap((originId) =>
      portIds.map((destinationId) => ({ originId, destinationId })),
    );
    const copies = listRoutes(base, allLegs, 3).map((route) => {
      const copy = copyGame(base);
      const draft = { ...createLineDraft(copy, route), fliesWithoutCharters: true };
      const pilotIds = listLineCandidates(copy, draft)
        .slice(0, 10)
        .map(({ pilot }) => pilot.id);
      expect(execute(copy, { type: 'saveLine', ...draft, pilotIds }).ok).toBe(true);
      return { copy, dayProfit: measureProfit(copy, 24) };
    });
    // The best of many short runs is mostly luck, so the leaders are compared over a week.
    const leaders = copies.sort((a, b) => b.dayProfit - a.dayProfit).slice(0, 8);
    const profits = leaders.map(({ copy }) => measureProfit(copy, 168));
    expect(Math.max(...profits)).toBeLessThan(1.05 * measureProfit(base, 168));
  });

  it('shortlists the same plans under another seed, which sets every hidden draw', () => {
    const reseeded = copyGame(game);
    reseeded.state.seed += 1;
    const [expected, actual] = [game, reseeded].map((each) =>
      listNetworkPlans(each, each.state.charters),
    );
    expect(expected[0].lines.length).toBeGreaterThan(0);
    expect(actual).toEqual(expected);
  });

  it('is replanned with a loop of three or more stops, which earns more', () => {
    const copy = copyGame(game);
    updateNetwork(copy);
    expect(copy.state.lines.some(({ stops }) => stops.length >= 3)).toBe(true);
    expect(measureProfit(copy, 48)).toBeGreaterThan(1.1 * measureProfit(game, 48));
  });

  it('lets Active load charter cargo by hand', () => {
    const copy = copyGame(game);
    playActive(copy, copy.state.nowMs + 24 * HOUR_MS);
    const manualLoads = copy.entries.filter(
      ({ kind, line, charterT }) => kind === 'delivery' && !line && charterT > 0,
    );
    expect(manualLoads.length).toBeGreaterThan(0);
  });
});

it.each([1, 2, 3])(
  'gains a little from the first shuttle in the office save of seed %i',
  (seed) => {
    const game = openStage('office', seed);
    const before = measureProfit(game, 24);
    expect(game.state.charters).toEqual([]);
    expect(startNextShuttle(game)).toBe(true);
    const ratio = measureProfit(game, 24) / before;
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThan(1.3);
  },
);

it('leads Follower to a charter and a shuttle in its first three hours', () => {
  const game = createCompany(rules, 1, START_MS);
  playFollower(game, START_MS + 3 * HOUR_MS, () => {});
  expect(game.state.claimedGoalIds).toEqual(expect.arrayContaining(['first-charter', 'shuttle']));
  expect(getCounter(game, 'charterDeliveries')).toBeGreaterThan(0);
});
