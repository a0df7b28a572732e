import type { Game } from '@deadhead/sim';
import { listSpecialityChoices, listSuggestedSpecialities } from '@deadhead/sim/queries';
import { executeOrThrow } from '../../execute-or-throw.ts';

export function chooseSpecialities(game: Game): void {
  for (const command of listSuggestedSpecialities(listSpecialityChoices(game, game.state.pilots)))
    executeOrThrow(game, command);
}
