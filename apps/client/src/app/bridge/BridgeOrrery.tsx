import { orreryText } from '@deadhead/content';
import { findOnlyReachedBodyId } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { useGame } from '../../game/hooks.ts';
import { Orrery } from '../../features/orrery/Orrery.tsx';
import { useNextWindow } from '../../features/windows/useNextWindow.ts';

export function BridgeOrrery({ showShips }: { showShips: boolean }): ReactNode {
  const game = useGame();
  const launchWindow = useNextWindow(showShips);
  const note = launchWindow?.isOpen
    ? { portId: launchWindow.toId, text: orreryText.windowOpen }
    : undefined;
  return <Orrery {...{ game, showShips, note }} initialBodyId={findOnlyReachedBodyId(game)} />;
}
