import { content } from '@deadhead/content';
import { expect, test } from 'vitest';
import { copyGame } from '../../src/index.ts';
import {
  countSpendablePoints,
  getShipCost,
  listSuggestedTraining,
  quoteShipWithBay,
  suggestGoal,
  suggestSkill,
} from '../../src/queries/index.ts';
import { createBusyGame, executeOrThrow, setCredits } from '../setup.ts';
import { createWorkingCompany } from './working-company.ts';

test('suggested training equals taking each suggestion in turn, and spends every point', () => {
  const game = createBusyGame();
  for (const pilot of game.state.pilots) pilot.xp = 30_000;
  const [excludedPilot, ...pilots] = game.state.pilots;
  const before = copyGame(game).state;
  const commands = listSuggestedTraining(
    game,
    pilots.map(({ id }) => id),
  );
  expect(game.state).toEqual(before);
  for (const command of commands) {
    expect(command.skillId).toBe(
      suggestSkill(
        game,
        pilots.find(({ id }) => id === command.pilotId),
      ),
    );
    executeOrThrow(game, command);
  }
  expect(pilots.map((pilot) => countSpendablePoints(game.rules, pilot))).toEqual([
    0, 0, 0, 0, 0, 0,
  ]);
  expect(excludedPilot.skills).toEqual(before.pilots[0].skills);
});

test('a ship goal has a Buy action when the ship and its bay are both affordable', () => {
  const game = createWorkingCompany();
  const goal = content.goals.find(
    ({ when }) => when.kind === 'ships' && when.modelId === 'lighter',
  );
  game.state.claimedGoalIds = content.goals.flatMap(({ id }) => (id === goal.id ? [] : id));
  const purchase = { type: 'buyShip', portId: 'earth', modelId: 'lighter' } as const;
  const price = getShipCost(game, 'lighter');

  setCredits(game, price - 1);
  expect(suggestGoal(game).action).toBeUndefined();
  expect(quoteShipWithBay(game, purchase)).toMatchObject({ price, isAffordable: false });

  setCredits(game, price);
  expect(suggestGoal(game).action).toEqual({ kind: 'buyShip', portId: 'earth' });
  for (const command of quoteShipWithBay(game, purchase).commands) executeOrThrow(game, command);
  expect(game.state.credits).toBe(0);
  expect(suggestGoal(game).progress.status).toBe('ready');
});
