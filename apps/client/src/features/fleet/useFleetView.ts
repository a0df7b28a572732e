import { fleetText } from '@deadhead/content';
import { filterFleet } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import type { FleetItem } from '@deadhead/sim/queries';
import { useMemo } from 'react';
import { parseLineFilter, useLineFilter } from '../../game/useLineFilter.ts';
import { useShipFilter } from '../../game/useShipFilter.ts';
import { useChoice, type Choice } from '../../ui/index.ts';

const text = fleetText.list;

type Group = keyof typeof text.groups;
type Sort = keyof typeof text.sorts;

export interface FleetView {
  group: Choice<Group>;
  /** A model's or a port's id; empty for every ship. */
  only: Choice<string>;
  line: Choice<string>;
  sort: Choice<Sort>;
  /** The number of ships that need a player action. */
  urgentCount: number;
  visibleItems: FleetItem[];
}

/**
 * The fleet, filtered and sorted by the URL's query parameters. They are ignored unless
 * `hasControls`.
 */
export function useFleetView(game: Game, hasControls: boolean): FleetView {
  const choices = {
    group: useChoice('show', text.groups, hasControls),
    sort: useChoice('sort', text.sorts, hasControls),
    only: useShipFilter(game, hasControls),
    line: useLineFilter(game, hasControls),
  };
  const group = choices.group.value;
  const sort = choices.sort.value;
  const only = choices.only.value;
  const line = choices.line.value;
  const lists = useMemo(() => {
    const { items, urgentCount } = filterFleet(game, {
      group,
      modelOrPortId: only,
      line: parseLineFilter(line),
      sort: sort === 'name' ? undefined : sort,
    });
    // Collation depends on the device's locale, so it is not in the sim.
    if (sort === 'name') items.sort((a, b) => a.ship.name.localeCompare(b.ship.name));
    return { urgentCount, visibleItems: items };
  }, [game, group, sort, only, line]);
  return { ...lists, ...choices };
}
