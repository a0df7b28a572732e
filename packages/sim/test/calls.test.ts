import { describe, expect, it } from 'vitest';
import { advance, copyGame, createRng, DAY_MS, getRandomInt, HOUR_MS } from '../src/index.ts';
import {
  findPreviousAnswer,
  listOpenCalls,
  listStandingAnswers,
  listVeteransForHire,
} from '../src/queries/index.ts';
import {
  addContract,
  advanceBy,
  advanceToArrival,
  createCompany,
  createDispatch,
  createFlatRules,
  createIndependentCrew,
  executeOrThrow,
  getRefusal,
  hirePilot,
  listEntries,
  reloadGame,
} from './setup.ts';

const createCall = (id, fields = {}) => ({
  id,
  title: id,
  text: id,
  defaultChoiceId: 'no',
  choices: [
    { id: 'no', label: 'no', outcome: { text: 'no', timePct: 5 } },
    { id: 'yes', label: 'yes', outcome: { text: 'yes', timePct: 10, payPct: 50 } },
  ],
  ...fields,
});
const CHAIN = [
  createCall('start'),
  createCall('if-yes', { after: [{ callId: 'start', choiceIds: ['yes'] }] }),
  createCall('if-no', { after: [{ callId: 'start', choiceIds: ['no'] }] }),
  createCall('castaway', { after: [{ callId: 'if-yes' }, { callId: 'if-no' }] }),
];
const CHAIN_GAP_MS = 18 * HOUR_MS;

/** Rules under which every trip that suits one of `calls` gets a call. */
const createCallRules = (calls) =>
  createFlatRules((content) => {
    content.tuning.events.hopPct = content.tuning.events.longPct = 100;
    content.incidents = [];
    content.calls = calls;
  });

function createCaller(calls, options = {}) {
  const company = createCompany({ rules: createCallRules(calls), ...options });
  const { game, ship } = company;
  executeOrThrow(game, { type: 'buyOffice' });
  /** Starts a hop, advances to its event if it has one, and returns the event's id. */
  function startHop(fields = {}) {
    const destinationId = ship.portId === 'earth' ? 'moon' : 'earth';
    const job = addContract(game, { originId: ship.portId, destinationId, ...fields });
    executeOrThrow(game, createDispatch(ship, job));
    const { event } = ship.trip;
    if (event) advance(game, event.atMs);
    return event?.eventId;
  }
  /** Flies a hop, answering its call with `choiceId` if that is given. */
  function flyHop(choiceId?: string) {
    const callId = startHop();
    if (callId && choiceId)
      executeOrThrow(game, { type: 'answerCall', tripId: ship.trip.id, choiceId });
    advanceToArrival(game, ship);
    return callId;
  }
  return { ...company, startHop, flyHop };
}

const setStanding = (callId, choiceId) =>
  ({ type: 'setStandingAnswer', callId, choiceId }) as const;

