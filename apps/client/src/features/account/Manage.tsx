import { accountText as text, savesText } from '@deadhead/content';
import { KeyRound, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row, Section, Sheet, Text, showToast, useSheet } from '../../ui/index.ts';
import { AccountForm, PasswordField } from './AccountForm.tsx';
import { AddressText } from './AddressText.tsx';
import { EmailSettings } from './EmailSettings.tsx';
import { useBackup } from './hooks.ts';
import { changePassword, reportUnknownOutcome } from './requests.ts';
import { SignOutRow } from './SignOutRow.tsx';

export function Manage({ email }: { email: string }): ReactNode {
  const [backup, { account }] = useBackup();
  const change = useSheet('password');
  const deletion = useSheet('leave');

  async function submitPassword(values: object): Promise<void> {
    await changePassword(backup, email, values);
    // An upload concurrent with the change was rejected for its revoked cookie.
    void backup.check();
    change.close();
    showToast(text.passwordChanged, 'good');
  }

  async function deleteAccount(values: object): Promise<void> {
    await reportUnknownOutcome(backup.deleteAccount(values), 'DELETION_UNKNOWN');
    deletion.close();
    showToast(text.accountDeleted);
  }

  return (
    <Section title={text.account}>
      <Text size="sm">
        <AddressText template={text.signedInAs} email={email} />
      </Text>
      {account && <EmailSettings account={account} />}
      <Row
        art={<KeyRound aria-hidden />}
        title={text.changePassword}
        onClick={() => change.open()}
      />
      <SignOutRow />
      <Row
        art={<Trash2 aria-hidden />}
        title={text.deleteAccount}
        onClick={() => deletion.open()}
      />
      {change.isOpen && (
        <Sheet title={text.changePassword} onClose={change.close}>
          <AccountForm submitLabel={text.savePassword} username={email} onSubmit={submitPassword}>
            <PasswordField name="currentPassword" />
            <PasswordField name="newPassword" isNew />
          </AccountForm>
        </Sheet>
      )}
      {deletion.isOpen && (
        <Sheet title={text.deleteAccount} onClose={deletion.close}>
          <Text>
            <AddressText template={text.deleteAccountWarning} email={email} />
          </Text>
          <AccountForm
            danger
            submitLabel={savesText.deleteConfirm}
            username={email}
            onSubmit={deleteAccount}
          >
            <PasswordField name="password" />
          </AccountForm>
        </Sheet>
      )}
    </Section>
  );
}
