import { describe, expect, it } from 'vitest';
import { advance, copyGame, DAY_MS, execute, HOUR_MS, MINUTE_MS, plan } from '../src/index.ts';
import { findPilot, isHq, listHqs, listOpenCalls, sumEntries } from '../src/queries/index.ts';
import { getStockT } from '../src/rules/charters/cargo.ts';
import { countCharterSlots } from '../src/rules/charters/term.ts';
import { checkCharterCrew } from '../src/rules/lines/loading.ts';
import { quoteLeg } from '../src/rules/trips/leg.ts';
import { addCharter, addOffer, createCharteredGame } from './charter-setup.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  createBusyGame,
  createCompany,
  createDispatch,
  createFlatRules,
  createTestRules,
  executeOrThrow,
  getRefusal,
  listEntries,
  reloadGame,
  START_MS,
} from './setup.ts';

/** The avatar in a Freighter at Earth, with the Office. */
function createOwner(options = {}) {
  const company = createCompany({
    modelId: 'freighter',
    bays: ['earth', 'moon', 'mars'],
    ...options,
  });
  executeOrThrow(company.game, { type: 'buyOffice' });
  const load = (charter, massT, ...jobs) => ({
    ...createDispatch(company.ship, ...jobs),
    charterLoads: [{ charterId: charter.id, massT }],
  });
  return { ...company, load };
}

function hasClosedLoop(offers) {
  const canReturn = (toId, homeId, rest) =>
    toId === homeId ||
    rest.some(
      (next) =>
        next.originId === toId &&
        canReturn(
          next.destinationId,
          homeId,
          rest.filter((each) => each !== next),
        ),
    );
  return offers.some(({ originId, destinationId }) => canReturn(destinationId, originId, offers));
}

describe('offers', () => {
  it('start with the Dispatch Office', () => {
    const { game, state } = createCompany();
    advanceBy(game, 3 * DAY_MS);
    expect(state.charterOffers).toEqual([]);
    executeOrThrow(game, { type: 'buyOffice' });
    expect(state.charterOffers.length).toBeGreaterThan(0);
  });

  it.each([1, 2, 3, 4, 5, 6])(
    'join HQs, include a closed loop, and suit the fleet (seed %i)',
    (seed) => {
      const game = createBusyGame(seed);
      const { state } = game;
      for (let day = 1; day <= 10; day++) {
        advance(game, START_MS + day * DAY_MS);
        const today = state.charterOffers.filter(({ opensMs }) => opensMs === state.nowMs);
        expect(today).toHaveLength(listHqs(game).length);
        expect(hasClosedLoop(today)).toBe(true);
        for (const offer of today) {
          expect(isHq(game, offer.originId) && isHq(game, offer.destinationId)).toBe(true);
          const refusals = state.ships.map((ship) => {
            const leg = quoteLeg(game, { ...ship, portId: offer.originId }, offer.destinationId);
            return checkCharterCrew(game, ship, findPilot(game, ship.pilotId), offer, leg)?.code;
          });
          // An offer above the company's ranks lacks only the cargo skill.
          expect(refusals.some((code) => code === undefined || code === 'cargo-skill')).toBe(true);
        }
      }
      expect(state.charterOffers).toHaveLength(3 * listHqs(game).length);
    },
  );

  it('are not redrawn by accepting, abandoning, selling or reloading', () => {
    let game = createBusyGame();
    advanceBy(game, DAY_MS + HOUR_MS);
    const [taken, ...others] = structuredClone(game.state.charterOffers);
    const { credits } = game.state;
    executeOrThrow(game, { type: 'acceptCharter', charterId: taken.id });
    executeOrThrow(game, { type: 'abandonCharter', charterId: taken.id });
    expect(game.state.credits).toBe(credits);
    expect(getRefusal(game, { type: 'acceptCharter', charterId: taken.id })).toEqual({
      code: 'charter-gone',
    });
    executeOrThrow(game, { type: 'sellShip', shipId: game.state.ships[0].id });
    executeOrThrow(game, { type: 'buyOffice' });
    game = reloadGame(game);
    advanceBy(game, 5 * HOUR_MS);
    expect(game.state.charterOffers).toEqual(others);
  });

  it('are the same after a long absence, however it is split', () => {
    const [once, daily] = [createCharteredGame(), createCharteredGame()];
    advanceBy(once, 40 * DAY_MS);
    for (let step = 0; step < 64; step++) advanceBy(daily, 15 * HOUR_MS);
    expect(once.state.charterOffers.length).toBeGreaterThan(0);
    expect(JSON.stringify([daily.state, daily.entries])).toBe(
      JSON.stringify([once.state, once.entries]),
    );
  });

  it('cost the same events over ten years as over eight days', () => {
    const [week, decade] = [createCharteredGame(), createCharteredGame()];
    expect(advance(decade, START_MS + 3_653 * DAY_MS)).toEqual(
      advance(week, START_MS + 8 * DAY_MS),
    );
    expect(decade.entries).toEqual(week.entries);
    expect(decade.state.charterOffers).toHaveLength(week.state.charterOffers.length);
  });

  it('announce a shortage ahead of a real window', () => {
    const shortage = {
      id: 'drought',
      title: 'x',
      story: 'x',
      portId: 'mars',
      windowPortId: 'earth',
      goodIds: ['mail'],
    };
    const rules = createTestRules((content) => (content.shortages = [shortage]));
    const game = { ...createBusyGame(), rules };
    const announced = new Map();
    for (let day = 1; day <= 42; day++) {
      advance(game, START_MS + day * DAY_MS);
      for (const offer of game.state.charterOffers.filter(({ shortageId }) => shortageId)) {
        expect(offer.destinationId).toBe('mars');
        if (!announced.has(offer.opensMs)) announced.set(offer.opensMs, game.state.nowMs);
      }
    }
    // Mars is closest every 13 days.
    expect(announced.size).toBeGreaterThanOrEqual(3);
    for (const [opensMs, announcedMs] of announced) {
      expect([DAY_MS, 2 * DAY_MS]).toContain(opensMs - announcedMs);
      expect(rules.sky.getDistanceKm('earth', 'mars', opensMs + 1.5 * DAY_MS)).toBeLessThan(125e6);
    }
  });
});

