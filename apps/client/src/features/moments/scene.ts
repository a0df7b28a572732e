import type { Command } from '@deadhead/sim';
import type { ReactNode } from 'react';

/** The content of a `BigMoment`. */
export interface Scene {
  eyebrow: string;
  title: string;
  hero: ReactNode;
  story: string;
  details?: ReactNode;
  /** A secondary button that navigates. */
  link?: { label: string; href: string };
  /** A primary button that runs `command`, then shows `successMessage` in a toast. */
  action?: { label: string; command: Command; successMessage: string };
}
