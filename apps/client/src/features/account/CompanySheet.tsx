import { accountText as text, savesText } from '@deadhead/content';
import type { Revision } from '@deadhead/protocol';
import { Trash2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { findLatest } from '../../backup/decide.ts';
import { summarizeState } from '../../engine/packing.ts';
import {
  formatPlural,
  formatMessage,
  formatClock,
  formatCredits,
  joinFacts,
} from '../../format/index.ts';
import { links } from '../../game/links.ts';
import {
  Button,
  ConfirmSheet,
  navigate,
  Notice,
  Row,
  Sheet,
  Stack,
  Text,
  showToast,
  useSheet,
} from '../../ui/index.ts';
import { CompanyCard } from '../saves/CompanyCard.tsx';
import { useBackup, useFetched, useOpenCompany } from './hooks.ts';
import { formatBackupError, attemptRequest } from './errors.ts';

interface PlayProps {
  revision: Revision;
  isLatest?: boolean;
}

function PlayButton({ revision, isLatest }: PlayProps): ReactNode {
  const [backup] = useBackup();
  const [error, setError] = useState<string>();

  async function restoreRevision(): Promise<void> {
    const number = isLatest ? undefined : revision.revision;
    const reason = await attemptRequest(backup.restore(revision.companyId, 'backup', number));
    setError(reason);
    // The game opens before the restore resolves, so the player may have navigated already.
    if (!reason && location.hash.startsWith(`#${links.account}`))
      navigate(links.bridge, { replace: true });
  }

  return (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <Button block variant="primary" onClick={restoreRevision}>
        {isLatest ? text.play : text.restore}
      </Button>
    </>
  );
}

/** The backup beside what it would replace. */
function Comparison({ revision, isLatest }: PlayProps): ReactNode {
  const company = useOpenCompany();
  const label = formatMessage(text.backupOf, { time: formatClock(revision.storedAtMs) });
  const replaces = company && !(isLatest && company.companyId === revision.companyId);
  return (
    <>
      <CompanyCard tone="selected" label={label} summary={revision.summary} />
      {replaces && (
        <>
          <CompanyCard label={savesText.playingNow} summary={summarizeState(company)} />
          <Text size="sm" tone="muted">
            {savesText.wayBack}
          </Text>
        </>
      )}
    </>
  );
}

interface CompanySheetProps {
  listed: Revision;
  onDeleted: () => void;
  onClose: () => void;
}

export function CompanySheet({ listed, onDeleted, onClose }: CompanySheetProps): ReactNode {
  const { companyId } = listed;
  const [backup] = useBackup();
  const isOpenHere = useOpenCompany()?.companyId === companyId;
  const history = useFetched(
    useCallback(() => backup.listRevisions(companyId), [backup, companyId]),
    listed.etag,
  );
  // Another device may have played since the list was fetched.
  const latest = findLatest(history.value ?? []) ?? listed;
  const older = history.value?.filter(({ etag }) => etag !== latest.etag) ?? [];
  const restoring = useSheet('revision');
  const deletion = useSheet('delete');
  const chosen = older.find(({ revision }) => String(revision) === restoring.value);

  const deleteBackup = (): Promise<void> =>
    backup
      .deleteCompany(companyId)
      .then(onDeleted, (error) => showToast(formatBackupError(error), 'error'));

  return (
    <Sheet
      title={text.companyTitle}
      onClose={onClose}
      footer={!isOpenHere && <PlayButton isLatest revision={latest} />}
    >
      <Comparison isLatest revision={latest} />
      {!!history.error && <Notice tone="warning">{formatBackupError(history.error)}</Notice>}
      {older.length > 0 && (
        <Stack>
          <Text as="h3" strong>
            {text.older}
          </Text>
          {older.map(({ revision, kept, storedAtMs, summary }) => (
            <Row
              key={revision}
              eyebrow={kept && text.kept}
              title={formatClock(storedAtMs)}
              subtitle={joinFacts(
                summary.name,
                formatCredits(summary.credits),
                formatPlural(text.moves, summary.decisions),
              )}
              onClick={() => restoring.open(revision)}
            />
          ))}
        </Stack>
      )}
      <Button
        block
        variant="quiet"
        icon={Trash2}
        disabledReason={isOpenHere && text.inUse}
        onClick={() => deletion.open()}
      >
        {text.deleteBackup}
      </Button>
      {chosen && (
        <Sheet
          title={text.restoreTitle}
          onClose={restoring.close}
          footer={<PlayButton revision={chosen} />}
        >
          <Comparison revision={chosen} />
          <Text size="sm" tone="muted">
            {text.restoreHint}
          </Text>
        </Sheet>
      )}
      {deletion.isOpen && (
        <ConfirmSheet
          danger
          title={text.deleteBackupTitle}
          confirmLabel={savesText.deleteConfirm}
          onConfirm={deleteBackup}
          onClose={deletion.close}
        >
          <Text>{formatMessage(text.deleteBackupWarning, { name: latest.summary.name })}</Text>
        </ConfirmSheet>
      )}
    </Sheet>
  );
}
