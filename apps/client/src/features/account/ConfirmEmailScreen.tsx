import { accountText as text } from '@deadhead/content';
import { CONFIRM_EMAIL_ROUTE, emailPaths } from '@deadhead/protocol';
import { useState, type ReactNode } from 'react';
import { getErrorCode, postJson } from '../../backup/api.ts';
import { links } from '../../game/links.ts';
import { navigate, Screen, showToast, Text, usePath } from '../../ui/index.ts';
import { AccountForm, PasswordField } from './AccountForm.tsx';
import { useBackup } from './hooks.ts';

/** The target of a confirmation link. Without the account's session, it asks for the password. */
export function ConfirmEmailScreen(): ReactNode {
  const [, { account }] = useBackup();
  const token = usePath().slice(CONFIRM_EMAIL_ROUTE.length + 1);
  const [isSessionRejected, setIsSessionRejected] = useState(false);
  const needsPassword = account === null || isSessionRejected;

  async function confirmEmail(values: object): Promise<void> {
    try {
      await postJson(emailPaths.confirm, { ...values, token });
    } catch (error) {
      if (getErrorCode(error) === 'SIGNED_OUT') return setIsSessionRejected(true);
      throw error;
    }
    showToast(text.emailConfirmed, 'good');
    navigate(links.account, { replace: true });
  }

  return (
    <Screen title={text.confirmEmail} backHref={links.bridge}>
      <Text tone="muted">{needsPassword ? text.confirmWithPassword : text.confirmHint}</Text>
      <AccountForm submitLabel={text.confirmEmail} onSubmit={confirmEmail}>
        {needsPassword && <PasswordField name="password" />}
      </AccountForm>
    </Screen>
  );
}
