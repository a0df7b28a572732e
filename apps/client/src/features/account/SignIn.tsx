import { accountText as text, bootText } from '@deadhead/content';
import { authPaths, healthSchema, paths, type Health } from '@deadhead/protocol';
import { Cloud, CloudOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { requestJson, getErrorCode, postJson } from '../../backup/api.ts';
import { Button, EmptyState, Notice, Segmented, Sheet, Text, useSheet } from '../../ui/index.ts';
import { AccountForm, EmailField, PasswordField } from './AccountForm.tsx';
import { useBackup, useFetched, useOpenCompany } from './hooks.ts';
import { formatBackupError } from './errors.ts';

const MODES = (['signIn', 'signUp'] as const).map((value) => ({ value, label: text[value] }));

const fetchHealth = (): Promise<Health> => requestJson(healthSchema, paths.health);

function ForgotSheet({ canReset, onClose }: { canReset: boolean; onClose: () => void }): ReactNode {
  const [isSent, setIsSent] = useState(false);
  const sendLink = async (values: object): Promise<void> => {
    await postJson(authPaths.requestPasswordReset, values);
    setIsSent(true);
  };
  return (
    <Sheet title={text.resetTitle} onClose={onClose}>
      <div role="status">
        <Text>
          {canReset
            ? isSent
              ? text.linkSent
              : text.linkOffer
            : text.errors.RESET_PASSWORD_DISABLED}
        </Text>
      </div>
      {canReset && !isSent && (
        <AccountForm submitLabel={text.sendLink} onSubmit={sendLink}>
          <EmailField />
        </AccountForm>
      )}
    </Sheet>
  );
}

/** For a device that is signed out, or whose session has lapsed. */
export function SignIn(): ReactNode {
  const [backup, { account }] = useBackup();
  const { value: health, error, refresh } = useFetched(fetchHealth);
  const hasCompany = !!useOpenCompany();
  const [mode, setMode] = useState<'signIn' | 'signUp'>('signIn');
  const forgot = useSheet('forgot');

  if (error) {
    const isStatic = ['NO_ACCOUNTS', 'NOT_FOUND'].includes(getErrorCode(error) ?? '');
    const retry = !isStatic && <Button onClick={refresh}>{bootText.tryAgain}</Button>;
    return (
      <EmptyState icon={CloudOff} title={text.unavailable} action={retry}>
        {isStatic ? text.staticHost : formatBackupError(error)}
      </EmptyState>
    );
  }
  if (!health) return <Text tone="muted">{text.asking}</Text>;
  return (
    <>
      {account ? (
        <Notice tone="warning">{text.errors.SIGNED_OUT}</Notice>
      ) : (
        <Notice icon={Cloud}>{hasCompany ? text.pitch : text.welcomeBack}</Notice>
      )}
      <Segmented label={text.mode} options={MODES} value={mode} onChange={setMode} />
      <AccountForm
        submitLabel={text[mode]}
        onSubmit={(values) => backup.signIn(authPaths[mode], values)}
      >
        <EmailField known={account?.email} />
        <PasswordField name="password" isNew={mode === 'signUp'} />
      </AccountForm>
      {mode === 'signIn' && (
        <Button block variant="quiet" onClick={() => forgot.open()}>
          {text.forgot}
        </Button>
      )}
      {mode === 'signUp' && !health.passwordReset && (
        <Text size="sm" tone="muted">
          {text.errors.RESET_PASSWORD_DISABLED}
        </Text>
      )}
      {account && (
        <Button block variant="quiet" onClick={backup.signOut}>
          {text.stop}
        </Button>
      )}
      {forgot.isOpen && <ForgotSheet canReset={health.passwordReset} onClose={forgot.close} />}
    </>
  );
}
