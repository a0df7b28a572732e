import { accountText as text } from '@deadhead/content';
import { Mail } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { writeAccount, type Account } from '../../backup/account.ts';
import { useHost } from '../../game/host-context.ts';
import {
  Button,
  Notice,
  Row,
  Sheet,
  showToast,
  Text,
  TextField,
  useSheet,
} from '../../ui/index.ts';
import { AccountForm, PasswordField } from './AccountForm.tsx';
import { AddressText } from './AddressText.tsx';
import { attemptRequest } from './errors.ts';
import { useBackup, useFetched } from './hooks.ts';
import { changeEmail, fetchEmailStatus, resendConfirmation } from './requests.ts';

async function resendLink(): Promise<void> {
  const message = await attemptRequest(resendConfirmation());
  showToast(message ?? text.confirmationSent, message ? 'error' : 'good');
}

/** Shows whether the address needs confirming, and the form to change it. */
export function EmailSettings({ account }: { account: Account }): ReactNode {
  const { database } = useHost();
  const [backup] = useBackup();
  const sheet = useSheet('email');
  const { value, refresh } = useFetched(fetchEmailStatus);
  const status = value?.userId === account.id ? value : undefined;
  const email = status?.email ?? account.email;

  // The link is usually opened in another app, so refetch when the player returns.
  useEffect(() => {
    const handleVisibility = (): void => void (document.hidden || refresh());
    document.addEventListener('visibilitychange', handleVisibility);
    return () => document.removeEventListener('visibilitychange', handleVisibility);
  }, [refresh]);

  useEffect(() => {
    // A storage failure is reported by the engine.
    if (email !== account.email)
      writeAccount(database, { id: account.id, email }).then(backup.check, () => undefined);
  }, [database, backup, account, email]);

  async function submitChange(values: object): Promise<void> {
    // Refetched after a failure too, since only the reply may have been lost.
    const { canConfirm, isConfirmed, pendingEmail } = await changeEmail(values).finally(refresh);
    sheet.close();
    const isPending = canConfirm && (!!pendingEmail || !isConfirmed);
    showToast(isPending ? text.confirmationSent : text.emailSaved, 'good');
  }

  return (
    <>
      {status?.canConfirm && (status.pendingEmail || !status.isConfirmed) && (
        <>
          <Notice tone="warning">
            <AddressText
              template={status.pendingEmail ? text.emailPending : text.emailUnconfirmed}
              email={status.pendingEmail ?? email}
            />
          </Notice>
          <Button block onClick={resendLink}>
            {text.resendConfirmation}
          </Button>
        </>
      )}
      <Row art={<Mail aria-hidden />} title={text.changeEmail} onClick={() => sheet.open()} />
      {sheet.isOpen && (
        <Sheet title={text.changeEmail} onClose={sheet.close}>
          {status?.canConfirm && <Text tone="muted">{text.changeEmailHint}</Text>}
          <AccountForm submitLabel={text.saveEmail} username={email} onSubmit={submitChange}>
            <TextField
              required
              label={text.newEmail}
              name="email"
              type="email"
              autoComplete="email"
            />
            <PasswordField name="password" />
          </AccountForm>
        </Sheet>
      )}
    </>
  );
}
