import type { CommandType } from '../commands/execute.ts';
import type { Game } from '../model/game.ts';

/**
 * False if `game` is a scenario that refuses every command of `type`. `queueShipOrder` is excluded
 * because its permission depends on the order.
 */
export function isCommandTypeAllowed(
  { rules }: Game,
  type: Exclude<CommandType, 'queueShipOrder'>,
): boolean {
  return rules.scenario?.isAllowed({ type }) ?? true;
}
