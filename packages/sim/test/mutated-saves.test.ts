import { describe, expect, it } from 'vitest';
import {
  advance,
  createRng,
  DAY_MS,
  execute,
  findStateProblem,
  HOUR_MS,
  importSave,
  openGame,
  openSave,
  pickRandom,
  readClock,
  toSave,
} from '../src/index.ts';
import { findNextGoal } from '../src/queries/index.ts';
import { MAX_IMPORTED_LENGTH, MAX_AMOUNT, MAX_TIME_MS } from '../src/model/field-schemas.ts';
import { MAX_IMPORTED_SUM, MAX_IMPORTED_TIME_MS } from '../src/save/headroom.ts';
import {
  createBusyGame,
  liveRules,
  createNewGame,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';
import { createRandomCommand } from './stress/random-player.ts';

const MUTANTS = Number(process.env.MUTANTS ?? 1_500);
/** Load and import limits. The sum limit is reduced to allow for a sample's other values. */
const LIMITS = [MAX_AMOUNT, MAX_TIME_MS, MAX_IMPORTED_SUM - 1e11, MAX_IMPORTED_TIME_MS];
const INVALID_VALUES = [
  ...LIMITS,
  -MAX_AMOUNT,
  MAX_AMOUNT - 1,
  null,
  undefined,
  true,
  0,
  -1,
  0.5,
  1e9,
  1e14,
  1e16,
  1e300,
  '',
  '\0',
  'constructor',
  [],
  {},
];
const SAMPLE_STRINGS = [
  'earth',
  'moon',
  'jupiter',
  'courier',
  'bulk-hauler',
  'heavy',
  'debris',
  'headwind',
  'independent',
  'manual',
  'job',
  'tow',
  'hold',
  'nothing',
];

function createSampleSaves() {
  const busy = createBusyGame();
  executeOrThrow(busy, { type: 'fundProject', portId: 'mars' });
  while (!busy.state.ships.some(({ trip }) => trip?.event?.deadlineMs)) advanceBy(busy, 10_000);
  executeOrThrow(busy, { type: 'refit', shipId: busy.state.ships[0].id, part: 'hold' });
  const newGame = createNewGame(liveRules);
  return [busy, busy, busy, newGame].map(({ state, entries }) =>
    JSON.stringify(toSave(liveRules, state, entries.slice(-2))),
  );
}

/**
 * Groups every [parent, key] in a save by field name, so that rare fields are mutated as often as
 * common ones.
 */
function groupFieldLocations(node, field = '', locations = new Map()) {
  for (const [key, value] of Object.entries(node)) {
    const name = `${field}.${Array.isArray(node) || field.endsWith('.ports') ? '*' : key}`;
    locations.getOrInsert(name, []).push([node, key]);
    if (value && typeof value === 'object') groupFieldLocations(value, name, locations);
  }
  return locations;
}

/**
 * Usually returns a plausible value of the same type, which passes more validation than an invalid
 * one.
 */
function mutateValue(rng, value, peers) {
  if (rng() < 0.15)
    return structuredClone(
      pickRandom(
        rng,
        INVALID_VALUES.map((invalidValue) => [invalidValue]),
      )[0],
    );
  if (rng() < 0.25) {
    const [node, key] = pickRandom(rng, peers);
    return structuredClone(node[key]);
  }
  if (typeof value === 'number')
    return pickRandom(rng, [
      0,
      1,
      value + 1,
      value - 1,
      value + HOUR_MS,
      value - HOUR_MS,
      value - 9 * DAY_MS,
      value * 2,
      64,
      1e9,
    ]);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return pickRandom(rng, SAMPLE_STRINGS);
  if (Array.isArray(value))
    return pickRandom(rng, [
      value.slice(1),
      value.toReversed(),
      [...value, ...structuredClone(value)],
      [],
    ]);
  return value === null ? pickRandom(rng, [0, 1, 1e9, 1.8e12]) : null;
}

/** Plays `state` with random commands, and asserts that it stays valid and can be reopened. */
function assertPlayable(state, rng) {
  expect(findStateProblem(state)).toBeUndefined();
  const game = openGame(liveRules, state);
  for (const spanMs of [0, 20 * 60_000, 2 * HOUR_MS]) {
    advance(game, readClock(state, state.nowMs - state.clockOffsetMs + spanMs));
    findNextGoal(game);
    for (let index = 0; index < 8; index++) execute(game, createRandomCommand(game, rng));
    expect(findStateProblem(state)).toBeUndefined();
  }
  expect(openSave(liveRules, toSave(liveRules, state, game.entries)).problem).toBeUndefined();
  return game;
}

describe('a mutated save', () => {
  const samples = createSampleSaves();

  it(
    'is either refused with a reason or opens as a valid, playable game',
    { timeout: MUTANTS * 50 },
    () => {
      let openedCount = 0;
      for (let seed = 0; seed < MUTANTS; seed++) {
        const rng = createRng(seed, 'mutation');
        const save = JSON.parse(pickRandom(rng, samples));
        const locations = [...groupFieldLocations(save)];
        const changes = [];
        do {
          const [field, peers] = pickRandom(rng, locations);
          const [node, key] = pickRandom(rng, peers);
          node[key] = mutateValue(rng, node[key], peers);
          changes.push(`${field} = ${JSON.stringify(node[key])?.slice(0, 60)}`);
        } while (rng() < 0.4);

        const label = `seed ${seed}: ${changes.join('; ')}`;
        const result = importSave(liveRules, JSON.stringify(save));
        if (!result.ok) {
          expect(result.problem.detail ?? result.problem.code, label).toMatch(
            /^(not-a-save|newer|.+ .+)$/,
          );
          continue;
        }
        openedCount++;
        expect(() => assertPlayable(result.save.state, rng), label).not.toThrow();
      }
      expect(openedCount / MUTANTS).toBeGreaterThan(0.25);
    },
  );

  it('with any one number at a limit is either refused or playable', { timeout: 60_000 }, () => {
    const save = JSON.parse(samples[0]);
    let openedCount = 0;
    for (const [field, peers] of groupFieldLocations(save.state)) {
      const [node, key] = peers.at(-1);
      const value = node[key];
      if (typeof value !== 'number') continue;
      for (const limitValue of [...LIMITS, ...LIMITS.map((limit) => -limit)]) {
        node[key] = limitValue;
        const result = importSave(liveRules, JSON.stringify(save));
        if (!result.ok) continue;
        openedCount++;
        const playSave = () => assertPlayable(result.save.state, createRng(openedCount, 'play'));
        expect(playSave, `${field} = ${limitValue}`).not.toThrow();
      }
      node[key] = value;
    }
    expect(openedCount).toBeGreaterThan(100);
  });

  it.each([
    [
      'state.days.0.totals.rewards',
      (state) => setCredits(openGame(liveRules, state), MAX_AMOUNT - 1e9),
    ],
    ['state.nextTripId', (state) => (state.nextTripId = MAX_AMOUNT)],
    [
      'state.ports.earth.contracts.0.payout',
      (state) => state.ports.earth.contracts.forEach((job) => (job.payout = MAX_IMPORTED_SUM / 2)),
    ],
    [
      'state.claimedGoalIds',
      (state) =>
        state.claimedGoalIds.push(
          ...Array.from({ length: MAX_IMPORTED_LENGTH + 1 }, (_, n) => `goal-${n}`),
        ),
    ],
  ])('with no headroom in %s is refused on import, but still opens from storage', (field, edit) => {
    const save = { ...JSON.parse(samples[0]), logbook: [] };
    edit(save.state);
    expect(importSave(liveRules, JSON.stringify(save)).problem.detail).toBe(
      `${field} is too large`,
    );
    expect(openSave(liveRules, save).ok).toBe(true);
  });

  it('with every level, rank, tier and count set to 1e9 is clamped', () => {
    const { state, ...rest } = JSON.parse(samples[0]);
    const setToBillion = (record, keys = Object.keys(record)) =>
      keys.forEach((key) => (record[key] = 1e9));
    setToBillion(state, ['officeLevel']);
    for (const ship of state.ships) setToBillion(ship.refits);
    for (const pilot of state.pilots) setToBillion(pilot.skills);
    for (const port of Object.values(state.ports)) {
      setToBillion(port, ['bays', 'workCount', 'nextSlot']);
      for (const contract of port.contracts) setToBillion(contract, ['tier', 'longHaul']);
    }
    state.unusedRanks = [{ pilotId: 1, skillId: 'heavy-cargo', rank: 1e9, period: 0 }];
    for (let skill = 0; skill < 200_000; skill++) state.bestRanks[`skill-${skill}`] = 1e9;
    const game = assertPlayable(
      openSave(liveRules, { ...rest, state }).save.state,
      createRng(1, 'play'),
    );
    expect(game.state).toMatchObject({
      officeLevel: 3,
      ports: { earth: { bays: 8 } },
    });
    expect(game.state.pilots[1].skills['long-haul']).toBe(5);
  });
});
