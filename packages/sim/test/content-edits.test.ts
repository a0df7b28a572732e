import { validateContent } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { DAY_MS, findStateProblem, HOUR_MS } from '../src/index.ts';
import { createGoal, createModel, createPort, testContent } from './content.ts';
import {
  createBusyGame,
  buyShip,
  createCompany,
  listEntries,
  flyLoad,
  leaseBay,
  liveRules,
  reloadGame,
  createTestRules,
  executeOrThrow,
  setCredits,
  advanceBy,
} from './setup.ts';
import { Simulation } from './stress/simulation.ts';

const removeById = (items, id) => items.filter((item) => item.id !== id);

function removePort(content, id) {
  content.ports = removeById(content.ports, id);
  content.projects = content.projects.filter(({ portId }) => portId !== id);
  content.goals = content.goals.filter(({ when }) => when.portId !== id);
}

const edits = {
  'every value is retuned': ({ tuning, ships, ports, classes }) => {
    for (const ship of ships)
      Object.assign(ship, {
        price: ship.price * 2,
        tank: ship.tank / 2,
        holdT: ship.holdT / 2,
        rangeMkm: ship.rangeMkm / 2,
      });
    for (const each of ports) each.fuelPrice *= 1.5;
    for (const each of classes) each.rate *= 3;
    Object.assign(tuning.pilots, {
      maxRank: 2,
      levelXp: [9_999, 99_999, 199_999, 299_999],
      restHours: 10,
    });
    tuning.company.maxBays = 1;
    tuning.independents.office.length = 1;
  },
  'periods get shorter': ({ tuning }) => (tuning.contracts.periodMinutes = 7),
  'periods get longer': ({ tuning }) => (tuning.contracts.periodMinutes = 61),
  'a good is removed': (content) => (content.goods = removeById(content.goods, 'mail')),
  'a class is removed': (content) => {
    content.classes = removeById(content.classes, 'heavy');
    content.goods = removeById(content.goods, 'ore');
  },
  'a port is removed': (content) => removePort(content, 'mars'),
  'a model is removed': (content) => (content.ships = removeById(content.ships, 'freighter')),
  'a skill is removed': (content) => {
    content.skills = removeById(content.skills, 'heavy-cargo');
    content.classes[1].skillId = 'dangerous-cargo';
  },
  'refits are removed': (content) =>
    (content.refits = content.refits
      .slice(1)
      .map((refit) => ({ ...refit, levels: refit.levels.slice(0, 1) }))),
  'events are removed': (content) =>
    Object.assign(content, { incidents: [], calls: content.calls.slice(0, 1) }),
  'calls become incidents': (content) =>
    content.incidents.push({ ...content.incidents[0], id: content.calls.pop().id }),
  'a goal is removed': (content) => (content.goals = removeById(content.goals, 'office')),
  'projects are removed': (content) => (content.projects = []),
};

/** A company with projects, a refit, a trip to Mars and an open call in progress. */
function createGameInProgress() {
  const game = createBusyGame();
  executeOrThrow(game, { type: 'buyOffice' });
  executeOrThrow(game, { type: 'claimGoal', goalId: 'office' });
  for (const portId of ['moon', 'mars']) executeOrThrow(game, { type: 'fundProject', portId });
  const { ships } = game.state;
  const isBusy = () =>
    ships.some(({ trip }) => trip?.event?.deadlineMs) &&
    ships.some(({ trip }) => trip?.toId === 'mars');
  while (!isBusy()) advanceBy(game, 10_000);
  executeOrThrow(game, { type: 'refit', shipId: ships[0].id, part: 'engines' });
  return game;
}

describe('a save', () => {
  const before = createGameInProgress();

  it.each(Object.entries(edits))('opens and remains playable after %s', (_, edit) => {
    const rules = createTestRules(edit);
    const game = reloadGame(before, rules);
    const { state } = game;
    const refunds = Object.values(before.state.ports).map(({ project }) =>
      project && !rules.stages.has(project.stageId) ? project.price : 0,
    );
    expect(state.credits).toBe(refunds.reduce((sum, price) => sum + price, before.state.credits));
    expect(state.ships.map(({ name }) => name)).toEqual(before.state.ships.map(({ name }) => name));
    expect(findStateProblem(state)).toBeUndefined();
    for (const job of [
      ...Object.values(state.ports),
      ...state.ships.map(({ trip }) => trip),
    ].flatMap((holder) => holder?.contracts ?? [])) {
      expect([
        rules.goods.has(job.goodId),
        rules.ports.has(job.originId),
        rules.ports.has(job.destinationId),
      ]).toEqual([true, true, true]);
    }
    game.entries = [];
    advanceBy(game, DAY_MS);
    expect(listEntries(game, 'delivery').length).toBeGreaterThan(20);
    game.entries = [];
    new Simulation(rules, 1, game).run(300);
  });

  it('gets a bay on Earth when all of its HQs are removed', () => {
    const { game } = createCompany({ rules: liveRules, modelId: 'freighter', bays: ['mars'] });
    const { state } = reloadGame(
      game,
      createTestRules((content) => removePort(content, 'mars')),
    );
    expect(state).toMatchObject({ ships: [{ portId: 'earth' }], ports: { earth: { bays: 1 } } });
  });
});

describe('content', () => {
  it('used by these tests is valid', () => {
    expect(validateContent(testContent)).toEqual([]);
  });

  it('can add a port, a ship and a goal to an existing save, with no code change', () => {
    const rules = createTestRules(({ ports, ships, goals }) => {
      ports.push(
        createPort('venus', {
          orbit: { kind: 'body', body: 'Venus' },
          landing: 'hardened',
          launchFactor: 2,
          firstBayPrice: 9_000,
          fuelPrice: 2,
          produces: ['standard'],
          demands: [],
          hireLevel: 1,
          hirePrice: 5_000,
        }),
      );
      const fields = {
        price: 50_000,
        holdT: 80,
        speedMkmPerHour: 4,
        overheadHours: 2,
        rangeMkm: 270,
        fuelPerBilledMkm: 300,
        tank: 9_000,
        hull: 4,
        refitMinutes: 5,
      };
      ships.push({ ...createModel('salamander', fields), landing: 'hardened' });
      goals.push(
        createGoal('venus', { kind: 'deliveredTo', portId: 'venus', atLeast: 1 }, { credits: 777 }),
      );
    });
    expect(validateContent(rules.content)).toEqual([]);
    const game = reloadGame(createCompany({ rules: liveRules }).game, rules);
    const { state } = game;
    Object.assign(state.pilots[0], { xp: 250, skills: { 'long-haul': 2 } });
    const ship = buyShip(game, 'salamander');
    executeOrThrow(game, { type: 'assign', pilotId: 0, shipId: ship.id });
    const findVenusJob = () =>
      state.ports.earth.contracts.find(({ destinationId }) => destinationId === 'venus');
    for (let period = 0; period < 24 && !findVenusJob(); period++) advanceBy(game, HOUR_MS);
    flyLoad(game, ship, findVenusJob());
    expect(state.ports.venus.discovered).toBe(true);
    setCredits(game, 50_000);
    expect(executeOrThrow(game, { type: 'claimGoal', goalId: 'venus' }).price).toBe(-777);
    leaseBay(game, 'venus');
    expect(flyLoad(game, ship, state.ports.venus.contracts[0]).profit).toBeGreaterThan(0);
  });
});
