import { describe, expect, test } from 'vitest';
import { advance, HOUR_MS } from '../../src/index.ts';
import * as queries from '../../src/queries/index.ts';
import { addCharter, addLine, addOffer, createLineCrew } from '../charter-setup.ts';
import { executeOrThrow } from '../setup.ts';

function createCompany() {
  const crew = createLineCrew();
  crew.game.state.charterOffers = [];
  return crew;
}

describe('offers', () => {
  test('are ordered by pay, with one that no pilot can carry last and its cause', () => {
    const { game } = createCompany();
    const low = addOffer(game, { payPerT: 100 });
    const high = addOffer(game, { payPerT: 300 });
    const locked = addOffer(game, { payPerT: 900, longHaul: 5 });
    addOffer(game, { expiresMs: game.state.nowMs });
    const listings = queries.listCharterListings(game);
    expect(listings.map(({ charter }) => charter.id)).toEqual([high.id, low.id, locked.id]);
    expect(listings[0].appraisal.payPerDay).toBe(10 * 300 * 24);
    expect(listings[2].appraisal.refusal).toMatchObject({ code: 'long-haul', needs: 5 });
  });

  test('have distance samples that span the term from its opening', () => {
    const { game } = createCompany();
    const offer = addOffer(game, { opensMs: game.state.nowMs + 5 * HOUR_MS });
    const { samples } = queries.createCharterListing(game, offer).appraisal;
    expect(samples[0].atMs).toBe(offer.opensMs);
    expect(samples.at(-1).atMs).toBe(offer.opensMs + 48 * HOUR_MS);
  });
});

describe('connections', () => {
  const toRoute = (originId, destinationId) => ({ originId, destinationId });

  test('an offer forms the longest cycle of held charters, directly or through hops', () => {
    const { game } = createCompany();
    const findStops = (originId, destinationId) =>
      queries.findCharterLoop(game, addOffer(game, toRoute(originId, destinationId)))?.portIds;
    expect(findStops('mars', 'earth')).toBeUndefined();
    expect(findStops('earth', 'moon')).toBeUndefined();
    addCharter(game, toRoute('earth', 'mars'));
    expect(findStops('mars', 'earth')).toEqual(['mars', 'earth']);
    expect(findStops('mars', 'moon')).toEqual(['mars', 'moon', 'earth']);
    expect(findStops('mars', 'ceres')).toBeUndefined();
    expect(findStops('earth', 'mars')).toBeUndefined();
    // Reputation opens the third charter slot.
    game.state.reputation[game.state.charters[0].clientId] = 1;
    addCharter(game, toRoute('earth', 'ceres'));
    addCharter(game, toRoute('ceres', 'mars'));
    expect(findStops('mars', 'earth')).toEqual(['mars', 'earth', 'ceres']);
  });

  test('onward listings have the best offer that a crew can carry for each route', () => {
    const { game } = createCompany();
    const charter = addCharter(game, toRoute('earth', 'mars'));
    addOffer(game, toRoute('earth', 'mars'));
    addOffer(game, { ...toRoute('mars', 'earth'), payPerT: 100 });
    const best = addOffer(game, { ...toRoute('mars', 'earth'), payPerT: 300 });
    addOffer(game, { ...toRoute('mars', 'moon'), longHaul: 5 });
    const listings = queries.listOnwardListings(game, charter);
    expect(listings.map((listing) => listing.charter.id)).toEqual([best.id]);
    expect(queries.getOfferTrend(game, best)).toBe(listings[0].appraisal.trend);
  });
});

describe('a held charter', () => {
  test('is unserved, then on course with its shuttle, and then meets its quota', () => {
    const { game } = createCompany();
    const charter = addCharter(game, { quotaT: 60 });
    const getOutlook = () => queries.getCharterProgress(game, charter).outlook;
    expect(getOutlook()).toBe('unserved');
    expect(queries.listCharterAlerts(game)).toMatchObject([{ kind: 'unserved', count: 1 }]);
    const { draft } = queries.proposeShuttle(game, charter);
    expect(draft.pilotIds).toHaveLength(queries.countShipsFed(game, charter));
    executeOrThrow(game, { type: 'saveLine', ...draft });
    expect(getOutlook()).toBe('on-course');
    expect(queries.listCharterAlerts(game)).toEqual([]);
    advance(game, game.state.nowMs + 22 * HOUR_MS);
    expect(getOutlook()).toBe('met');
  });

  test('is behind with too few ships, and lost with too little supply', () => {
    const { game, pilot } = createCompany();
    const large = addCharter(game, { supplyTPerHour: 5_000, quotaT: 100_000 });
    const small = addCharter(game, { quotaT: 5_000, payPerT: 1 });
    addLine(game, ['earth', 'mars'], [pilot]);
    expect(queries.getCharterProgress(game, large).outlook).toBe('behind');
    expect(queries.getCharterProgress(game, small).outlook).toBe('lost');
  });

  test('raises an alert from endWarningHours before its end', () => {
    const { game } = createCompany();
    addCharter(game, { termHours: game.rules.tuning.charters.endWarningHours });
    expect(queries.listCharterAlerts(game)).toMatchObject([{ kind: 'ending' }]);
  });

  test('has no shuttle if the pilots lack a skill or are on another charter', () => {
    const { game, pilot } = createCompany();
    const locked = addCharter(game, { longHaul: 5 });
    expect(queries.proposeShuttle(game, locked)).toMatchObject({ kind: 'unable' });
    addLine(game, ['earth', 'mars'], [pilot]);
    const other = addCharter(game, { destinationId: 'moon' });
    expect(queries.proposeShuttle(game, other)).toEqual({ kind: 'busy' });
  });
});

describe('a charter lot in the dock', () => {
  function createDock(fields = {}) {
    const { game, ship, pilot } = createCompany();
    executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'manual' });
    addCharter(game, { destinationId: 'moon', supplyTPerHour: 5_000, ...fields });
    const offers = queries.listDockOffers(game, 'earth', ship);
    const lot = offers.find(({ contract }) => queries.isCharterLotId(contract.id)).contract;
    const job = offers.find(
      ({ contract, result }) =>
        result.ok &&
        contract !== lot &&
        contract.destinationId === 'moon' &&
        contract.massT < lot.massT,
    ).contract;
    return { game, ship, pilot, offers, lot, job };
  }

  test('takes the room that a job leaves, without a full-hold bonus, and launches as quoted', () => {
    const { game, ship, pilot, lot, job } = createDock();
    const ids = [lot.id, job.id];
    const { quote } = queries.planLoadWhenReady(game, ship, ids);
    expect(quote).toMatchObject({ massT: quote.leg.spec.holdT, fullHold: false });
    executeOrThrow(game, {
      type: 'dispatch',
      shipId: ship.id,
      pilotId: pilot.id,
      ...queries.toDispatchCargo(game, ship, ids),
    });
    expect(ship.trip.expectedPayout).toBe(quote.payout);
    expect(game.state.charters[0].loadedT).toBe(quote.massT - job.massT);
  });

  test('is the whole best load if it pays more than any job', () => {
    const { game, ship, offers, lot } = createDock({ payPerT: 100_000 });
    const loads = queries.listBestLoads(game, ship, offers);
    expect(queries.pickLoad(game, ship, loads).ids).toEqual([lot.id]);
  });

  test('counts as work for an idle ship at an empty board', () => {
    const { game, ship } = createDock();
    game.state.ports.earth.contracts = [];
    expect(queries.listShipNeeds(game)).toContainEqual({ kind: 'load', ship, jobs: 1 });
  });
});
