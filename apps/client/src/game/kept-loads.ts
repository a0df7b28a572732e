import type { Game, QuoteOf, Ship } from '@deadhead/sim';
import { findShip, isCharterLotId, quoteKeptLoad } from '@deadhead/sim/queries';
import * as z from 'zod/mini';
import type { Session } from '../engine/session.ts';
import { readLocalSetting, writeLocalSetting } from '../ui/local-setting.ts';
import { getScope } from '../ui/location.ts';
import { useSession } from './hooks.ts';

const STORAGE_KEY = 'kept-loads';

const selectionSchema = z.object({
  ids: z.array(z.string()),
  /** The profit of the best load that was available when this one was kept. */
  bestProfit: z.number(),
});
const storedSchema = z.object({
  companyId: z.string(),
  loads: z.array(z.tuple([z.int(), selectionSchema])),
});

type Selection = z.infer<typeof selectionSchema>;

export interface KeptLoad extends Selection {
  quote: QuoteOf<'dispatch'>;
}

/** Loads chosen in flight. They are stored on the device, and held from pilots while the game is open. */
export interface KeptLoads {
  keepLoad: (ship: Ship, selection: Selection) => void;
  findLoad: (game: Game, ship: Ship) => KeptLoad | undefined;
  /** The ship other than `ship` whose kept load includes `contractId`. */
  findOtherShipId: (ship: Ship | undefined, contractId: string) => number | undefined;
  /** The contracts kept for ships other than `ship`. */
  listReservedIds: (ship?: Ship) => string[];
  /** Also holds `ids`, the load that is open in the dock. */
  holdOpenLoad: (ids: string[]) => void;
}

function readSelections(storageKey: string, companyId: string): Map<number, Selection> {
  try {
    const stored = storedSchema.parse(JSON.parse(readLocalSetting(storageKey) ?? ''));
    return new Map(stored.companyId === companyId ? stored.loads : []);
  } catch {
    return new Map();
  }
}

/** A charter's stock is shared, so its lot is neither held from pilots nor reserved for one ship. */
function listJobIds(ids: readonly string[]): string[] {
  return ids.filter((id) => !isCharterLotId(id));
}

function createKeptLoads({ getGame, subscribe, hold }: Session): KeptLoads {
  const { companyId } = getGame().state;
  const storageKey = STORAGE_KEY + getScope();
  const selections = readSelections(storageKey, companyId);
  let openIds: string[] = [];

  function listReservedIds(ship?: Ship): string[] {
    return [...selections].flatMap(([shipId, { ids }]) =>
      shipId === ship?.id ? [] : listJobIds(ids),
    );
  }

  function updateHeldIds(): void {
    hold([...listJobIds(openIds), ...listReservedIds()]);
  }

  function storeSelections(): void {
    writeLocalSetting(storageKey, JSON.stringify({ companyId, loads: [...selections] }));
    updateHeldIds();
  }

  function findLoad(game: Game, ship: Ship): KeptLoad | undefined {
    const selection = selections.get(ship.id);
    const quote = selection && quoteKeptLoad(game, ship, selection.ids);
    return quote && { ...selection, quote };
  }

  function removeInvalidLoads(): void {
    const { size } = selections;
    for (const shipId of selections.keys()) {
      const ship = findShip(getGame(), shipId);
      if (!ship || !findLoad(getGame(), ship)) selections.delete(shipId);
    }
    if (selections.size < size) storeSelections();
  }

  subscribe(removeInvalidLoads);
  removeInvalidLoads();
  if (selections.size > 0) updateHeldIds();

  return {
    findLoad,
    listReservedIds,
    keepLoad(ship, selection) {
      for (const [shipId, { ids }] of selections)
        if (listJobIds(ids).some((id) => selection.ids.includes(id))) selections.delete(shipId);
      selections.set(ship.id, selection);
      storeSelections();
    },
    findOtherShipId: (ship, contractId) =>
      [...selections].find(
        ([shipId, { ids }]) => shipId !== ship?.id && listJobIds(ids).includes(contractId),
      )?.[0],
    holdOpenLoad(ids) {
      openIds = ids;
      updateHeldIds();
    },
  };
}

const bySession = new WeakMap<Session, KeptLoads>();

/** The first call for a `session` restores its stored loads. */
export function getKeptLoads(session: Session): KeptLoads {
  const loads = bySession.get(session) ?? createKeptLoads(session);
  bySession.set(session, loads);
  return loads;
}

export function useKeptLoads(): KeptLoads {
  return getKeptLoads(useSession());
}
