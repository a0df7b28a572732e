import { accountText as text } from '@deadhead/content';
import { LIMITS } from '@deadhead/protocol';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { Button, IconButton, Notice, Stack, TextField } from '../../ui/index.ts';
import { attemptRequest } from './errors.ts';

interface AccountFormProps {
  submitLabel: string;
  danger?: boolean;
  /** Tells a password manager whose password this is, where the form does not ask. */
  username?: string;
  /** Gets each field's text by its name. */
  onSubmit: (values: object) => Promise<unknown>;
  children: ReactNode;
}

export function AccountForm(props: AccountFormProps): ReactNode {
  const { submitLabel, danger, username, onSubmit, children } = props;
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function submitForm(form: HTMLFormElement): Promise<void> {
    const values = Object.fromEntries(new FormData(form));
    if (Object.values(values).includes('')) return setError(text.fillIn);
    setError(undefined);
    setBusy(true);
    setError(await attemptRequest(onSubmit(values)));
    setBusy(false);
  }

  return (
    <form
      noValidate
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submitForm(event.currentTarget);
      }}
    >
      {username && <input hidden readOnly autoComplete="username" value={username} />}
      <Stack gap="md">
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        <Button block type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}

/** Survives Back. It stays in memory, so that no email address is stored before a sign-in. */
let emailDraft: string | undefined;

function setEmailDraft(email: string): void {
  emailDraft = email;
}

export function EmailField({ known }: { known?: string }): ReactNode {
  return (
    <TextField
      required
      label={text.email}
      name="email"
      type="email"
      autoComplete="username"
      defaultValue={known ?? emailDraft}
      onChange={setEmailDraft}
    />
  );
}

interface PasswordFieldProps {
  name: keyof typeof text.passwords;
  isNew?: boolean;
}

export function PasswordField({ name, isNew }: PasswordFieldProps): ReactNode {
  const [isShown, setIsShown] = useState(false);
  return (
    <TextField
      required
      label={text.passwords[name]}
      name={name}
      type={isShown ? 'text' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      autoCapitalize="none"
      spellCheck={false}
      hint={isNew && formatMessage(text.passwordHint, LIMITS)}
      suffix={
        <IconButton
          icon={isShown ? EyeOff : Eye}
          label={text.reveal}
          aria-pressed={isShown}
          onClick={() => setIsShown(!isShown)}
        />
      }
    />
  );
}
