import { content } from '@deadhead/content';
import { scenarios, validateScenarios } from '@deadhead/content/scenarios';
import { describe, expect, test } from 'vitest';
import { DAY_MS, findStateProblem, HOUR_MS, openSave, plan, toSave } from '../src/index.ts';
import { findNextWindow, isFleetAsleep } from '../src/queries/index.ts';
import {
  advanceRun,
  createRun,
  createSetup,
  executeMove,
  findHint,
  findNextStop,
  getScore,
  getThresholds,
  getWeekId,
  LINK_LIMITS,
  listMoves,
  redoMove,
  replayMoves,
  undoMove,
} from '../src/scenarios/index.ts';
import { executeOrFail, firstLoop, LOOP_COMMAND, playFirstLoop } from './scenario-setup.ts';

const { scenario } = firstLoop;
const createVariant = (changes) => createSetup(content, { ...scenario, ...changes });
const createAcceptCommand = (charterId) => ({ type: 'acceptCharter', charterId }) as const;

describe('content', () => {
  test('the shipped scenarios are valid', () => {
    expect(validateScenarios(scenarios, content)).toEqual([]);
  });

  test.each([
    [{ durationHours: 200 }, 'durationHours is 200'],
    [{ offers: [{ ...scenario.offers[0], originId: 'moon' }] }, 'offers[0].originId is "moon"'],
    [{ medals: { basis: 'score', bronze: 2, silver: 1, gold: 3 } }, 'strictly increase'],
    [{ par: undefined }, 'par is missing'],
  ])('reports %j', (changes, message) => {
    expect(validateScenarios([{ ...scenario, ...changes }], content)).toEqual([
      expect.stringContaining(message),
    ]);
  });

  test('the start is a valid save', () => {
    const { rules, state } = firstLoop.game;
    expect(openSave(rules, toSave(rules, state, []))).toMatchObject({ ok: true });
    expect(state.credits).toBe(scenario.company.credits);
  });
});

