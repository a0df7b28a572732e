import { useCallback, useState } from 'react';

export interface ShipSelection {
  /** Undefined unless the list is in selection mode. */
  selectedIds: readonly number[] | undefined;
  startSelection: () => void;
  endSelection: () => void;
  toggleShip: (shipId: number) => void;
}

/** The ships selected in the fleet list. The selection is kept when the filter changes. */
export function useShipSelection(): ShipSelection {
  const [selectedIds, setSelectedIds] = useState<readonly number[]>();
  const toggleShip = useCallback(
    (shipId: number) =>
      setSelectedIds((ids = []) =>
        ids.includes(shipId) ? ids.filter((id) => id !== shipId) : [...ids, shipId],
      ),
    [],
  );
  return {
    selectedIds,
    startSelection: () => setSelectedIds([]),
    endSelection: () => setSelectedIds(undefined),
    toggleShip,
  };
}
