import { readFileSync } from 'node:fs';
import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import {
  createRng,
  createRules,
  getRandomInt,
  HOUR_MS,
  openGame,
  parseSave,
  pickRandom,
  plan,
} from '../src/index.ts';
import { chooseJob, getPilotEffects, listOpenSpecialityLevels } from '../src/queries/index.ts';
import { takeContract } from '../src/rules/contracts/board-index.ts';
import {
  addContract,
  advanceToArrival,
  clearBoards,
  createCompany,
  createDispatch,
  createFlatRules,
  createIndependentCrew,
  executeOrThrow,
  flatRules,
  flyLoad,
  getRefusal,
  HOP_MS,
  listEntries,
  reloadGame,
} from './setup.ts';

/** A hired Manual pilot with `traitIds` on Earth, with empty boards. */
function createCrew(traitIds: string[], options = {}) {
  const crew = createIndependentCrew(options);
  executeOrThrow(crew.game, { type: 'setMode', pilotIds: [crew.pilot.id], mode: 'manual' });
  crew.pilot.traitIds = traitIds;
  clearBoards(crew.game);
  const quoteJob = (fields = {}) => {
    const result = plan(crew.game, createDispatch(crew.ship, addContract(crew.game, fields)));
    if (!result.ok) throw new Error(result.refusal.code);
    return result.quote;
  };
  return { ...crew, quoteJob };
}

const freighter = { modelId: 'freighter', bays: ['earth', 'moon', 'mars'] };

describe('traits', () => {
  it('change the time and fuel of a quote and of the trip', () => {
    const { game, ship } = createCrew(['quick']);
    const quote = flyLoad(game, ship, addContract(game));
    expect(quote.leg).toMatchObject({ durationMs: HOP_MS * 0.8, fuelUnits: 230 * 1.5 });
    expect(listEntries(game, 'delivery')).toMatchObject([{ flownMs: HOP_MS * 0.8, fuelCost: 345 }]);
  });

  it('never burn more than the tank holds', () => {
    const rules = createFlatRules(({ ships }) => (ships[0].tank = 300));
    expect(createCrew(['quick'], { rules }).quoteJob().leg.fuelUnits).toBe(300);
  });

  it('change each contract’s pay by its class, but not its premium, and land as quoted', () => {
    const { game, ship, pilot } = createCrew(['miner']);
    const priority = { deadlineMs: game.state.nowMs + HOUR_MS, premium: 500 };
    const ore = addContract(game, { classId: 'heavy', goodId: 'ore', massT: 5, priority });
    const quote = flyLoad(game, ship, ore, addContract(game, { massT: 5 }));
    expect(quote.payout).toBe(1_300 + 500 + 900);
    expect(listEntries(game, 'delivery')).toMatchObject([{ payout: 2_700, share: quote.share }]);
    expect(pilot.record).toMatchObject({
      deliveries: 1,
      massT: 10,
      flownMs: HOP_MS,
      profit: quote.profit,
    });
  });

  it('apply `otherwise` unless every filter matches, and add up', () => {
    const { quoteJob } = createCrew(['martian', 'miner'], freighter);
    const plain = createCrew([], freighter);
    const toMars = { destinationId: 'mars', classId: 'heavy' };
    expect(quoteJob(toMars).payout).toBe(1_550);
    expect(quoteJob(toMars).leg.durationMs).toBe(plain.quoteJob(toMars).leg.durationMs);
    expect(quoteJob().payout).toBe(900);
    expect(quoteJob().leg.durationMs).toBe(Math.round(plain.quoteJob().leg.durationMs * 1.1));
  });

  it('change the share and the length of a rest', () => {
    const { game, ship, pilot } = createCrew(['sleepless']);
    pilot.dutyMs = game.rules.dutyLimitMs;
    expect(flyLoad(game, ship, addContract(game)).share).toBe((1_000 - 230) * 0.3);
    expect(pilot.restUntilMs - game.state.nowMs).toBe(game.rules.restMs / 2);
  });

  it('are resolved once for each list of ids', () => {
    const getEffects = () =>
      getPilotEffects(flatRules, { traitIds: ['quick', 'miner'], specialityIds: ['purser'] });
    expect(getEffects()).toBe(getEffects());
  });

  it('make a pilot prefer a job that pays less on the board', () => {
    const { game, ship, pilot } = createCrew(['miner']);
    addContract(game, { payout: 1_400 });
    addContract(game, { payout: 1_100 });
    const ore = addContract(game, { classId: 'heavy', payout: 1_000 });
    expect(chooseJob(game, pilot, ship)).toMatchObject({ contract: ore });
  });

  it('come with a veteran whose content row names them', () => {
    const rules = createFlatRules(({ veterans }) => (veterans[0].traitIds = ['quick']));
    const { game, state } = createCompany({ rules });
    state.counters.deliveries = 3;
    executeOrThrow(game, { type: 'claimGoal', goalId: 'rosa' });
    expect(state.pilots[1].traitIds).toEqual(['quick']);
  });
});

