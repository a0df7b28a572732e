import type { ReactNode } from 'react';
import { Glow } from '../../art/Glow.tsx';
import { getGlobe } from '../../art/globes.ts';
import { STEEL } from '../../art/palette.ts';
import { Sun } from '../../art/Sun.tsx';
import { getScale, listHops } from './chart.ts';
import type { Chart } from './chart.ts';
import styles from './Orrery.module.css';

const HOP_MARGIN = 7;

/** The orbits, the Sun, a band that joins each planet to its moon, and each world's glow. `children` are SVG, drawn over them. */
export function ChartBackground({
  chart,
  children,
}: {
  chart: Chart;
  children: ReactNode;
}): ReactNode {
  const { width, height, worlds, sun, orbits } = chart;
  const scale = getScale(chart);
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${width} ${height}`}
      className={styles.sky}
      style={{ width: `${scale * 100}%` }}
    >
      <g transform={`scale(${scale})`} strokeWidth={0.8 / scale}>
        {orbits.map(({ bodyId, path, seasonPath }) => (
          <g key={bodyId}>
            <path d={path} className={seasonPath ? styles.seasonalOrbit : styles.orbit} />
            {seasonPath && (
              <>
                <path
                  d={seasonPath}
                  className={styles.season}
                  strokeWidth={7 / scale}
                  opacity={0.1}
                />
                <path
                  d={seasonPath}
                  className={styles.season}
                  strokeWidth={1.2 / scale}
                  opacity={0.45}
                />
              </>
            )}
          </g>
        ))}
      </g>
      {sun &&
        listHops(chart).map(({ planet, moon }) => (
          <path
            key={moon.port.id}
            d={`M${planet.x} ${planet.y}L${moon.x} ${moon.y}`}
            className={styles.hop}
            strokeWidth={2 * (planet.radius + HOP_MARGIN)}
          />
        ))}
      {sun && <Sun {...sun} />}
      {worlds.map(({ port, x, y, radius }) => (
        <Glow
          key={port.id}
          x={x}
          y={y}
          radius={radius * 1.7}
          colour={getGlobe(port.id).air ?? STEEL}
        />
      ))}
      {children}
    </svg>
  );
}