describe('accepting a charter', () => {
  it('is limited by slots, which reputation adds to', () => {
    const { game, state } = createOwner();
    const held = addCharter(game);
    addCharter(game);
    const command = { type: 'acceptCharter', charterId: addOffer(game).id } as const;
    expect(getRefusal(game, command)).toEqual({ code: 'charter-slots', max: 2 });
    expect(getRefusal(game, { ...command, charterId: held.id })).toEqual({ code: 'charter-held' });
    state.reputation.guild = 1;
    expect(countCharterSlots(game)).toBe(3);
    executeOrThrow(game, command);
  });

  it('is refused once the offer has expired', () => {
    const { game } = createOwner();
    const offer = addOffer(game, { expiresMs: START_MS + MINUTE_MS });
    advanceBy(game, MINUTE_MS);
    expect(getRefusal(game, { type: 'acceptCharter', charterId: offer.id })).toEqual({
      code: 'charter-gone',
    });
  });

  it('starts an announced charter only when it opens', () => {
    const { game, load } = createOwner();
    const opensMs = START_MS + DAY_MS;
    const charter = addCharter(game, { opensMs, expiresMs: opensMs + DAY_MS });
    expect(charter.endMs).toBe(opensMs + 48 * HOUR_MS);
    expect(getRefusal(game, load(charter, 1))).toEqual({
      code: 'charter-not-started',
      untilMs: opensMs,
    });
    advance(game, opensMs);
    executeOrThrow(game, load(charter, 10));
  });
});

