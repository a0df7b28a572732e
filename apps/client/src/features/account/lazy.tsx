import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { isRevocationPending, readAccount } from '../../backup/account.ts';
import { useHost, useStatus } from '../../game/host-context.ts';
import { isAccountPath } from '../../game/links.ts';
import { usePath } from '../../ui/index.ts';

// All that a player with no account ever loads of this feature.

const loadChunk = (): Promise<typeof import('./index.ts')> => import('./index.ts');
const Page = lazy(async () => ({ default: (await loadChunk()).Page }));
const Banner = lazy(async () => ({ default: (await loadChunk()).BackupBanner }));

/** The account's page, or the one that a reset email leads to. Neither needs a company. */
export function AccountPages(): ReactNode {
  return (
    <Suspense>
      <Page />
    </Suspense>
  );
}

/** Starts the backup on a device that is signed in, and shows what it needs of the player. */
export function BackupIfSignedIn(): ReactNode {
  const { database } = useHost();
  // A sign-in happens on the account's pages, or in a tab that had the company meanwhile.
  const isAtAccount = isAccountPath(usePath());
  const phase = useStatus('phase');
  const [isEnabled, setIsEnabled] = useState(false);
  useEffect(() => {
    // With storage down there is nothing to send, and the page already says why.
    if (!isEnabled)
      Promise.all([readAccount(database), isRevocationPending(database)]).then(
        ([account, isPending]) => setIsEnabled(!!account || isPending),
        () => undefined,
      );
  }, [database, isEnabled, isAtAccount, phase]);
  return (
    <ErrorBoundary fallback={null}>
      <Suspense>{isEnabled && <Banner />}</Suspense>
    </ErrorBoundary>
  );
}
