import type { Client } from '@deadhead/content';
import type { ReactNode } from 'react';

interface ClientMarkProps {
  /** Undefined for a client that the content no longer has, which gets an empty tile. */
  mark: Client['mark'] | undefined;
  size: number;
}

export function ClientMark({ mark, size }: ClientMarkProps): ReactNode {
  const color = mark?.color ?? 'currentColor';
  return (
    <svg aria-hidden viewBox="-6 -6 36 36" width={size} height={size} style={{ flex: 'none' }}>
      <rect x="-5.5" y="-5.5" width="35" height="35" rx="10" fill="#0f1730" />
      <rect
        x="-5.5"
        y="-5.5"
        width="35"
        height="35"
        rx="10"
        fill={color}
        fillOpacity="0.12"
        stroke={color}
        strokeOpacity="0.4"
      />
      <path
        d={mark?.path}
        fill="none"
        stroke={color}
        strokeWidth="1.7"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
