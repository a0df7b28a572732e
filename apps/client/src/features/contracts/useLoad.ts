import type { Contract, Game, Ship } from '@deadhead/sim';
import {
  getLoadingPortId,
  getPreselectedIds,
  listAvailableLoads,
  listPostedContracts,
  pickLoad,
  planLoadWhenReady,
  toggleLoadContract,
} from '@deadhead/sim/queries';
import type { LoadChange, Offer, PackedLoad } from '@deadhead/sim/queries';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { playFeedback } from '../../game/feedback.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';

/** The selection on a board. `ids` and `contracts` are in the order that they were tapped. */
export interface Load extends LoadChange {
  contracts: Contract[];
  /** True if a selected contract expired or was taken since the last tap. */
  hasLostContract: boolean;
  /**
   * The best load for the selection's destination, or for any destination if nothing is selected.
   */
  best: PackedLoad | undefined;
  /** The jobs last selected by `selectIds`, which are listed first. */
  packedIds: string[];
  /** The destination that the board is filtered to, or '' for all. */
  destinationFilterId: string;
  /** Filters the board, and clears the selection if it is for another port. */
  setDestinationFilter: (portId: string) => void;
  canAdd: (id: string) => boolean;
  toggle: (id: string) => void;
  selectIds: (ids: string[]) => void;
}

type Selection = Pick<Load, 'ids' | 'conflict' | 'packedIds' | 'destinationFilterId'> & {
  key: string | undefined;
};

/** The load being selected for `ship`. Its contracts are held from Independent pilots. */
export function useLoad(
  game: Game,
  ship: Ship | undefined,
  offers: Offer[],
  preselect: boolean,
): Load {
  const { findLoad, listReservedIds, holdOpenLoad } = useKeptLoads();
  const key = ship && `${ship.id} ${getLoadingPortId(ship)}`;
  const loads = useMemo(
    () => (ship ? listAvailableLoads(game, ship, offers, listReservedIds(ship)) : []),
    [listReservedIds, game, ship, offers],
  );
  const suggested = useMemo(() => ship && pickLoad(game, ship, loads), [game, ship, loads]);

  const findBestTo = (portId: string): PackedLoad | undefined =>
    loads.find(({ leg }) => leg.to.id === portId);
  const getInitialIds = (load: PackedLoad | undefined): string[] =>
    preselect && ship ? getPreselectedIds(game, ship, load) : [];

  function createSelection(): Selection {
    const ids = (ship && findLoad(game, ship)?.ids) ?? getInitialIds(suggested);
    return { key, ids, packedIds: [], destinationFilterId: '' };
  }
  const [selection, setSelection] = useState(createSelection);
  if (selection.key !== key) setSelection(createSelection());

  const contracts = ship ? listPostedContracts(game, ship, selection.ids) : [];
  const ids = contracts.map(({ id }) => id);
  const toId = contracts[0]?.destinationId;

  const heldKey = ids.join(' ');
  useEffect(() => holdOpenLoad(heldKey ? heldKey.split(' ') : []), [holdOpenLoad, heldKey]);
  useEffect(() => () => holdOpenLoad([]), [holdOpenLoad]);

  const canAdd = (id: string): boolean =>
    !!ship && ids.length > 0 && !ids.includes(id) && planLoadWhenReady(game, ship, [...ids, id]).ok;

  function applyChange(change: LoadChange & Partial<Selection>): void {
    const result = ship && planLoadWhenReady(game, ship, change.ids);
    playFeedback(result?.ok && result.quote.fullHold ? 'fullHold' : 'stow');
    setSelection({ ...selection, conflict: undefined, ...change });
  }

  // The cards get one stable handler, so a tap renders only those that it changes.
  const latestToggle = useRef<Load['toggle']>(undefined);
  useLayoutEffect(() => {
    latestToggle.current = (id) => ship && applyChange(toggleLoadContract(game, ship, ids, id));
  });
  const toggle = useCallback((id: string) => latestToggle.current?.(id), []);
  const selectIds = (packedIds: string[]): void => applyChange({ ids: packedIds, packedIds });
  function setDestinationFilter(portId: string): void {
    if (!portId || portId === toId)
      return setSelection({ ...selection, destinationFilterId: portId });
    const packedIds = getInitialIds(findBestTo(portId));
    setSelection({ key, destinationFilterId: portId, ids: packedIds, packedIds });
  }
  // The filter is dropped when the last job for its port leaves the board.
  const destinationFilterId = offers.some(
    ({ contract }) => contract.destinationId === selection.destinationFilterId,
  )
    ? selection.destinationFilterId
    : '';
  const best = toId || destinationFilterId ? findBestTo(toId ?? destinationFilterId) : suggested;
  const hasLostContract = ids.length < selection.ids.length;
  return {
    ...selection,
    contracts,
    ids,
    best,
    hasLostContract,
    destinationFilterId,
    setDestinationFilter,
    canAdd,
    toggle,
    selectIds,
  };
}
