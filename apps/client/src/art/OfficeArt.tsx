import { memo, type ReactElement } from 'react';
import { Glow } from './Glow.tsx';
import { getHull } from './ships/hulls.ts';
import motion from './motion.module.css';
import { drawOffice, STOREY_HEIGHT } from './office.ts';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, BLUE, IRON, LAMP } from './palette.ts';
import { Planet } from './Planet.tsx';
import { drawCity } from './ports/buildings.ts';
import { drawPeaks } from './ports/terrain.ts';
import { repeatPath } from './shapes.ts';
import { Ship } from './Ship.tsx';
import { drawStars } from './stars.ts';

/** Includes the antenna and its signal arcs. */
const getOfficeHeight = (level: number): number => STOREY_HEIGHT * level + 50;

/** The Dispatch Office building, as a list icon. */
export function OfficeArt({ level }: { level: number }): ReactElement {
  const height = getOfficeHeight(level);
  return (
    <svg aria-hidden viewBox={`-52 ${-height} 104 ${height}`} width={56} height={56}>
      <LayerGroup layers={drawOffice(level)} />
    </svg>
  );
}

/** The Dispatch Office with a night backdrop. Fills its parent's width. */
export const OfficeScene = memo(function OfficeScene({ level }: { level: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 -170 400 200" style={{ display: 'block', width: '100%' }}>
      <Glow x={200} y={0} radius={260} colour={BLUE} />
      <LayerGroup layers={drawStars(level, 400, 150)} at="translate(0 -420)" />
      <Planet portId="moon" x={34} y={-146} size={40} />
      <LayerGroup
        layers={[
          ...drawPeaks('#2c4180', '#223466'),
          ...drawCity(18, 22, 36, 28),
          ...drawCity(336, 30, 44, 22),
          ['#1b2544', 'M0 0h400v30H0'],
          [IRON, 'M0 0h400', 3],
          [AMBER, repeatPath(20, (i) => `M${10 + i * 20} 16h0`), 2.5],
        ]}
      />
      <Glow x={200} y={-20} radius={130} colour={LAMP + '88'} />
      <g className={motion.drift}>
        <Ship
          hull={getHull('courier')}
          flying
          transform="translate(326 -92) rotate(-24) scale(.5)"
        />
        {level > 1 && (
          <Ship
            hull={getHull('freighter')}
            flying
            transform="translate(78 -78) rotate(-12) scale(.4)"
          />
        )}
      </g>
      <LayerGroup
        layers={drawOffice(level)}
        at={`translate(200 4) scale(${160 / getOfficeHeight(level)})`}
      />
    </svg>
  );
});
