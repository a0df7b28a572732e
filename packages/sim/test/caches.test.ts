import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { createRules, DAY_MS, HOUR_MS, openGame } from '../src/index.ts';
import { findShip, getPortTerms } from '../src/model/game.ts';
import { getFlightModifiers, getPilotEffects } from '../src/rules/pilots/effects.ts';
import { chooseLineAction, findLineWork } from '../src/simulation/line-choice.ts';
import { createRng, getRandomInt, pickRandom, shuffleItems } from '../src/utilities/random.ts';
import { createCharteredGame } from './charter-setup.ts';
import { advanceBy, createNewGame, executeOrThrow, START_MS } from './setup.ts';

// Each test compares rules whose caches have a history with new rules.

describe('the caches in the rules', () => {
  it('follow any mutation of a port, including one that keeps the number of stages', () => {
    const rng = createRng(1, 'port-terms');
    const game = createNewGame(createRules(content));
    const port = game.state.ports.earth;
    const stageIds = content.projects
      .filter(({ portId }) => portId === 'earth')
      .map(({ id }) => id);
    const mutations = [
      () => port.builtStageIds.push(pickRandom(rng, stageIds)),
      () => port.builtStageIds.pop(),
      () => port.builtStageIds.splice(0, 1, pickRandom(rng, stageIds)),
      () => (port.workCount = getRandomInt(rng, 0, 2)),
    ];
    for (let step = 0; step < 60; step++) {
      pickRandom(rng, mutations)();
      const uncached = openGame(createRules(content), game.state);
      expect(getPortTerms(game, 'earth')).toEqual(getPortTerms(uncached, 'earth'));
    }
  });

  it('give the same position after samples were evicted, and never overwrite a returned one', () => {
    const { sky } = createRules(content);
    const first = sky.getPosition('mars', START_MS);
    const expected = { ...first };
    const sampleMs = DAY_MS / 2 / content.tuning.clock.gameSpeed;
    // Powers of two, so that some samples share a cache entry.
    for (let sampleCount = 1; sampleCount <= 2 ** 16; sampleCount *= 2) {
      for (const atMs of [START_MS + sampleCount * sampleMs, START_MS - sampleCount * sampleMs])
        expect(sky.getPosition('mars', atMs)).toEqual(
          createRules(content).sky.getPosition('mars', atMs),
        );
      expect(sky.getPosition('mars', START_MS)).toEqual(expected);
    }
    sky.getPosition('mars', START_MS + HOUR_MS);
    expect(first).toEqual(expected);
  });

  it("give a flight's own modifiers, whichever flights were quoted before", () => {
    const rng = createRng(1, 'modifiers');
    const cachedRules = createRules(content);
    const pickIds = (items) =>
      shuffleItems(rng, items)
        .slice(0, 2)
        .map(({ id }) => id);
    for (let profileIndex = 0; profileIndex < 12; profileIndex++) {
      const profile = {
        traitIds: pickIds(content.traits),
        specialityIds: pickIds(content.specialities),
      };
      for (let flightIndex = 0; flightIndex < 12; flightIndex++) {
        const model = pickRandom(rng, content.ships);
        const [fromId, toId] = pickIds(content.ports);
        const route = pickRandom(rng, ['hop', 'long'] as const);
        const getModifiers = (rules) =>
          getFlightModifiers(rules, getPilotEffects(rules, profile), model, fromId, toId, route);
        expect(getModifiers(cachedRules)).toEqual(getModifiers(createRules(content)));
      }
    }
  });
});

describe('findLineWork', () => {
  it('agrees with chooseLineAction while charters run and after they end', () => {
    const game = createCharteredGame(1);
    const actions = new Set();
    for (let step = 0; step < 60; step++) {
      executeOrThrow(game, { type: 'backToWork' });
      advanceBy(game, 3 * HOUR_MS);
      for (const pilot of game.state.pilots.filter(({ line }) => line)) {
        const ship = findShip(game, pilot.shipId);
        const choice = chooseLineAction(game, pilot, ship);
        actions.add(choice.reason?.code ?? choice.action);
        expect(findLineWork(game, pilot, ship)).toEqual(
          choice.action === 'suspend' ? undefined : choice,
        );
      }
    }
    expect([...actions]).toEqual(expect.arrayContaining(['fly', 'line-no-charter']));
  });
});
