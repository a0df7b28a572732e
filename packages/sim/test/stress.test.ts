import { describe, expect, it } from 'vitest';
import { createCompany, setCredits } from './setup.ts';
import { WEIGHTS } from './stress/random-player.ts';
import { Simulation } from './stress/simulation.ts';
import { ruleSets } from './stress/rule-sets.ts';

const [, , plain, rich] = ruleSets;

describe('random play, audited at every step', () => {
  it('preserves the invariants up to the ending, covering every command and fault', () => {
    const late = new Simulation(rich, 4).run(10_000);
    // Any new command changes the random sequence, and with it the step at which these are reached.
    const isComplete = ({ game: { state }, occurrenceCounts }) =>
      state.ships.length > 30 && occurrenceCounts.has('accepted endowWork');
    for (let round = 0; round < 20 && !isComplete(late); round++) late.run(500);
    expect(late.game.state.ships.length).toBeGreaterThan(30);
    expect(late.game.state.endings).not.toEqual([]);
    const early = [1, 2, 3, 4, 5, 6].map((seed) =>
      new Simulation(seed % 2 ? rich : plain, seed + 10).run(1_000),
    );
    const { game, ship, pilot } = createCompany({ modelId: 'freighter' });
    ship.portId = pilot.portId = 'jupiter';
    setCredits(game, 0);
    game.entries = [];
    const stranded = new Simulation(game.rules, 1, game).run(1_000);
    const withVeteran = createCompany().game;
    withVeteran.state.callRecords.castaway = { lastMs: 0, skipCount: 0, choiceId: 'rescue' };
    const hiring = new Simulation(withVeteran.rules, 1, withVeteran).run(1_000);
    const seen = [late, stranded, hiring, ...early].flatMap((simulation) => [
      ...simulation.occurrenceCounts.keys(),
    ]);
    const clocks = ['set back', 'set back in play', 'reset', 'corrected', 'out of range'].map(
      (fault) => `clock ${fault}`,
    );
    const faults = ['reload', 'failed write', 'independent fuel purchase', ...clocks];
    const charters = ['line leg', 'charter cargo on a line', 'charter quota-met', 'charter ended'];
    const expected = [
      ...faults,
      ...charters,
      'queued refit purchase',
      'queued ship purchase',
      ...Object.keys(WEIGHTS).map((type) => `accepted ${type}`),
    ];
    expect(expected.filter((key) => !seen.includes(key))).toEqual([]);
  });

  it.each([
    [
      'credits with no logbook entry',
      ({ state }) => state.credits++,
      /refusal changed|sum of the entries/,
    ],
    [
      'a value that JSON cannot represent',
      ({ state }) => (state.ships[0].invested = -0),
      /Saving would change/,
    ],
  ])('detects %s', (_, corrupt, message) => {
    const simulation = new Simulation(plain, 2).run(200);
    corrupt(simulation.game);
    expect(() => simulation.run(1)).toThrow(message);
  });
});
