import type { Game, ShippingLine } from '@deadhead/sim';
import { getLineColor } from '@deadhead/sim/queries';
import type { CSSProperties, ReactNode } from 'react';
import styles from './LineBadge.module.css';

/** Sets `--tone` to a line's `color`. */
export function toToneStyle(color: string): CSSProperties {
  return { '--tone': color } as CSSProperties;
}

/** The initials of two words of `name`, capitalised ones first. They tell lines apart without colour. */
export function getInitials(name: string): string {
  const initials = name.split(/[\s-]+/).flatMap((word) => Array.from(word).slice(0, 1));
  const capitals = initials.filter((initial) => initial === initial.toUpperCase());
  return (capitals.length > 1 ? capitals : initials).slice(0, 2).join('').toUpperCase();
}

/** A line's roundel. It is decorative, so show the name beside it. Its size follows the font's. */
export function LineBadge({
  game,
  line,
}: {
  game: Game;
  line: Pick<ShippingLine, 'name' | 'colorId'>;
}): ReactNode {
  return (
    <span
      aria-hidden
      className={styles.badge}
      data-initials={getInitials(line.name)}
      style={toToneStyle(getLineColor(game, line))}
    />
  );
}
