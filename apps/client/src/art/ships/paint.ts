import type { Livery, LiveryPattern } from '@deadhead/content';
import { AMBER, BLUE, CORAL, GREEN, HULL, VIOLET } from '../palette.ts';
import { repeatPath, type Layer } from '../shapes.ts';
import type { Hull } from './hull-shape.ts';

export interface Paint extends Pick<Livery, 'hull' | 'trim'> {
  patternId: LiveryPattern['id'];
}

export const UNPAINTED: Paint = { hull: HULL, patternId: 'plain' };

const TRIM_COLOURS = [AMBER, CORAL, VIOLET, BLUE, GREEN];

/** Each covers any section: x from -48 to 120, and y from -40 to 40. */
export const PATTERN_PATHS: Record<Paint['patternId'], string> = {
  plain: '',
  cheatline: 'M-48-1h168v4.5H-48M-48 5h168v1.5H-48',
  'two-tone': 'M-48 1h168v40H-48',
  chevrons: repeatPath(14, (i) => `M${i * 14 - 76} -40h6l28 40-28 40h-6l28-40`),
  chequers: repeatPath(17, (i) => `M${i * 10 - 50} -5h5V5h5V0h-10m0 5h5v5h-5`),
  tiger: repeatPath(
    17,
    (i) => `M${i * 10 - 48} -40h6q-8 26 1 41-13-14-7-41m4 80h6q-7-22 2-38-14 14-8 38`,
  ),
};

/** Without a `trim`, rotates the hull's own colours by `shipId`, which distinguishes its ships. */
export function getTrimColour(
  paint: Paint,
  section: 'bow' | 'stern',
  colour: string,
  shipId = 0,
): string {
  if (paint.trim) return paint.trim[section === 'bow' ? 0 : 1];
  const index = TRIM_COLOURS.indexOf(colour) + 2 * Math.max(0, shipId - 1);
  return TRIM_COLOURS[index % TRIM_COLOURS.length] ?? colour;
}

/** Recolours a section's plating and, except in the hold, whose colours are cargo, its trim. */
export function paintSection(
  hull: Hull,
  section: 'stern' | 'hold' | 'bow',
  paint: Paint,
  shipId?: number,
): Layer[] {
  return hull[section].map((layer): Layer => {
    const [colour, ...rest] = layer;
    if (colour === HULL) return [paint.hull, ...rest];
    if (section === 'hold' || !TRIM_COLOURS.includes(colour)) return layer;
    return [getTrimColour(paint, section, colour, shipId), ...rest];
  });
}
