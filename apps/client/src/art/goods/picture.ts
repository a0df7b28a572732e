import { repeatPath, type Layer } from '../shapes.ts';

/** Draws in a 48 × 48 box. `tint` replaces the picture's main colour. */
export type GoodPicture = (tint?: string) => Layer[];

export const WOOD = '#b9794a';
export const CREAM = '#fff3cf';
export const SILVER = '#c3cde4';
export const GOLD = '#ffc94d';
export const RED = '#ee5648';
export const LEAF = '#4fbf7f';
export const ICE = '#a8e6f7';
export const CLEAR_GLASS = '#d5ecff66';

export function createSparklePath(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}Q${x} ${y} ${x + radius} ${y}Q${x} ${y} ${x} ${y + radius}Q${x} ${y} ${x - radius} ${y}Q${x} ${y} ${x} ${y - radius}`;
}

/** `count` evenly spaced radial lines about the centre of the box. */
export function createRaysPath(count: number, innerRadius: number, outerRadius: number): string {
  return repeatPath(count, (i) => {
    const angle = (2 * Math.PI * i) / count;
    const formatPoint = (radius: number): string =>
      `${(24 + radius * Math.sin(angle)).toFixed(1)} ${(24 - radius * Math.cos(angle)).toFixed(1)}`;
    return `M${formatPoint(innerRadius)}L${formatPoint(outerRadius)}`;
  });
}
