import type { OrbitShape } from '@deadhead/sim/queries';

/**
 * Returns a function from a distance to the Sun to a radius on the chart, at which `shapes` span
 * `innerRadius` to `outerRadius`. Circles alone are evenly spaced. With an ellipse among them the
 * scale is logarithmic, so that the ellipse is smooth and crosses each circle where it does in the sky.
 */
export function createRadialScale(
  shapes: OrbitShape[],
  innerRadius: number,
  outerRadius: number,
): (distanceKm: number) => number {
  const toScale = shapes.some(({ ellipse }) => ellipse)
    ? Math.log
    : (distanceKm: number): number => shapes.filter(({ meanKm }) => meanKm < distanceKm).length;
  const values = shapes
    .flatMap(({ ellipse, meanKm }) => (ellipse ? [ellipse.nearKm, ellipse.farKm] : meanKm))
    .map((distanceKm) => toScale(distanceKm));
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return (distanceKm) =>
    innerRadius + ((outerRadius - innerRadius) * (toScale(distanceKm) - min)) / (max - min || 1);
}
