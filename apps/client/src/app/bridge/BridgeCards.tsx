import { isScenario } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { useGame } from '../../game/hooks.ts';
import { Loan } from '../../game/Loan.tsx';
import { ScenariosRow } from '../../game/ScenariosRow.tsx';
import { Cabinet } from '../../features/finds/Cabinet.tsx';
import { ForecastCard } from '../../features/forecast/ForecastCard.tsx';
import { NotifyOffer } from '../../features/notifications/NotifyOffer.tsx';
import { ProtectSaveOffer } from '../../features/saves/ProtectSaveOffer.tsx';
import { NextWindow } from '../../features/windows/NextWindow.tsx';
import { CharterAlerts } from './CharterAlerts.tsx';
import { FlightList, RefitRows } from './FlightList.tsx';

/** The lower part of the Bridge, below the pending actions. */
export function BridgeCards({ isSmallFleet }: { isSmallFleet: boolean }): ReactNode {
  const game = useGame();
  const isCompany = !isScenario(game);
  return (
    <>
      <CharterAlerts />
      {isCompany && <ProtectSaveOffer />}
      {isCompany && <ForecastCard />}
      <NextWindow />
      {isCompany && <NotifyOffer />}
      {isCompany && <ScenariosRow />}
      {isSmallFleet && game.state.findIds.length > 0 && <Cabinet game={game} />}
      {!isSmallFleet && <FlightList />}
      {!isSmallFleet && <RefitRows />}
      <Loan />
    </>
  );
}
