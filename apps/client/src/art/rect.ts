/** The path of a rectangle with round corners. */
export function createRectPath(
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 1,
): string {
  const innerWidth = width - 2 * radius;
  const innerHeight = height - 2 * radius;
  return `M${x + radius} ${y}h${innerWidth}q${radius} 0 ${radius} ${radius}v${innerHeight}q0 ${radius} ${-radius} ${radius}h${-innerWidth}q${-radius} 0 ${-radius} ${-radius}v${-innerHeight}q0 ${-radius} ${radius} ${-radius}`;
}
