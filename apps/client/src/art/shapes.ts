/** One path of a drawing: filled, or stroked with round ends when it has a width. */
export type Layer = [colour: string, path: string, strokeWidth?: number, className?: string];

export function createEllipsePath(x: number, y: number, radius: number, radiusY = radius): string {
  const halfArc = `a${radius} ${radiusY} 0 0 1`;
  return `M${x - radius} ${y}${halfArc} ${2 * radius} 0${halfArc} ${-2 * radius} 0`;
}

export function repeatPath(count: number, createPath: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => createPath(index)).join('');
}
