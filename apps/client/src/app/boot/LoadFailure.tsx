import { bootText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { RecoveryActions } from './RecoveryActions.tsx';
import { StatusPage } from './StatusPage.tsx';

export function LoadFailure(): ReactNode {
  return (
    <StatusPage {...bootText.notLoaded}>
      <RecoveryActions />
    </StatusPage>
  );
}
