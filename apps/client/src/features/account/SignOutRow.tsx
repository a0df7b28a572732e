import { accountText as text } from '@deadhead/content';
import { CloudCheck, CloudOff, CloudUpload, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasUnsentMoves } from '../../backup/status.ts';
import { ConfirmSheet, Notice, Row, showToast, Stack, useSheet } from '../../ui/index.ts';
import { attemptRequest, formatBackupError } from './errors.ts';
import { useBackup } from './hooks.ts';

/** Signs out at once if every move is backed up. Otherwise it uploads, and asks for confirmation. */
export function SignOutRow(): ReactNode {
  const [backup, status] = useBackup();
  const sheet = useSheet('sign-out');
  const [isUploading, setIsUploading] = useState(false);
  const isUnsent = hasUnsentMoves(status);
  const error = status.failure?.error ?? status.closedError;

  async function signOut(): Promise<void> {
    const message = await attemptRequest(backup.signOut());
    if (sheet.isOpen) sheet.close();
    showToast(message ?? text.signedOut, message ? 'error' : 'info');
  }

  function openConfirmation(): void {
    sheet.open();
    setIsUploading(true);
    void backup.check().then(() => setIsUploading(false));
  }

  return (
    <>
      <Row
        art={<LogOut aria-hidden />}
        title={text.signOut}
        onClick={isUnsent ? openConfirmation : signOut}
      />
      {sheet.isOpen && (
        <ConfirmSheet
          title={text.signOutTitle}
          danger={isUnsent}
          confirmLabel={isUnsent ? text.signOutAnyway : text.signOut}
          onConfirm={signOut}
          onClose={sheet.close}
        >
          <Stack role="status">
            {isUnsent ? (
              <Notice
                tone={isUploading ? 'info' : 'warning'}
                icon={isUploading ? CloudUpload : CloudOff}
                title={isUploading ? text.uploading : text.notBackedUp}
              >
                {!isUploading && !!error && <p>{formatBackupError(error)}</p>}
                <p>{text.signOutWarning}</p>
              </Notice>
            ) : (
              <Notice tone="good" icon={CloudCheck}>
                {text.upToDate}
              </Notice>
            )}
          </Stack>
        </ConfirmSheet>
      )}
    </>
  );
}
