import { describe, expect, it } from 'vitest';
import { copyGame, DAY_MS, executeAll, HOUR_MS } from '../../src/index.ts';
import {
  countSpecialityChoices,
  createShuttleDraft,
  createWorkEstimator,
  getPilotFit,
  listAptitudeChanges,
  listAssignablePilots,
  listCompanyWork,
  listLineCandidates,
  listSpecialityChoices,
  listSuggestedSpecialities,
  runForecast,
  sumEntries,
} from '../../src/queries/index.ts';
import { addCharter, addLine, createLineCrew } from '../charter-setup.ts';
import {
  advanceBy,
  buyShip,
  clearBoards,
  createFlatRules,
  executeOrThrow,
  flatRules,
  hirePilot,
  leaseBay,
  listEntries,
} from '../setup.ts';

/** A company with one Independent Freighter pilot at Earth for each of `traitIdLists`. */
function createCrews(traitIdLists: string[][], options = {}) {
  const { game, pilot, ship } = createLineCrew(options);
  for (let count = 1; count < traitIdLists.length; count++) {
    leaseBay(game, 'moon');
    buyShip(game, 'freighter');
    executeOrThrow(game, { type: 'setMode', pilotIds: [hirePilot(game).id], mode: 'independent' });
  }
  const pilots = game.state.pilots.slice(1);
  for (const [index, each] of pilots.entries()) each.traitIds = traitIdLists[index];
  return { game, pilot, ship, pilots };
}

/** Puts `pilots` on an Earth–Mars shuttle with a charter each way. The boards pay too little to matter. */
function addShuttle(game, pilots) {
  const terms = { supplyTPerHour: 100, payPerT: 20_000, termHours: 96 };
  addCharter(game, { ...terms, classId: 'heavy', goodId: 'ore' });
  addCharter(game, { ...terms, originId: 'mars', destinationId: 'earth' });
  clearBoards(game);
  return addLine(game, ['earth', 'mars'], pilots);
}

describe('a pilot on a line', () => {
  it('is paid for charter cargo by its class and source', () => {
    const { game, pilots } = createCrews([['miner', 'regular']]);
    addShuttle(game, pilots);
    advanceBy(game, 5 * HOUR_MS);
    const [outbound, inbound] = listEntries(game, 'delivery');
    expect([outbound.payout, inbound.payout]).toEqual([2e6 * 1.5, 2e6 * 1.1]);
  });

  it.each(flatRules.content.traits.map(({ id }) => id))(
    'with the trait %s earns the forecast exactly, and within 3 points of their fit',
    (traitId) => {
      // With a rest after every flight, the estimate's mean rest is the actual one.
      const rules = createFlatRules(({ tuning }) => (tuning.pilots.dutyLimitHours = 50));
      const { game, pilot, ship, pilots } = createCrews([[traitId]], { rules });
      executeOrThrow(game, { type: 'buyOffice' });
      addShuttle(game, pilots);
      const fit = getPilotFit(
        game.rules,
        createWorkEstimator(game).estimateWork(ship, pilot),
        pilot,
      );
      const plain = copyGame(game);
      plain.state.pilots[1].traitIds = [];
      const steps = runForecast(game, { type: 'backToWork' }, 71);
      let step = steps.next();
      while (!step.done) step = steps.next();
      for (const each of [game, plain]) advanceBy(each, 3 * DAY_MS - HOUR_MS);
      const { profit } = sumEntries(game.entries);
      expect(step.value.profit).toBe(profit);
      // Measured up to the last landing, so that an unfinished trip does not count.
      const getRate = (each) => {
        const [first, ...rest] = listEntries(each, 'delivery');
        return sumEntries(rest).profit / (rest.at(-1).atMs - first.atMs);
      };
      expect(Math.abs(getRate(game) / getRate(plain) - 1 - fit)).toBeLessThan(0.03);
    },
  );
});

describe('suggested crews', () => {
  it('prefer the pilots who fit, for a line and for a shuttle', () => {
    const { game, pilots } = createCrews([['miner'], [], ['regular']]);
    const charter = addCharter(game, { supplyTPerHour: 10, payPerT: 20_000 });
    const draft = createShuttleDraft(game, charter.id);
    expect(draft.pilotIds).toEqual([pilots[2].id]);
    const candidates = listLineCandidates(game, draft);
    expect(candidates.map(({ pilot }) => pilot)).toEqual(pilots.toReversed());
    expect(candidates.map(({ fit }) => Math.sign(fit))).toEqual([1, 0, -1]);
  });

  it('prefer the pilots who fit a ship over those with more XP', () => {
    const { game, pilots } = createCrews([['regular'], [], ['martian']]);
    pilots[0].xp = 1_000;
    expect(listAssignablePilots(game, game.state.ships[0])).toEqual(pilots.toReversed());
  });
});

it('lists the company’s work once for each model and line', () => {
  const { game, pilots } = createCrews([[], [], []]);
  const line = addShuttle(game, pilots.slice(1));
  expect(listCompanyWork(game).map((work) => [work.model.id, work.line])).toEqual([
    ['freighter', line],
    ['freighter', undefined],
  ]);
});

describe('suggested specialities', () => {
  it('follow the present work, and leave a pilot with no ship to choose later', () => {
    const { game, pilot, pilots } = createCrews([[]]);
    addCharter(game, { classId: 'high-value', goodId: 'art', payPerT: 20_000 });
    addLine(game, ['earth', 'mars'], pilots);
    const spare = hirePilot(game);
    pilot.xp = spare.xp = 250;
    const choices = listSpecialityChoices(game, game.state.pilots);
    const [command, ...rest] = listSuggestedSpecialities(choices);
    expect([command, ...rest]).toEqual([
      { type: 'specialise', pilotId: pilot.id, specialityId: 'purser' },
    ]);
    expect(executeAll(game, [command]).ok).toBe(true);
    expect(countSpecialityChoices(game)).toBe(1);
  });

  it('spread cargo specialities over pilots with the same work', () => {
    const rules = createFlatRules(({ specialities }) => {
      specialities[1].effects = [{ when: { classIds: ['standard'] }, payPct: 5 }];
    });
    const { game, pilots } = createCrews([[], [], [], []], { rules });
    for (const pilot of pilots) pilot.xp = 250;
    const commands = listSuggestedSpecialities(listSpecialityChoices(game, pilots));
    expect(commands[0].specialityId).toBe('hopper');
    expect(commands.map(({ specialityId }) => specialityId)).toContain('purser');
  });
});

it('lists an aptitude’s changes with the benefit first, and a share as its total', () => {
  const { game } = createCrews([[]]);
  const listChanges = (id) => listAptitudeChanges(game, flatRules.traits.get(id));
  expect(listChanges('sleepless')).toMatchObject([
    { field: 'restPct', rate: -0.5, isBenefit: true },
    { field: 'share', rate: 0.3, isBenefit: false },
  ]);
  expect(listChanges('miner')).toMatchObject([
    { field: 'payPct', rate: 0.3, scope: { classIds: ['heavy'] }, isBenefit: true },
    { field: 'payPct', rate: -0.1, scope: 'otherwise', isBenefit: false },
  ]);
});
