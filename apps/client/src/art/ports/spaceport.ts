import { createRectPath } from '../rect.ts';
import motion from '../motion.module.css';
import { AMBER, CORAL, CYAN, GLASS, HULL, IRON, LAMP, SHADE, STEEL } from '../palette.ts';
import { createEllipsePath, repeatPath, type Layer } from '../shapes.ts';

const MAX_HANGARS = 8;

/**
 * Draws the buildings common to all ports: a control tower, a launch pad and one hangar per bay.
 */
export function drawSpaceport(bays: number): Layer[] {
  // Hangars spread outward from the pad, left then right.
  const repeatAtHangars = (path: string): string =>
    repeatPath(
      Math.min(bays, MAX_HANGARS),
      (i) => `M${200 + (i % 2 ? 1 : -1) * (54 + (i >> 1) * 35)} 19${path}`,
    );
  return [
    [IRON, createRectPath(22, 19, 356, 5, 2) + 'M168 19l6-8h52l6 8'],
    [AMBER, repeatPath(18, (i) => `M${30 + i * 20} 21.5h0`), 1.6],
    [STEEL, 'M180 11v-46h6v46m-6-6l6-8-6-8 6-8-6-8 6-8m0 6h9m-9 18h9', 1.4],
    [CORAL, 'M195-8l-6 12v7l7-5h12l7 5V4l-6-12'],
    [HULL, 'M196 8q-6-34 6-52 12 18 6 52'],
    [AMBER, 'M194.5-14h15v5h-15'],
    [GLASS, createEllipsePath(202, -25, 3)],
    [SHADE, 'M204 8q3-30-2-52 12 18 6 52'],
    [HULL, 'M220 11l1-22-4-4v-7h13v7l-4 4 1 22'],
    [CYAN, 'M219.5-18h8', 3],
    [CORAL, createEllipsePath(183, -38, 2), 0, motion.pulse],
    [HULL, repeatAtHangars('m-15 0v-6q0-11 15-11t15 11v6')],
    [SHADE, repeatAtHangars('m10 0q2-14-10-17 15 0 15 11v6')],
    [GLASS, repeatAtHangars('m-9 0v-8q8-5 16 0v8')],
    [LAMP, repeatAtHangars('m-7 0v-6h12v6')],
    [LAMP + '22', repeatAtHangars('m-7 5l-5 9h22l-5-9')],
  ];
}
