import { accountText as text } from '@deadhead/content';
import type { State } from '@deadhead/sim';
import { CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasUnsentMoves } from '../../backup/status.ts';
import { formatClock, formatMessage } from '../../format/index.ts';
import { Button, Notice, showToast, Stack } from '../../ui/index.ts';
import { Conflict } from './Conflict.tsx';
import { attemptRequest, formatBackupError } from './errors.ts';
import { useBackup } from './hooks.ts';

function ConsentRequest({ company }: { company: State }): ReactNode {
  const [backup] = useBackup();

  async function adoptCompany(): Promise<void> {
    const message = await attemptRequest(backup.adoptCompany(company.companyId));
    if (message) showToast(message, 'error');
  }

  return (
    <Stack role="status">
      <Notice tone="warning" icon={CloudOff} title={text.otherAccount}>
        {formatMessage(text.otherAccountHint, { name: company.name })}
      </Notice>
      <Button block onClick={adoptCompany}>
        {text.adoptCompany}
      </Button>
    </Stack>
  );
}

/** Whether the open company is backed up, or the choice that its backup is waiting for. */
export function BackupState({ company }: { company: State }): ReactNode {
  const [backup, status] = useBackup();
  const { backedUp, conflict, needsConsent, unsentNames, failure, closedError } = status;
  if (conflict) return <Conflict company={company} latest={conflict} />;
  if (needsConsent) return <ConsentRequest company={company} />;
  const isUnsent = hasUnsentMoves(status);
  const isBackedUp = backedUp && !isUnsent;
  const error = failure?.error ?? (unsentNames?.length ? closedError : undefined);
  return (
    <Stack role="status">
      <Notice
        tone={error ? 'warning' : isBackedUp ? 'good' : 'info'}
        icon={error ? CloudOff : isBackedUp ? CloudCheck : CloudUpload}
        title={isBackedUp ? text.upToDate : text.unsent}
      >
        <p>
          {backedUp
            ? formatMessage(text.lastBackup, { time: formatClock(backedUp.storedAtMs) })
            : text.never}
        </p>
        {unsentNames?.map((name, index) => (
          <p key={index}>{formatMessage(text.closedUnsent, { name })}</p>
        ))}
        {!!error && <p>{formatBackupError(error)}</p>}
        {failure && isUnsent && !failure.needsPlayer && <p>{text.willRetry}</p>}
      </Notice>
      {(!isBackedUp || failure) && (
        <Button block onClick={backup.check}>
          {text.backUpNow}
        </Button>
      )}
    </Stack>
  );
}
