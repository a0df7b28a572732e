import { content } from '@deadhead/content';
import { memo, type ReactElement } from 'react';
import { LayerGroup } from './LayerGroup.tsx';
import { drawGeneratedPortrait } from './portraits/generated.ts';
import { drawVeteranPortrait, HELMETED } from './portraits/named.ts';
import type { Layer } from './shapes.ts';

function drawPortrait(seed: number): Layer[] {
  const veteran = content.veterans.find(({ portraitSeed }) => portraitSeed === seed);
  return veteran ? drawVeteranPortrait(veteran) : drawGeneratedPortrait(seed);
}

interface PortraitProps {
  seed: number;
  size: number;
  /** If true, ignores `seed` and draws the player's helmeted portrait. */
  helmet?: boolean;
}

export const Portrait = memo(function Portrait({
  seed,
  size,
  helmet,
}: PortraitProps): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 64 64"
      width={size}
      height={size}
      style={{ flex: 'none', borderRadius: '26%' }}
    >
      <LayerGroup layers={helmet ? HELMETED : drawPortrait(seed)} />
    </svg>
  );
});
