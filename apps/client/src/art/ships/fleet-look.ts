import { createContext } from 'react';
import { UNPAINTED, type Paint } from './paint.ts';
import type { RefitLevels } from './refits.ts';

export interface FleetLook {
  paint: Paint;
  refitsByShipId: Partial<Record<number, RefitLevels>>;
}

/** Read by every drawing of a ship. The default is for screens with no open company. */
export const FleetLookContext = createContext<FleetLook>({ paint: UNPAINTED, refitsByShipId: {} });