describe('the rotation of calls', () => {
  const callIds = [...'abcdefgh'];
  const calls = callIds.map((id) => createCall(id));

  it.each([undefined, 'yes'])(
    'draws every call before any repeats, if the answer is %s',
    (choiceId) => {
      const { flyHop } = createCaller(calls);
      for (let round = 0; round < 3; round++)
        expect(callIds.map(() => flyHop(choiceId)).toSorted()).toEqual(callIds);
    },
  );

  it('brings a missed call back before an answered one', () => {
    const { flyHop } = createCaller(calls);
    const answeredIds = Array.from({ length: 4 }, () => flyHop('yes'));
    const missedIds = Array.from({ length: 4 }, () => flyHop());
    expect(Array.from({ length: 8 }, () => flyHop())).toEqual([...missedIds, ...missedIds]);
    expect(Array.from({ length: 4 }, () => flyHop()).toSorted()).toEqual(answeredIds.toSorted());
  });

  it('keeps its order across a reload', () => {
    const { game, flyHop } = createCaller(calls);
    flyHop('yes');
    expect(reloadGame(game).state.callRecords).toEqual(game.state.callRecords);
  });

  it.each([
    [{ modelIds: ['courier'] }, true],
    [{ modelIds: ['lighter'] }, false],
    [{ clientIds: 'any' }, false],
  ])('draws a call with %j on a Courier’s board job: %s', (fields, isDrawn) => {
    expect(createCaller([createCall('a', fields)]).flyHop() === 'a').toBe(isDrawn);
  });

  it.each([
    ['any', true],
    [['guild'], true],
    [['other'], false],
  ])('draws a call with clientIds %j on the guild’s cargo: %s', (clientIds, isDrawn) => {
    const { game, state, ship } = createCaller([createCall('a', { clientIds })]);
    const offer = state.charterOffers.find(({ originId }) => originId === 'earth');
    executeOrThrow(game, { type: 'acceptCharter', charterId: offer.id });
    const charterLoads = [{ charterId: offer.id, massT: 20 }];
    executeOrThrow(game, { ...createDispatch(ship), charterLoads });
    expect(ship.trip.event !== null).toBe(isDrawn);
  });
});

describe('a chain', () => {
  it('does not start before the Office', () => {
    const { state, flyHop } = createCaller(CHAIN);
    state.officeLevel = 0;
    expect(flyHop()).toBeUndefined();
  });

  it.each(['yes', 'no'])('follows the answer %s after a gap, and occurs once', (choiceId) => {
    const { game, flyHop } = createCaller(CHAIN);
    const drawnIds = [];
    for (let day = 0; day < 4; day++) {
      drawnIds.push(flyHop(choiceId));
      expect(flyHop(choiceId)).toBeUndefined();
      advanceBy(game, CHAIN_GAP_MS);
    }
    expect(drawnIds).toEqual(['start', `if-${choiceId}`, 'castaway', undefined]);
    expect(findPreviousAnswer(game, CHAIN[3])).toMatchObject({
      call: { id: `if-${choiceId}` },
      choice: { id: choiceId },
    });
  });

  it('has no effect when missed, and rings again after the gap', () => {
    const { game, flyHop } = createCaller(CHAIN);
    expect([flyHop(), flyHop()]).toEqual(['start', undefined]);
    expect(listEntries(game, 'event')).toMatchObject([
      { choiceId: null, answered: false, effect: { delayMs: 0, pay: 0 } },
    ]);
    advanceBy(game, CHAIN_GAP_MS);
    expect(flyHop()).toBe('start');
  });

  it('survives the dismissal of the pilot who began it, and a reload', () => {
    const { game, ship, pilot: avatar, flyHop } = createCaller(CHAIN);
    const pilot = hirePilot(game);
    executeOrThrow(game, { type: 'assign', pilotId: pilot.id, shipId: ship.id });
    flyHop('yes');
    executeOrThrow(game, { type: 'dismiss', pilotId: pilot.id });
    executeOrThrow(game, { type: 'assign', pilotId: avatar.id, shipId: ship.id });
    game.state.callRecords = reloadGame(game).state.callRecords;
    advanceBy(game, CHAIN_GAP_MS);
    expect(flyHop()).toBe('if-yes');
  });

  it('offers its veteran at the end, for one hire', () => {
    const { game, state, flyHop } = createCaller(CHAIN);
    const hire = { type: 'hireVeteran', veteranId: 'ben', portId: 'earth' } as const;
    for (let part = 0; part < 3; part++) {
      expect(getRefusal(game, hire).code).toBe('veteran-unavailable');
      flyHop('yes');
      advanceBy(game, CHAIN_GAP_MS);
    }
    expect(getRefusal(game, { ...hire, portId: 'mars' }).code).toBe('no-bay');
    const { credits } = state;
    executeOrThrow(game, hire);
    expect([credits - state.credits, state.pilots.at(-1).name]).toEqual([5_000, 'Ben']);
    executeOrThrow(game, { type: 'dismiss', pilotId: state.pilots.at(-1).id });
    expect(listVeteransForHire(game)).toEqual([]);
  });
});

