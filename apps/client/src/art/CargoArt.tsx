import { content } from '@deadhead/content';
import { memo, type ReactElement } from 'react';
import { getClassLook, PLATE_PATHS } from './goods/class-looks.ts';
import { GOOD_PICTURES } from './goods/pictures.ts';
import { LayerGroup } from './LayerGroup.tsx';
import { INK } from './palette.ts';

interface CargoArtProps {
  classId: string;
  size: number;
  /** If omitted, or if the good has no `look`, the class's own picture is drawn. */
  goodId?: string;
}

/** A good's picture on a plate whose shape and colour give its class. */
export const CargoArt = memo(function CargoArt({
  classId,
  size,
  goodId,
}: CargoArtProps): ReactElement {
  const { color, plate, picture } = getClassLook(classId);
  const look = content.goods.find(({ id }) => id === goodId)?.look ?? { picture, tint: color };
  const platePath = PLATE_PATHS[plate];
  return (
    <svg aria-hidden viewBox="-1 -1 50 50" width={size} height={size} style={{ flex: 'none' }}>
      <LayerGroup
        layers={[
          [INK, platePath],
          [color + '38', platePath],
          [color, platePath, 1.6],
        ]}
      />
      <LayerGroup
        layers={GOOD_PICTURES[look.picture](look.tint)}
        at="translate(5.3 5.3) scale(.78)"
      />
    </svg>
  );
});
