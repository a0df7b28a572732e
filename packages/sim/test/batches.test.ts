import { expect, it } from 'vitest';
import { executeAll, planAll } from '../src/index.ts';
import { listHireCommands } from '../src/queries/index.ts';
import { buyShip, createCompany, createDeadhead, executeOrThrow } from './setup.ts';

it('hires a pilot into a given ship, whether or not it has a crew', () => {
  const { game, ship } = createCompany();
  const uncrewed = buyShip(game, 'courier');
  for (const target of [uncrewed, ship]) {
    expect(executeAll(game, listHireCommands(game, 'earth', target.id)).ok).toBe(true);
    expect(target.pilotId).toBe(game.state.pilots.at(-1).id);
  }
});

it('executes no command of a batch if a later one is refused', () => {
  const { game, ship } = createCompany();
  const commands = listHireCommands(game, 'earth', ship.id);
  executeOrThrow(game, createDeadhead(ship, 'moon'));
  const before = JSON.stringify([game.state, game.entries]);
  for (const run of [planAll, executeAll])
    expect(run(game, commands)).toMatchObject({ ok: false, refusal: { code: 'ship-flying' } });
  expect(JSON.stringify([game.state, game.entries])).toBe(before);
});