describe('charter cargo', () => {
  it('accumulates to twelve hours of supply, and is loaded only once', () => {
    const { game, state, load } = createOwner();
    const charter = addCharter(game, { supplyTPerHour: 7 });
    const getStock = () => getStockT(game.rules, charter, state.nowMs);
    expect(getStock()).toBe(7);
    advanceBy(game, 20 * HOUR_MS);
    expect(getStock()).toBe(84);
    expect(getRefusal(game, load(charter, 85))).toEqual({
      code: 'charter-stock',
      massT: 85,
      stockT: 84,
    });
    const twice = load(charter, 50);
    twice.charterLoads.push(twice.charterLoads[0]);
    expect(getRefusal(game, twice)).toEqual({ code: 'bad-amount' });
    expect(executeOrThrow(game, load(charter, 70))).toMatchObject({ massT: 70, payout: 14_000 });
    expect(getStock()).toBe(14);
  });

  it.each([0, -1, 0.5, NaN])('refuses a mass of %d', (massT) => {
    const { game, load } = createOwner();
    expect(getRefusal(game, load(addCharter(game), massT))).toEqual({ code: 'bad-amount' });
  });

  it('neither counts towards a full hold nor earns its bonus', () => {
    const { game, load } = createOwner();
    const charter = addCharter(game, { supplyTPerHour: 100 });
    const createJob = (massT) => addContract(game, { destinationId: 'mars', massT });
    expect(plan(game, load(charter, 60, createJob(20), createJob(20))).quote).toMatchObject({
      fullHold: false,
      payout: 14_000,
    });
    const bonus = (2_000 * game.rules.tuning.contracts.fullHoldBonusPct) / 100;
    expect(plan(game, load(charter, 10, createJob(45), createJob(45))).quote).toMatchObject({
      fullHold: true,
      payout: 4_000 + bonus,
    });
  });

  it('counts towards a port project', () => {
    const { game, state, ship, load } = createOwner();
    const stage = game.rules.content.projects.find(({ portId }) => portId === 'moon');
    executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
    executeOrThrow(
      game,
      load(addCharter(game, { destinationId: 'moon', classId: stage.cargo.classId }), 3),
    );
    advanceToArrival(game, ship);
    expect(state.ports.moon.project.deliveredT).toBe(3);
  });

  it.each([
    [
      { kind: 'transit', maxMinutes: 103 },
      { code: 'charter-transit', tripMinutes: 104, maxMinutes: 103 },
    ],
    [
      { kind: 'lot', minT: 11 },
      { code: 'charter-lot', massT: 10, minT: 11 },
    ],
    [
      { kind: 'hold', holdKindId: 'sealed' },
      { code: 'charter-hold', holdKindId: 'sealed' },
    ],
  ])('is refused by the condition %o', (condition, refusal) => {
    const { game, load } = createOwner();
    expect(getRefusal(game, load(addCharter(game, { condition }), 10))).toMatchObject(refusal);
  });

  it.each([
    { kind: 'transit', maxMinutes: 104 },
    { kind: 'lot', minT: 10 },
    { kind: 'hold', holdKindId: 'sealed' },
  ])('is accepted at the limit of the condition %o', (condition) => {
    const rules = createFlatRules(({ ships }) =>
      ships.forEach((ship) => (ship.holdKindIds = ['sealed'])),
    );
    const { game, load } = createOwner({ rules });
    expect(plan(game, load(addCharter(game, { condition }), 10)).ok).toBe(true);
  });
});

describe('a quota', () => {
  function flyHops(owner, charter, count) {
    for (let hop = 0; hop < count; hop++) {
      executeOrThrow(owner.game, owner.load(charter, 10));
      advanceToArrival(owner.game, owner.ship);
      executeOrThrow(owner.game, {
        type: 'deadhead',
        shipId: owner.ship.id,
        pilotId: 0,
        toId: 'earth',
      });
      advanceToArrival(owner.game, owner.ship);
    }
  }

  it('pays its bonus and reputation once, as profit', () => {
    const owner = createOwner();
    const { game, state } = owner;
    flyHops(owner, addCharter(game, { destinationId: 'moon', supplyTPerHour: 100, quotaT: 20 }), 4);
    advanceBy(game, 3 * DAY_MS);
    const entries = listEntries(game, 'charter');
    expect(entries.map(({ status, credits, deliveredT }) => [status, credits, deliveredT])).toEqual(
      [
        ['accepted', 0, 0],
        ['quota-met', 5_000, 20],
        ['ended', 0, 40],
      ],
    );
    expect(sumEntries(entries)).toMatchObject({ profit: 5_000, net: 5_000 });
    expect(state).toMatchObject({ reputation: { guild: 1 }, charters: [] });
    reloadGame(game);
  });

  it.each(['ended', 'abandoned'])('costs only the bonus once the charter is %s', (status) => {
    const { game, state, ship, load } = createOwner();
    const charter = addCharter(game, { quotaT: 10, termHours: 1 });
    executeOrThrow(game, load(charter, 10));
    if (status === 'abandoned')
      executeOrThrow(game, { type: 'abandonCharter', charterId: charter.id });
    const { credits } = state;
    advanceToArrival(game, ship);
    expect(state.credits).toBe(credits + 2_000);
    expect(state.reputation).toEqual({});
    expect(listEntries(game, 'charter').at(-1).status).toBe(status);
  });

  it('is not lost to the default of an ignored call', () => {
    const rules = createFlatRules((content) => {
      content.tuning.events.longPct = 100;
      content.incidents = [];
      content.calls = content.calls.filter(({ id }) => id === 'debris');
    });
    const { game, state, ship, load } = createOwner({ rules });
    const charter = addCharter(game, { quotaT: 10 });
    executeOrThrow(game, load(charter, 10));
    charter.endMs = ship.trip.arrivalMs + MINUTE_MS;
    const calling = copyGame(game);
    advance(calling, ship.trip.event.atMs);
    expect(listOpenCalls(calling)).toHaveLength(1);
    advanceBy(game, DAY_MS);
    expect(state.reputation).toEqual({ guild: 1 });
    expect(execute(game, { type: 'abandonCharter', charterId: charter.id }).refusal).toEqual({
      code: 'charter-not-held',
    });
  });
});
