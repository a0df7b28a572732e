import { AMBER, BLUE, CORAL, CYAN, GLASS, HULL, IRON, SHADE, STEEL } from '../palette.ts';
import type { Hull } from './hull-shape.ts';

export const courier: Hull = {
  sternX: -26,
  holdLength: 24,
  bowLength: 42,
  mountYs: [-13, 13],
  nozzleYs: [0],
  stern: [
    [IRON, 'M-26-7l9 2V5l-9 2'],
    [AMBER, 'M0-12Q-10-24-26-25l9 18'],
    [CORAL, 'M0 12Q-10 24-26 25l9-18'],
    [HULL, 'M.5-13Q-12-13-19-8V8Q-12 13 .5 13'],
    [SHADE, 'M-19 4H0v9Q-12 13-19 8'],
    [STEEL, 'M-13-5v5m4-6v6', 1.5],
  ],
  hold: [
    [HULL, 'M0-13h24.5v26H0'],
    [BLUE, 'M4-8h16V4H4'],
    [SHADE, 'M0 4h24v9H0M11-8h2V4h-2'],
  ],
  bow: [
    [HULL, 'M0-13C20-13 34-6 42 3 34 10 18 13 0 13'],
    [AMBER, 'M2-13h5v26H2'],
    [GLASS, 'M13-9q13 2 20 9H16q-3 0-3-3'],
    [CYAN, 'M17-6l6 2', 1.6],
    [SHADE, 'M0 4l42-1C34 10 18 13 0 13'],
  ],
};
