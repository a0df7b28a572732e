import { memo, type ReactElement } from 'react';
import { LayerGroup } from './LayerGroup.tsx';
import { AMBER, LAMP } from './palette.ts';
import { createEllipsePath, repeatPath } from './shapes.ts';

const MAX_LANTERN_COUNT = 60;
/** The steps of a low-discrepancy sequence, which spreads any number of points evenly. */
const STEP_X = 0.7549;
const STEP_Y = 0.5698;

/** An overlay for a `PortScene` in a positioned parent: one sky lantern for each public work. */
export const Lanterns = memo(function Lanterns({ count }: { count: number }): ReactElement | null {
  if (count === 0) return null;
  const drawEach = (createPath: (x: number, y: number) => string): string =>
    repeatPath(Math.min(count, MAX_LANTERN_COUNT), (index) =>
      createPath(
        Math.round(12 + 376 * ((0.45 + index * STEP_X) % 1)),
        Math.round(-125 + 75 * ((0.5 + index * STEP_Y) % 1)),
      ),
    );
  return (
    <svg
      aria-hidden
      viewBox="0 -150 400 200"
      preserveAspectRatio="xMidYMax slice"
      style={{ position: 'absolute', inset: 0, width: '100%', height: '100%' }}
    >
      <LayerGroup
        layers={[
          [`${AMBER}1c`, drawEach((x, y) => createEllipsePath(x, y, 10))],
          [`${AMBER}33`, drawEach((x, y) => createEllipsePath(x, y, 6.5))],
          [AMBER, drawEach((x, y) => `M${x - 2} ${y + 4}l-1.5-6q3.5-4.5 7 0l-1.5 6`)],
          [LAMP, drawEach((x, y) => createEllipsePath(x, y + 2, 1.5, 2))],
        ]}
      />
    </svg>
  );
});
