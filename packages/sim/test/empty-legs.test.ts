import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { advance, copyGame, DAY_MS, HOUR_MS } from '../src/index.ts';
import { canCarry, canLand, getShipSpec, getStockFitting } from '../src/model/ship-spec.ts';
import { getWaitReason } from '../src/queries/forecast-waits.ts';
import { createSetup } from '../src/scenarios/setup.ts';
import { quoteLeg } from '../src/rules/trips/leg.ts';
import { createLineDraft, listStalls } from '../src/queries/index.ts';
import { chooseJob } from '../src/simulation/job-choice.ts';
import { createRng, getRandomInt, pickRandom, shuffleItems } from '../src/utilities/random.ts';
import { addCharter } from './charter-setup.ts';
import { catalog } from './scenario-setup.ts';
import { addContract, advanceBy, advanceToArrival, clearBoards, executeOrThrow } from './setup.ts';

const fillHerUp = catalog.findSetup('fill-her-up');
const lateModels = content.ships.filter(({ requires }) => requires);
const SEED_COUNT = 8;
const DURATION_MS = 8 * DAY_MS;

/** One to four ships of `model` with low-ranked pilots, at two to four random HQs, on a random day. */
function createRandomFleet(model, rng) {
  const spec = getShipSpec(fillHerUp.game.rules, getStockFitting(model.id));
  const ports = content.ports.filter((port) => canLand(spec, port) && !port.season);
  const portIds = [];
  const portCount = getRandomInt(rng, 2, 4);
  for (const { id } of shuffleItems(rng, ports)) {
    const isInRange = (otherId) =>
      fillHerUp.game.rules.sky.getClosestKm(id, otherId) <= spec.rangeKm;
    if (portIds.length < portCount && portIds.every(isInRange)) portIds.push(id);
  }
  if (portIds.length < 2) return createRandomFleet(model, rng);
  const skills = Object.fromEntries(content.skills.map(({ id }) => [id, getRandomInt(rng, 1, 3)]));
  skills['long-haul'] = 5;
  const { game } = createSetup(content, {
    ...fillHerUp.scenario,
    seed: getRandomInt(rng, 1, 1e6),
    startsAt: new Date(fillHerUp.startMs + getRandomInt(rng, 0, 300) * DAY_MS).toISOString(),
    offers: [],
    company: {
      ...fillHerUp.scenario.company,
      credits: 1e9,
      hqs: portIds.map((portId) => ({ portId })),
      fleet: [{ modelId: model.id, count: getRandomInt(rng, 1, 4), portId: portIds[0], skills }],
    },
  });
  return { game: { ...game, rules: { ...game.rules, scenario: undefined } }, spec, portIds };
}

/**
 * Each ship's profit over `DURATION_MS`, without the empty legs before her first load and after her
 * last, which are not part of a cycle.
 */
function listCycleProfits(game) {
  const tripsByShip = new Map(game.state.ships.map((ship) => [ship, new Set()]));
  advance(game, game.state.nowMs + DURATION_MS, {
    onEvent() {
      for (const [{ trip }, trips] of tripsByShip) if (trip) trips.add(trip);
    },
  });
  return [...tripsByShip.values()].map((tripSet) => {
    const trips = [...tripSet];
    const isLoaded = ({ expectedPayout }) => expectedPayout > 0;
    return trips
      .slice(Math.max(0, trips.findIndex(isLoaded)), trips.findLastIndex(isLoaded) + 1)
      .map(({ expectedPayout, fuelCost }) => expectedPayout - fuelCost)
      .reduce(
        (sum, profit) =>
          sum + profit - (Math.max(0, profit) * content.tuning.pilots.sharePct) / 100,
        0,
      );
  });
}

describe('Longliners with rank-1 pilots', () => {
  it('lose nothing in five days, and wait at a port with no profitable job', () => {
    const game = copyGame(fillHerUp.game);
    advanceBy(game, fillHerUp.durationMs);
    expect(game.state.credits).toBeGreaterThan(fillHerUp.game.state.credits);
    expect(listStalls(game)).toHaveLength(4);
  });

  it('go back to work once a port can supply them, and report a job that cannot pay for the return', () => {
    const game = copyGame(fillHerUp.game);
    advanceBy(game, DAY_MS);
    const [ship] = game.state.ships;
    const pilot = game.state.pilots.find(({ id }) => id === ship.pilotId);
    pilot.skills['dangerous-cargo'] = 5;
    // The return from Phobos is cheap, so Titan becomes a supplier.
    Object.assign(game.state.ports.phobos, { discovered: true, bays: 1 });
    advanceBy(game, 4 * HOUR_MS);
    expect(ship.trip).toMatchObject({ kind: 'deadhead', toId: 'titan' });
    advanceToArrival(game, ship);
    clearBoards(game);
    addContract(game, { originId: 'titan', destinationId: 'mercury', payout: 1_000_000 });
    expect(getWaitReason(game, pilot, ship)).toBe('empty-return');
  });
});

describe.each(lateModels)('a low-ranked $name', (model) => {
  it('repeats no losing cycle on default orders', () => {
    for (let seed = 0; seed < SEED_COUNT; seed++) {
      const { game } = createRandomFleet(model, createRng(seed, model.id));
      for (const profit of listCycleProfits(game))
        expect.soft(profit, `seed ${seed}`).toBeGreaterThanOrEqual(0);
    }
  });

  it('chooses the same job from the pruned search as from the full one', () => {
    for (let seed = 0; seed < SEED_COUNT; seed++) {
      const { game } = createRandomFleet(model, createRng(seed, `search:${model.id}`));
      const [ship] = game.state.ships;
      const pilot = game.state.pilots[1];
      for (const each of game.state.pilots)
        Object.assign(each, { mode: 'manual', decideAtMs: null });
      advanceBy(game, HOUR_MS / 2);
      for (let period = 0; period < 6; period++) {
        advanceBy(game, HOUR_MS);
        expect(chooseJob(game, pilot, ship)).toEqual(chooseJob(game, pilot, ship, []));
      }
    }
  });

  it('repeats no losing cycle on a line', () => {
    for (let seed = 0; seed < SEED_COUNT; seed++) {
      const rng = createRng(seed, `line:${model.id}`);
      const { game, spec, portIds } = createRandomFleet(model, rng);
      const [originId, destinationId] = portIds;
      const good = content.goods.find(({ classId }) => canCarry(spec, classId));
      const pilots = game.state.pilots.slice(1);
      // A full hold pays from one to eight times the first leg's fuel.
      const { fuelCost } = quoteLeg(game, game.state.ships[0], destinationId);
      addCharter(game, {
        originId,
        destinationId,
        goodId: good.id,
        classId: good.classId,
        tier: good.classId === 'standard' ? 0 : 1,
        supplyTPerHour: Math.ceil(spec.holdT / getRandomInt(rng, 1, 12)),
        payPerT: Math.ceil((fuelCost * getRandomInt(rng, 1, 8)) / spec.holdT),
        termHours: DURATION_MS / HOUR_MS,
      });
      executeOrThrow(game, {
        type: 'saveLine',
        ...createLineDraft(game, portIds),
        pilotIds: pilots.map(({ id }) => id),
        fliesWithoutCharters: pickRandom(rng, [true, false]),
      });
      for (const profit of listCycleProfits(game))
        expect.soft(profit, `seed ${seed}`).toBeGreaterThanOrEqual(0);
    }
  });
});
