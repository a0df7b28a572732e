import { settingsText } from '@deadhead/content';
import { useEffect, type ReactNode } from 'react';
import { isLapsed } from '../../backup/status.ts';
import { links } from '../../game/links.ts';
import { Screen } from '../../ui/index.ts';
import { BackupState } from './BackupState.tsx';
import { Companies } from './Companies.tsx';
import { useBackup, useOpenCompany } from './hooks.ts';
import { Manage } from './Manage.tsx';
import { SignIn } from './SignIn.tsx';

export function AccountScreen(): ReactNode {
  const [backup, status] = useBackup();
  const { account, conflict } = status;
  const company = useOpenCompany();
  const isSignedIn = account && !isLapsed(status);
  useEffect(() => void backup.check(), [backup]);
  return (
    <Screen
      title={settingsText.account}
      backHref={company ? links.settings : links.bridge}
      scrollKey={`${!isSignedIn}${!conflict}`}
    >
      {isSignedIn ? (
        <>
          {company && <BackupState company={company} />}
          <Companies key={account.id} />
          <Manage email={account.email} />
        </>
      ) : (
        account !== undefined && <SignIn />
      )}
    </Screen>
  );
}
