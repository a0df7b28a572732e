import { shellText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { FatalError } from '../../engine/host.ts';
import { formatSaveProblem, formatStorageError } from '../../features/saves/actions.ts';
import { LastGoodCopy } from '../../features/saves/LastGoodCopy.tsx';
import { OtherCompanies } from '../../features/saves/OtherCompanies.tsx';
import { formatMessage } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { Button } from '../../ui/index.ts';
import { describeCrash } from './CrashScreen.tsx';
import { StatusPage } from './StatusPage.tsx';
import { RecoveryActions } from './RecoveryActions.tsx';

function describeFatalError(trouble: FatalError): { title: string; body: string } {
  const { save, storage, clock } = shellText.troubles;
  if (trouble.kind === 'save')
    return {
      ...save,
      body: formatMessage(save.body, { problem: formatSaveProblem(trouble.problem) }),
    };
  if (trouble.kind === 'storage') return { ...storage, body: formatStorageError(trouble.error) };
  return trouble.kind === 'clock' ? clock : describeCrash(trouble.error);
}

export function Recovery({ trouble }: { trouble: FatalError }): ReactNode {
  const isDamaged = trouble.kind === 'save' && trouble.problem.code !== 'newer';
  return (
    <StatusPage {...describeFatalError(trouble)}>
      <ErrorBoundary fallback={null}>{isDamaged && <LastGoodCopy />}</ErrorBoundary>
      <RecoveryActions isSecondary={isDamaged} />
      {isDamaged && (
        <Button block href={links.account}>
          {shellText.fromBackup}
        </Button>
      )}
      <ErrorBoundary fallback={null}>
        <OtherCompanies />
      </ErrorBoundary>
    </StatusPage>
  );
}