describe('a standing answer', () => {
  function createWithStanding() {
    const caller = createCaller([createCall('a')]);
    caller.flyHop('yes');
    executeOrThrow(caller.game, setStanding('a', 'yes'));
    return caller;
  }

  it('has the effect of answering, without ringing, until it is revoked', () => {
    const { game, ship, startHop } = createWithStanding();
    expect(listStandingAnswers(game)).toMatchObject([{ call: { id: 'a' }, choice: { id: 'yes' } }]);
    startHop();
    expect(listOpenCalls(game)).toEqual([]);
    const [answered, standing] = listEntries(game, 'event');
    expect(standing).toMatchObject({ choiceId: 'yes', standing: true, effect: answered.effect });
    advanceToArrival(game, ship);
    executeOrThrow(game, setStanding('a', null));
    startHop();
    expect(listOpenCalls(game)).toHaveLength(1);
  });

  it('is not used if it could miss a Priority deadline', () => {
    const { game, state, startHop } = createWithStanding();
    startHop({ priority: { deadlineMs: state.nowMs + 130_000, premium: 5_000 } });
    expect(listOpenCalls(game)).toHaveLength(1);
  });

  it('is refused for a chain, unusual stakes, an unheard call, or without the Office', () => {
    const calls = [...CHAIN, createCall('bet', { alwaysRings: true }), createCall('a')];
    const { game, state } = createCaller(calls);
    const getCode = (callId, choiceId = 'yes') =>
      getRefusal(game, setStanding(callId, choiceId)).code;
    expect(['start', 'if-yes', 'bet', 'a', '__proto__'].map((id) => getCode(id))).toEqual([
      ...Array(3).fill('always-rings'),
      'call-unheard',
      'unknown',
    ]);
    expect(getCode('a', 'maybe')).toBe('unknown');
    state.officeLevel = 0;
    expect(getCode('a')).toBe('no-office');
  });

  it.each([
    ['is removed', []],
    ['loses the choice', [createCall('a', { choices: createCall('a').choices.slice(0, 1) })]],
    ['comes to always ring', [createCall('a', { alwaysRings: true })]],
  ])('is revoked on opening a save if its call %s', (_, calls) => {
    const { game } = createWithStanding();
    expect(reloadGame(game).state.standingAnswers).toEqual({ a: 'yes' });
    expect(reloadGame(game, createCallRules(calls)).state.standingAnswers).toEqual({});
  });
});

it.each([1, 2, 3])('standing answers and chains are the same under any split, seed %i', (seed) => {
  const rules = createCallRules([...CHAIN, createCall('a'), createCall('b')]);
  const bays = ['earth', 'earth', 'mars'];
  const { game, state, pilot } = createIndependentCrew({ rules, seed, modelId: 'freighter', bays });
  pilot.skills['long-haul'] = 1;
  state.officeLevel = 3;
  const record = { lastMs: state.nowMs, skipCount: 2, choiceId: 'yes' };
  state.callRecords = { start: { ...record }, a: { ...record } };
  executeOrThrow(game, setStanding('a', 'yes'));
  const toMs = state.nowMs + 3 * DAY_MS;
  const live = copyGame(game);
  game.entries = [];
  advance(game, toMs);
  const rng = createRng(seed, 'split');
  while (live.state.nowMs < toMs) {
    const stepMs = Math.min(toMs, live.state.nowMs + getRandomInt(rng, 1, HOUR_MS));
    while (!advance(live, stepMs, { maxEvents: getRandomInt(rng, 1, 5) }).done);
  }
  expect([live.state, live.entries]).toEqual([state, game.entries]);
  const events = listEntries(game, 'event');
  expect(events.filter(({ standing }) => standing).length).toBeGreaterThan(1);
  expect(events.filter(({ eventId }) => eventId === 'if-yes').length).toBeGreaterThan(1);
});
