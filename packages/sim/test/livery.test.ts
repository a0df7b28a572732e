import { expect, it } from 'vitest';
import { reconcileState } from '../src/save/reconcile.ts';
import { createFlatRules, createNewGame, executeOrThrow, getRefusal, reloadGame } from './setup.ts';

const livery = { liveryId: 'red', patternId: 'tiger' };

it('starts in the first livery, and stores a free change', () => {
  const game = createNewGame();
  expect(game.state.livery).toEqual({ liveryId: 'factory', patternId: 'plain' });
  expect(executeOrThrow(game, { type: 'setLivery', ...livery })).toEqual({ price: 0 });
  expect(reloadGame(game).state.livery).toEqual(livery);
});

it.each(['liveryId', 'patternId'])('refuses an unknown %s', (field) => {
  const command = { type: 'setLivery', ...livery, [field]: 'tartan' } as const;
  expect(getRefusal(createNewGame(), command)).toEqual({ code: 'unknown', id: 'tartan' });
});

it('falls back to the first livery if the content loses the chosen one', () => {
  const game = createNewGame();
  executeOrThrow(game, { type: 'setLivery', ...livery });
  reconcileState(
    createFlatRules(({ liveries }) => void liveries.pop()),
    game.state,
  );
  expect(game.state.livery).toEqual({ liveryId: 'factory', patternId: 'tiger' });
});
