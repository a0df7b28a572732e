import type { ReactElement } from 'react';
import styles from './backdrops.module.css';
import { courier } from './ships/courier.ts';
import { Glow } from './Glow.tsx';
import motion from './motion.module.css';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, CYAN, HULL, SHADE } from './palette.ts';
import { createEllipsePath } from './shapes.ts';
import { Ship } from './Ship.tsx';
import { drawStars } from './stars.ts';

/** A courier leaving Earth for the Moon. Fills its parent's width; Earth fades into the page. */
export function Hero(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 400 300" width="100%" className={styles.hero}>
      <LayerGroup layers={drawStars(4)} />
      <Glow x={200} y={275} radius={200} colour={CYAN} />
      <Glow x={300} y={214} radius={95} colour={AMBER} />
      <Glow x={326} y={58} radius={58} colour={HULL} />
      <LayerGroup
        layers={[
          [HULL, createEllipsePath(326, 58, 27)],
          [
            SHADE,
            createEllipsePath(317, 50, 6) +
              createEllipsePath(331, 66, 4) +
              'M345 39a27 27 0 0 1-38 38 36 36 0 0 0 38-38',
          ],
          ['#fff3cf', createEllipsePath(300, 216, 15)],
          [CYAN + '55', createEllipsePath(200, 410, 217)],
          ['#3585ea', createEllipsePath(200, 410, 210)],
          [
            '#5fd394',
            'M74 242q50-38 112-41 16 8-6 15t-6 16-26 14 14 18 20 36H110q10-24-14-32t-22-26M244 222q14-12 42-4 50 24 80 64-30 14-50-4t-46-16-8-22q-24-6-18-18',
          ],
          [HULL, 'M196 226h30m-16 7h-24M84 254h40m-22 7h34m146-11h30', 7],
          [AMBER, 'M96 226q4-30 26-48M266 86l26-13', 2.5, motion.flow],
        ]}
      />
      <g className={motion.drift}>
        <Ship hull={courier} flying transform="translate(204 120) rotate(-32) scale(1.3)" />
      </g>
    </svg>
  );
}
