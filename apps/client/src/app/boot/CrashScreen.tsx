import { bootText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/text.ts';
import { StatusPage } from './StatusPage.tsx';
import { RecoveryActions } from './RecoveryActions.tsx';

/** The messages of Chromium and Firefox, Safari, and Vite for a chunk that failed to load. */
const LOAD_ERROR_PATTERN =
  /dynamically imported module|importing a module script|unable to preload/i;

export function describeCrash(error: unknown): { title: string; body: string } {
  const { crash, notLoaded } = bootText;
  return LOAD_ERROR_PATTERN.test(String(error))
    ? notLoaded
    : { ...crash, body: formatMessage(crash.body, { error: String(error) }) };
}

/** The outermost fallback. It depends on nothing outside the entry chunk. */
export function CrashScreen({ error }: { error: unknown }): ReactNode {
  return (
    <StatusPage {...describeCrash(error)}>
      <RecoveryActions />
    </StatusPage>
  );
}
