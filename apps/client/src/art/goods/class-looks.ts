import { content, type ClassLook } from '@deadhead/content';
import { GREEN } from '../palette.ts';
import { createRectPath } from '../rect.ts';
import { createEllipsePath } from '../shapes.ts';

const DEFAULT_LOOK: ClassLook = { color: GREEN, plate: 'circle', picture: 'parcel' };

/** The shapes that stand behind a good's picture, so that its class does not depend on colour. */
export const PLATE_PATHS: Record<ClassLook['plate'], string> = {
  square: createRectPath(3, 3, 42, 42, 10),
  trapezoid: 'M12 4h24q3 0 3.5 3L47 41q.5 3-3 3H4q-3.5 0-3-3L8.5 7Q9 4 12 4z',
  hexagon:
    'M22 1.5q2-1 4 0l17 9.5q2 1 2 3.5v19q0 2.5-2 3.5l-17 9.5q-2 1-4 0L5 37q-2-1-2-3.5v-19Q3 12 5 11z',
  diamond: 'M21 2q3-3 6 0l19 19q3 3 0 6L27 46q-3 3-6 0L2 27q-3-3 0-6z',
  circle: createEllipsePath(24, 24, 22),
};

export function getClassLook(classId: string): ClassLook {
  return content.classes.find(({ id }) => id === classId)?.look ?? DEFAULT_LOOK;
}
