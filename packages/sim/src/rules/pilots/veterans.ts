import type { Veteran } from '@deadhead/content';
import { isCallAnswered } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';

export type VeteranForHire = Veteran & Required<Pick<Veteran, 'hire'>>;

/** The veterans whose story has ended and who have never been hired. */
export function listVeteransForHire(game: Game): VeteranForHire[] {
  return game.rules.content.veterans.filter(
    (veteran): veteran is VeteranForHire =>
      !!veteran.hire?.afterCallIds.some((callId) => isCallAnswered(game, callId)) &&
      !game.state.hiredVeteranIds.includes(veteran.id),
  );
}
