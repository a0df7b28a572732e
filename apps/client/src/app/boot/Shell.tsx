import { shellText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Host } from '../../engine/host.ts';
import { AccountPages, BackupIfSignedIn } from '../../features/account/lazy.tsx';
import { isAccountPath, isScenarioLocation, links } from '../../game/links.ts';
import { Play } from '../Play.tsx';
import { Button, usePath, useScope } from '../../ui/index.ts';
import { UnsavedBanner, UpdateBanner } from './Banners.tsx';
import { CatchingUp } from './CatchingUp.tsx';
import { HostContext, useHost, useStatus } from '../../game/host-context.ts';
import { StatusPage, Splash } from './StatusPage.tsx';
import { ScenarioPages } from './ScenarioPages.tsx';
import { Recovery } from './Recovery.tsx';
import styles from './Shell.module.css';

function Stage(): ReactNode {
  const { fail, playHere } = useHost();
  const phase = useStatus('phase');
  const path = usePath();
  const scope = useScope();
  if (isScenarioLocation(scope, path)) return <ScenarioPages />;
  const needsCompany =
    phase.name === 'vacant' || (phase.name === 'trouble' && phase.trouble.kind === 'save');
  const hasCrashed = phase.name === 'trouble' && phase.trouble.kind === 'crash';
  // With a company open, the account's own page is one of the game's screens.
  if (path === links.account ? needsCompany : isAccountPath(path) && !hasCrashed)
    return (
      <ErrorBoundary fallback={null} onError={(error) => fail({ kind: 'crash', error })}>
        <AccountPages />
      </ErrorBoundary>
    );
  switch (phase.name) {
    case 'playing':
      return (
        <ErrorBoundary
          fallback={null}
          key={phase.key}
          onError={(error) => fail({ kind: 'crash', error })}
        >
          <Play session={phase.engine} />
        </ErrorBoundary>
      );
    case 'trouble':
      return <Recovery trouble={phase.trouble} />;
    case 'elsewhere':
      return (
        <StatusPage {...shellText.elsewhere}>
          <Button block variant="primary" onClick={playHere}>
            {shellText.playHere}
          </Button>
        </StatusPage>
      );
    default:
      return <Splash />;
  }
}

/** The game, or whatever has to stand in for it. */
export function Shell({ host }: { host: Host }): ReactNode {
  return (
    <HostContext value={host}>
      <div className={styles.shell}>
        <div className={styles.banners}>
          <UnsavedBanner />
          <UpdateBanner />
          <BackupIfSignedIn />
        </div>
        <div>
          <Stage />
        </div>
      </div>
      <CatchingUp />
    </HostContext>
  );
}
