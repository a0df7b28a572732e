import type { ReactNode } from 'react';
import { LoadFailure } from '../boot/LoadFailure.tsx';
import { Splash } from '../boot/StatusPage.tsx';
import { useLateChunk } from './load-late.ts';

/** Rendered instead of a screen that needs the late chunk, until that has loaded. */
export function LateFallback(): ReactNode {
  return useLateChunk().hasFailed ? <LoadFailure /> : <Splash />;
}
