import { windowsText as text } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { Craft, LaunchWindow, Route } from '@deadhead/sim/queries';
import { formatMessage } from '../../format/index.ts';

/** The props shared by the components that show one craft on one route. */
export interface RouteViewProps {
  game: Game;
  route: Route;
  craft: Craft;
  windows: LaunchWindow[];
  /** Moves the slider to `aheadMs` from now. */
  onSeek: (aheadMs: number) => void;
}

export function getCraftKey({ fitting }: Craft): string {
  return [fitting.modelId, ...Object.values(fitting.refits)].join();
}

export function formatCraftName({ ships: [first, ...rest], spec }: Craft): string {
  if (!first) return formatMessage(text.notOwned, { model: spec.model.name });
  const name = formatMessage(text.owned, { name: first.name, model: spec.model.name });
  return rest.length > 0 ? formatMessage(text.sisters, { name, count: rest.length }) : name;
}
