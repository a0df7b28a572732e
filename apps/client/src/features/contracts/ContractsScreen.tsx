import { SECOND_MS } from '@deadhead/sim';
import {
  findNextShipToLoad,
  findPilot,
  findShip,
  getLoadingPortId,
  getStartPortId,
  isPriorityEndingWithin,
} from '@deadhead/sim/queries';
import { useMemo, type ReactNode } from 'react';
import { QUOTE_REFRESH_MS, useLiveGame, useSession } from '../../game/hooks.ts';
import { useQueryParam } from '../../ui/index.ts';
import { Board } from './Board.tsx';

export function ContractsScreen(): ReactNode {
  const game = useLiveGame();
  const { getGame } = useSession();
  const [portParam] = useQueryParam('port');
  const [shipParam] = useQueryParam('ship');
  const requestedShip = findShip(game, shipParam === null ? null : Number(shipParam));
  const requestedPortId = portParam && game.rules.ports.has(portParam) ? portParam : undefined;
  const isShipRequested = requestedShip !== undefined;
  // Not recomputed on game changes, so that another ship's landing does not change the selected
  // ship.
  const fallbackId = useMemo(
    () => (isShipRequested ? null : (findNextShipToLoad(getGame(), requestedPortId)?.id ?? null)),
    [getGame, isShipRequested, requestedPortId],
  );

  const selectedShip = requestedShip ?? findShip(game, fallbackId);
  const portId =
    (requestedShip ? undefined : requestedPortId) ??
    (selectedShip ? getLoadingPortId(selectedShip) : getStartPortId(game));
  const ship = selectedShip && getLoadingPortId(selectedShip) === portId ? selectedShip : undefined;
  // A preselected job is held from Independent pilots, so viewing their board must not preselect.
  const isManual = findPilot(game, ship?.pilotId ?? null)?.mode === 'manual';
  // Quotes refresh every second while a Priority premium is about to become unreachable.
  const isPriorityEnding = ship && isPriorityEndingWithin(game, ship, QUOTE_REFRESH_MS);
  const quoteGame = useLiveGame(isPriorityEnding ? SECOND_MS : QUOTE_REFRESH_MS);
  return (
    <Board game={quoteGame} portId={portId} ship={ship} preselect={isShipRequested || isManual} />
  );
}
