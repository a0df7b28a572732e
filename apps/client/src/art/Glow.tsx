import { useId, type ReactElement } from 'react';

interface GlowProps {
  x: number;
  y: number;
  radius: number;
  colour: string;
}

/** A radial gradient, which is cheaper to paint than a blur filter. */
export function Glow({ x, y, radius, colour }: GlowProps): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stopColor={colour} />
        <stop offset=".5" stopColor={colour} stopOpacity=".25" />
        <stop offset="1" stopColor={colour} stopOpacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={radius} fill={`url(#${id})`} />
    </>
  );
}
