import type { Game } from '@deadhead/sim';
import type { Tone } from '../../ui/index.ts';

/** The tone of a ship that is on no line. It is muted once lines exist, whose colours it would match. */
export function getShipTone({ state }: Game, isIndependent: boolean): Tone {
  if (!isIndependent) return 'warning';
  return state.lines.length > 0 ? 'muted' : 'info';
}
