import { pilotsText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { listDiscoveredPorts } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { AllowedTiles } from './AllowedTiles.tsx';

interface DestinationTilesProps {
  game: Game;
  /** Null allows every port. */
  ids: readonly string[] | null;
  onChange: (ids: string[] | null) => unknown;
}

export function DestinationTiles({ game, ids, onChange }: DestinationTilesProps): ReactNode {
  const ports = listDiscoveredPorts(game);
  return (
    <AllowedTiles
      label={pilotsText.orders.destinations}
      all={ports}
      renderArt={(id) => <Planet portId={id} size={32} />}
      ids={ids}
      onChange={onChange}
    />
  );
}
