import type { ReactElement } from 'react';

/** Renders the app's `icon.svg`. */
export function Logo({ size = 48 }: { size?: number }): ReactElement {
  return <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={size} height={size} />;
}
