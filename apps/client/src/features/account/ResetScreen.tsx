import { accountText as text } from '@deadhead/content';
import { authPaths, RESET_PASSWORD_ROUTE } from '@deadhead/protocol';
import type { ReactNode } from 'react';
import { postJson } from '../../backup/api.ts';
import { links } from '../../game/links.ts';
import { Button, navigate, Screen, Text, showToast, usePath } from '../../ui/index.ts';
import { AccountForm, PasswordField } from './AccountForm.tsx';
import { useBackup } from './hooks.ts';
import { reportUnknownOutcome } from './requests.ts';

export function ResetScreen(): ReactNode {
  const [backup] = useBackup();
  const token = usePath().slice(RESET_PASSWORD_ROUTE.length + 1);

  async function resetPassword(values: object): Promise<void> {
    await reportUnknownOutcome(
      postJson(authPaths.resetPassword, { ...values, token }),
      'RESET_UNKNOWN',
    );
    await backup.check();
    showToast(text.passwordReset, 'good');
    navigate(links.account, { replace: true });
  }

  return (
    <Screen title={text.resetTitle} backHref={links.bridge}>
      <Text tone="muted">{text.resetHint}</Text>
      <AccountForm submitLabel={text.savePassword} onSubmit={resetPassword}>
        <PasswordField name="newPassword" isNew />
      </AccountForm>
      <Button block variant="quiet" href={`${links.account}?forgot=1`}>
        {text.newLink}
      </Button>
    </Screen>
  );
}
