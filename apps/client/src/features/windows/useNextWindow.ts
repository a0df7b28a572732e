import { MINUTE_MS } from '@deadhead/sim';
import { findNextWindow } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { useMemo } from 'react';
import { useLiveGame } from '../../game/hooks.ts';

type NextWindow = NonNullable<ReturnType<typeof findNextWindow>> & { game: Game; isOpen: boolean };

/** The open or next launch window. Before the Office, only one that an owned ship can use. */
export function useNextWindow(isEnabled = true): NextWindow | undefined {
  const game = useLiveGame(MINUTE_MS);
  const next = useMemo(() => isEnabled && findNextWindow(game), [game, isEnabled]);
  if (!next || (next.craft.ships.length === 0 && game.state.officeLevel === 0)) return undefined;
  return { ...next, game, isOpen: next.opensMs <= game.state.nowMs };
}
