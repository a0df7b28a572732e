export type GameModule = typeof import('./game.ts');

/** Everything but the first screen: the rules, the engine and the other screens. */
export function loadGame(): Promise<GameModule> {
  return import('./game.ts');
}
