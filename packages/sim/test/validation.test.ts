import { content, releasedIds, validateContent } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { contentSchema } from '../../content/src/schema/content.ts';
import { createRules, importSave } from '../src/index.ts';
import { findRuleProblems } from '../src/validation/index.ts';
import { addLargeReward, testContent } from './content.ts';
import { buyShip, createCompany, createTestRules, serializeGame } from './setup.ts';
import { Simulation } from './stress/simulation.ts';

/** Sets each dot-separated path in a copy of the test content, and validates it. Array segments are ids or indexes. */
function validateEdits(edits) {
  const edited = structuredClone(testContent);
  for (const [path, value] of Object.entries(edits)) {
    const segments = path.split('.');
    const field = segments.pop();
    const parent = segments.reduce(
      (node, key) => node[key] ?? node.find(({ id }) => id === key),
      edited,
    );
    parent[field] = value;
  }
  return validateContent(edited, { findRuleProblems });
}

function expectOneProblem(edits, ...fragments) {
  const problems = validateEdits(edits);
  expect(problems).toHaveLength(1);
  for (const fragment of fragments) expect(problems[0]).toContain(fragment);
}

const requireHq = (portId) => [{ kind: 'hq', portId }];
const requireStage = (stageId) => [{ kind: 'stage', stageId }];

it('the shipped content passes every proof, and keeps or renames every released id', () => {
  expect(validateContent(content, { releasedIds, findRuleProblems })).toEqual([]);
});

it('the test content passes every proof', () => {
  expect(validateEdits({})).toEqual([]);
});

describe('the tutorial', () => {
  it.each([
    [{ 'ships.courier.rangeMkm': 0.3 }, '["courier"].rangeMkm is 0.3 (must be at least 0.384'],
    [
      { 'ships.courier.holdT': 4 },
      '["courier"].holdT is 4 (must be at least tuning.tutorial.maxMassT',
    ],
    [
      { 'ships.courier.landing': 'vacuum' },
      '["courier"].landing is "vacuum" (must be enough to land at earth',
    ],
    [
      { 'ships.courier.classIds': ['heavy'] },
      '["courier"].classIds is ["heavy"] (must include standard',
    ],
    [{ 'ships.courier.requires': requireHq('mars') }, 'this model is the first ship'],
    [{ 'ships.courier.tank': 600 }, '["courier"].tank is 600 (must be'],
    [{ 'ports.moon.requires': requireHq('mars') }, '["moon"].requires is'],
    [{ 'ports.moon.season': { maxSunDistanceAu: 1 } }, '["moon"].season is'],
    [{ 'ports.earth.fuelPrice': 50 }, 'pays for its fuel'],
    [{ 'tuning.contracts.longHaulCutoffsMkm': [0.1, 250] }, 'or a new company has no job'],
  ])('is refused with %j', (edits, message) => expectOneProblem(edits, message));
});

describe('progression', () => {
  it.each([
    [
      { 'ports.mars.landing': 'hardened' },
      '["mars"].landing is "hardened" (no ship in ships.ts can land there',
    ],
    [
      { 'ports.jupiter.firstContactRank': 6 },
      '["jupiter"].firstContactRank is 6 (must be at most 5',
    ],
    [
      { 'ports.jupiter.orbit.body': 'Neptune' },
      'no ship that can land there has a range above 1150 Mkm',
    ],
    [{ 'ports.jupiter.season': { maxSunDistanceAu: 2 } }, 'never comes this close to the Sun'],
    [
      { 'ports.mars.requires': requireHq('ceres'), 'ports.ceres.requires': requireHq('mars') },
      'is circular: port mars needs port ceres needs port mars',
    ],
    [{ 'ports.mars.requires': requireStage('dome') }, 'port mars needs stage dome needs port mars'],
    [
      {
        'ports.mars.landing': 'hardened',
        'ships.freighter.landing': 'hardened',
        'ships.freighter.requires': requireHq('mars'),
      },
      '["freighter"].requires is [{"kind":"hq","portId":"mars"}] (is circular: ship freighter needs port mars needs ship freighter)',
    ],
    [
      { 'projects.mine.requires': { stageIds: ['elevator'] } },
      'stage mine needs stage elevator needs stage mine',
    ],
    [
      {
        'projects.mine.cargo.classId': 'high-value',
        'ports.earth.produces': ['standard'],
        'ports.mars.produces': ['standard'],
      },
      '["mine"].cargo.classId is "high-value" (no other port exports it',
    ],
    [
      {
        'projects.dome.cargo.classId': 'heavy',
        'ships.freighter.classIds': ['standard'],
        'ships.bulk-hauler.classIds': ['standard'],
      },
      'so dome can never be built',
    ],
  ])('is refused with %j, for its root cause only', (edits, message) =>
    expectOneProblem(edits, message),
  );

  it('may lead through a ship that a project unlocks', () => {
    const edits = {
      'ports.mars.landing': 'hardened',
      'ships.freighter.landing': 'hardened',
      'ships.freighter.requires': requireStage('mine'),
    };
    expect(validateEdits(edits)).toEqual([]);
  });
});