describe('specialities', () => {
  const specialise = (pilot, specialityId) =>
    ({ type: 'specialise', pilotId: pilot.id, specialityId }) as const;

  it('are chosen once for each level reached', () => {
    const { game, pilot } = createCrew([]);
    expect(getRefusal(game, specialise(pilot, 'purser')).code).toBe('speciality-level');
    pilot.xp = 8_000;
    expect(listOpenSpecialityLevels(game, pilot)).toEqual([2, 5]);
    executeOrThrow(game, specialise(pilot, 'trader'));
    expect(listOpenSpecialityLevels(game, pilot)).toEqual([2]);
    for (const id of ['trader', 'bargee'])
      expect(getRefusal(game, specialise(pilot, id)).code).toBe('speciality-taken');
    expect(getRefusal(game, specialise(pilot, 'quick')).code).toBe('unknown');
  });

  it('are not offered before the Office', () => {
    const { game, pilot } = createCompany();
    pilot.xp = 8_000;
    expect(listOpenSpecialityLevels(game, pilot)).toEqual([]);
    expect(getRefusal(game, specialise(pilot, 'trader')).code).toBe('no-office');
  });

  it('are offered to the pilots of a released save, who keep their XP and skills', () => {
    const text = readFileSync(new URL('fixtures/save-v3.json', import.meta.url), 'utf8');
    const opened = parseSave(flatRules, text);
    if (!opened.ok) throw new Error(JSON.stringify(opened.problem));
    const game = openGame(flatRules, opened.save.state);
    const { pilots } = JSON.parse(text).state;
    expect(game.state.pilots).toMatchObject(
      pilots.map(({ name, xp, skills }) => ({ name, xp, skills, traitIds: [], specialityIds: [] })),
    );
    expect(game.state.pilots.map((pilot) => listOpenSpecialityLevels(game, pilot))).toEqual(
      pilots.map(({ xp }) => (xp >= 250 ? [2] : [])),
    );
    expect(pilots.some(({ xp }) => xp >= 250)).toBe(true);
  });

  it('count from the next launch', () => {
    const { game, ship, pilot } = createCrew([]);
    pilot.xp = 8_000;
    executeOrThrow(game, createDispatch(ship, addContract(game)));
    executeOrThrow(game, specialise(pilot, 'trader'));
    advanceToArrival(game, ship);
    flyLoad(game, ship, addContract(game, { originId: 'moon', destinationId: 'earth' }));
    expect(listEntries(game, 'delivery').map(({ payout }) => payout)).toEqual([1_000, 1_100]);
  });

  it('are chosen again if removed from the content, while a removed trait is kept with no effect', () => {
    const { game, pilot } = createCrew(['quick']);
    pilot.xp = 250;
    executeOrThrow(game, specialise(pilot, 'purser'));
    const rules = createFlatRules((edited) => {
      edited.traits.shift();
      edited.specialities.shift();
    });
    const reloaded = reloadGame(game, rules);
    const reloadedPilot = reloaded.state.pilots[1];
    expect(reloadedPilot.traitIds).toEqual(['quick']);
    expect(getPilotEffects(rules, reloadedPilot).aptitudes).toEqual([]);
    expect(listOpenSpecialityLevels(reloaded, reloadedPilot)).toEqual([2]);
  });
});

it('the pruned job search equals the full one with every shipped trait and speciality', () => {
  const rules = createRules(content);
  const { game, ship, pilot } = createCrew([], { rules, modelId: 'freighter' });
  const rng = createRng(1, 'board');
  const board = game.state.ports.earth;
  const profiles = [
    ...content.traits.map(({ id }) => ({ traitIds: [id], specialityIds: [] })),
    ...content.specialities.map(({ id }) => ({ traitIds: [], specialityIds: [id] })),
    ...content.traits.map(({ id }) => ({
      traitIds: [id, pickRandom(rng, content.traits).id],
      specialityIds: [...rules.specialitiesByLevel.values()].map((all) => pickRandom(rng, all).id),
    })),
  ];
  let changedCount = 0;
  for (const profile of profiles) {
    Object.assign(pilot, profile);
    clearBoards(game);
    for (let round = 0; round < 30; round++) {
      while (board.contracts.length < 12) {
        const destinationId = pickRandom(rng, ['moon', 'mars', 'ceres-station']);
        const { durationMs } = plan(game, {
          ...createDispatch(ship, addContract(game, { destinationId })),
        })['quote'].leg;
        // Rates within a third of each other, so that a modifier decides the order.
        const payout = Math.round((durationMs * getRandomInt(rng, 90, 120)) / 1_000);
        const deadlineMs = game.state.nowMs + pickRandom(rng, [0, 9]) * HOUR_MS;
        Object.assign(board.contracts.at(-1), {
          payout,
          classId: pickRandom(rng, content.classes).id,
          priority: pickRandom(rng, [null, null, { deadlineMs, premium: Math.round(payout / 9) }]),
        });
      }
      board.contracts = [...board.contracts];
      const choice = chooseJob(game, pilot, ship);
      expect(choice).toEqual(chooseJob(game, pilot, ship, []));
      const plain = chooseJob(game, { ...pilot, traitIds: [], specialityIds: [] }, ship);
      if (plain['contract'] !== choice['contract']) changedCount++;
      takeContract(board, choice['contract']);
    }
  }
  expect(changedCount).toBeGreaterThan(100);
});
