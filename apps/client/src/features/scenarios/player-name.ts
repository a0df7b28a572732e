import { checkName } from '@deadhead/sim/queries';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import { readLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';

const STORAGE_KEY = 'player-name';

/** The name last used on a link; empty if there is no valid one. */
export function readPlayerName({ game }: ScenarioSetup): string {
  const name = readLocalSetting(STORAGE_KEY) ?? '';
  return checkName(game.rules, name) ? '' : name;
}

export function writePlayerName(name: string): void {
  writeLocalSetting(STORAGE_KEY, name);
}