describe('a value that would overflow a save', () => {
  it.each([
    ['tuning.contracts.slots', 1_200, 'jobs on the board at earth'],
    ['tuning.tutorial.slots', 1_200, 'jobs on a tutorial board'],
    ['ships.lighter.extraJobs', 600, 'jobs on the board'],
    ['projects.mine.effect.extraSlots', 600, 'jobs on the board at moon'],
    ['tuning.company.maxBays', 200, '1000 bays'],
    ['tuning.pilots.maxPilots', 2_000, 'pilots'],
    ['tuning.lines.maxLines', 2_000, 'lines'],
    ['tuning.charters.shortage.offers', 2_000, 'charter offers'],
    ['tuning.company.logbookEntries', 100_000, 'logbook entries'],
    ['tuning.company.maxNameLength', 500, 'at most 100'],
    ['tuning.charters.termHours.max', 3_000, 'at most 2160'],
    ['tuning.pilots.restHours', 1e9, 'at most 129600'],
    ['tuning.independents.defaultSpendingFloor', 2e15, 'at most 1000000000000'],
    ['goals.rosa.reward.credits', 1e15, 'at most 1000000000000'],
    ['veterans.rosa.portraitSeed', 2 ** 32, 'at most 4294967295'],
    ['names.loaner', 'x'.repeat(401), 'characters long'],
    ['ships.freighter.speedMkmPerHour', 1e-5, 'real days'],
    ['ships.freighter.holdT', 1e9, 'lets one load of the freighter pay'],
    ['ports.mars.fuelPrice', 1e9, 'lets one tank'],
  ])('is refused at %s', (path, value, message) => {
    expectOneProblem({ [path]: value }, `${path.split('.').at(-1)} is `, message);
  });

  it('is not written by jobs that are added in mid-period', () => {
    const rules = createTestRules(({ tuning }) => (tuning.contracts.newAbilityJobs = 2_000));
    const { game, state } = createCompany({ rules });
    buyShip(game, 'lighter');
    expect(state.ports.earth.contracts).toHaveLength(500);
    expect(importSave(rules, serializeGame(game)).ok).toBe(true);
  });
});

it('fractions in every field that accepts one still give saves of integers', () => {
  const edited = structuredClone(addLargeReward(testContent));
  const listNumbers = (node) =>
    Object.entries(node).flatMap(([key, value]) =>
      typeof value === 'number'
        ? [[node, key, value]]
        : typeof value === 'object' && value
          ? listNumbers(value)
          : [],
    );
  const numbers = listNumbers(edited);
  for (const [node, key, value] of numbers) node[key] = value * 1.0000377;
  // The schema reports every field that needs an integer at once.
  for (const { path } of contentSchema.safeParse(edited).error.issues) {
    const parent = path.slice(0, -1).reduce((node, key) => node[key], edited);
    parent[path.at(-1)] = numbers.find(
      ([node, key]) => node === parent && key === String(path.at(-1)),
    )[2];
  }
  edited.tuning.independents.catchUpLimitHours++;
  expect(validateContent(edited, { findRuleProblems })).toEqual([]);
  expect(edited.tuning.pilots.restHours % 1).toBeGreaterThan(0);
  const { occurrenceCounts } = new Simulation(createRules(edited), 4).run(2_500);
  expect(occurrenceCounts.get('reload')).toBeGreaterThan(0);
  expect(occurrenceCounts.get('accepted hire')).toBeGreaterThan(0);
});
