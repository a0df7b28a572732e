import { memo, type ReactElement } from 'react';
import { getFindDrawing } from './finds.ts';
import { LayerGroup } from './LayerGroup.tsx';

interface FindArtProps {
  findId: string;
  size: number;
}

export const FindArt = memo(function FindArt({ findId, size }: FindArtProps): ReactElement {
  const [tilt, ...layers] = getFindDrawing(findId);
  return (
    <svg aria-hidden viewBox="-2 -2 52 52" width={size} height={size} style={{ flex: 'none' }}>
      <LayerGroup layers={layers} at={`rotate(${tilt} 24 24)`} />
    </svg>
  );
});