describe('a run', () => {
  test('the loop earns gold, even three hours late, and no commands earn no medal', () => {
    expect(getScore(scenario, playFirstLoop(3 * HOUR_MS).position.entries).medal).toBe('gold');
    expect(getScore(scenario, replayMoves(firstLoop, []).entries).medal).toBeNull();
  });

  test('undo and redo give the same positions, across checkpoints', () => {
    const runs = [createRun(firstLoop)];
    for (const command of [
      createAcceptCommand(0),
      createAcceptCommand(1),
      createAcceptCommand(2),
      LOOP_COMMAND,
    ])
      runs.push(executeOrFail(runs.at(-1), command));
    for (let step = 1; step <= 56; step++) runs.push(advanceRun(runs.at(-1), (step * HOUR_MS) / 4));
    const serialize = ({ position }) => JSON.stringify([position.game.state, position.entries]);
    const expected = runs.map(serialize);
    let run = runs.at(-1);
    while (run.moveCount > 0)
      expect(serialize((run = undoMove(run)))).toBe(expected[run.moveCount]);
    while (run.moveCount < 60)
      expect(serialize((run = redoMove(run)))).toBe(expected[run.moveCount]);
    expect(run.checkpoints.size).toBeLessThan(30);
  });

  test('a new move discards the undone ones, and the result equals its replay', () => {
    const undone = undoMove(undoMove(playFirstLoop(HOUR_MS)));
    const run = advanceRun(executeOrFail(undone, { ...LOOP_COMMAND, pilotIds: [1] }), Infinity);
    expect(redoMove(run)).toBe(run);
    expect(replayMoves(firstLoop, listMoves(run)).game.state).toEqual(run.position.game.state);
    expect(findStateProblem(run.position.game.state)).toBeUndefined();
  });

  test('resuming keeps the moves before one that the rules now refuse', () => {
    const changed = createVariant({ company: { ...scenario.company, charterSlots: 2 } });
    expect(createRun(changed, playFirstLoop().moves).moves).toHaveLength(2);
  });

  test('refuses locked commands, commands after the end, and too many commands', () => {
    const getCode = (run, ...commands) => executeMove(run, commands).result.refusal?.code;
    const lease = { type: 'leaseBay', portId: 'earth' } as const;
    expect(plan(firstLoop.game, lease).refusal.code).toBe('scenario-locked');
    expect(plan(createVariant({ permissions: ['building'] }).game, lease).ok).toBe(true);
    const queueOrder = (order) =>
      plan(firstLoop.game, { type: 'queueShipOrder', shipId: 1, order });
    expect(queueOrder({ kind: 'sell' }).refusal.code).toBe('scenario-locked');
    expect(queueOrder({ kind: 'hold-in-port' }).ok).toBe(true);
    expect(getCode(playFirstLoop(), createAcceptCommand(0))).toBe('scenario-over');
    const commands = Array(LINK_LIMITS.commandCount + 1).fill(createAcceptCommand(0));
    expect(getCode(createRun(firstLoop), ...commands)).toBe('scenario-full');
  });

  test('the fleet never sleeps, and no other offer is posted', () => {
    const { game, entries } = replayMoves(createVariant({ durationHours: 168 }), []);
    expect(isFleetAsleep(game)).toBe(false);
    const lastDelivery = entries.findLast(({ kind }) => kind === 'delivery');
    expect(lastDelivery.atMs).toBeGreaterThan(game.state.nowMs - DAY_MS);
    expect(game.state.charterOffers).toEqual([]);
  });

  test('no launch window after the end is suggested', () => {
    const setup = createVariant({ durationHours: 1, startsAt: '2026-01-05T08:00:00Z' });
    const withoutEnd = { ...setup.game, rules: { ...setup.game.rules, scenario: undefined } };
    const endMs = setup.startMs + setup.durationMs;
    expect(findNextWindow(withoutEnd).opensMs).toBeGreaterThan(endMs);
    expect(findNextWindow(setup.game)?.opensMs ?? 0).toBeLessThan(endMs);
  });

  test('stops for a new offer, the end of a charter and a call, and otherwise after a day', () => {
    const [first, second] = scenario.offers;
    const setup = createVariant({
      offers: [
        { ...first, termHours: 1 },
        { ...second, opensHour: 2 },
      ],
    });
    const run = executeOrFail(createRun(setup), createAcceptCommand(0));
    const findStopBefore = (atMs) => findNextStop(setup, advanceRun(run, atMs - 1).position);
    expect(findStopBefore(HOUR_MS)).toEqual({ atMs: HOUR_MS, reason: 'charterEnded' });
    expect(findStopBefore(2 * HOUR_MS)).toEqual({ atMs: 2 * HOUR_MS, reason: 'offerOpened' });
    const looped = undoMove(playFirstLoop());
    expect(findNextStop(firstLoop, looped.position)).toEqual({ atMs: DAY_MS, reason: 'day' });
    const eventful = undoMove(playFirstLoop(0, createVariant({ hasEvents: true })));
    expect(findNextStop(eventful.setup, eventful.position).reason).toBe('call');
  });

  test('hints follow the player, and skip what they have already passed', () => {
    const getIndex = (run) => scenario.hints.indexOf(findHint(firstLoop, run.position.game));
    const run = createRun(firstLoop);
    expect(getIndex(run)).toBe(0);
    expect(getIndex(advanceRun(run, HOUR_MS))).toBe(0);
    expect(getIndex(executeOrFail(run, createAcceptCommand(1)))).toBe(1);
    expect(
      getIndex(
        executeOrFail(run, createAcceptCommand(0), createAcceptCommand(1), createAcceptCommand(2)),
      ),
    ).toBe(4);
  });
});

describe('scores', () => {
  const { entries } = playFirstLoop().position;
  const scoreWith = (goal, medals) =>
    getScore({ ...scenario, goal, medals: { basis: 'score', ...medals } }, entries);
  const medals = { bronze: 30, silver: 20, gold: 10 };

  test('tonnes to each port add up to the total', () => {
    const values = scenario.offers.map(
      ({ originId }) => scoreWith({ kind: 'tonnes', portId: originId }, medals).value,
    );
    expect(Math.min(...values)).toBeGreaterThan(0);
    expect(values[0] + values[1] + values[2]).toBe(getScore(scenario, entries).deliveredT);
  });

  test('a low share of empty legs earns a medal only with enough charter cargo', () => {
    expect(scoreWith({ kind: 'emptyLegs', minCharterT: 1_000 }, medals).medal).toBe('gold');
    expect(scoreWith({ kind: 'emptyLegs', minCharterT: 1e6 }, medals).medal).toBeNull();
  });

  test('thresholds by par lie between the idle and the best score', () => {
    const par = { idleScore: 1_000, bestScore: 2_006 };
    expect(
      getThresholds({
        ...scenario,
        par,
        medals: { basis: 'par', bronze: 10, silver: 50, gold: 100 },
      }),
    ).toEqual({ bronze: 1_100, silver: 1_500, gold: 2_006 });
  });
});

test.each([
  ['2027-01-03T23:59:59Z', '2026-W53'],
  ['2027-01-04T00:00:00Z', '2027-W01'],
  ['2029-12-31T12:00:00Z', '2030-W01'],
])('%s is in week %s', (time, weekId) => {
  expect(getWeekId(Date.parse(time))).toBe(weekId);
});
