import { savesText as text } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import { Share, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../game/host-context.ts';
import { deleteCopies } from '../../engine/copies.ts';
import type { Copy } from '../../engine/schema.ts';
import { readPackedSave } from '../../engine/page-store.ts';
import { filterIntactPages } from '../../engine/pages.ts';
import { formatSaveText } from '../../engine/raw-storage.ts';
import { Button, Cluster, ConfirmSheet, Text, showToast, useSheet } from '../../ui/index.ts';
import { restoreCopy, formatStorageError } from './actions.ts';
import { CompanyCard } from './CompanyCard.tsx';
import { exportText } from './export.ts';
import { ReplaceSheet } from './ReplaceSheet.tsx';

interface CopySheetProps {
  copy: Copy;
  current?: Summary;
  onDeleted: () => void;
  onClose: () => void;
}

const showStorageError = (error: unknown): void => showToast(formatStorageError(error), 'error');

export function CopySheet({ copy, current, onDeleted, onClose }: CopySheetProps): ReactNode {
  const host = useHost();
  const deletion = useSheet('delete');
  const { id, reason, summary } = copy;

  async function exportCopy(): Promise<void> {
    const packed = await host.database.read((tables) => readPackedSave(tables, id));
    if (!packed) return;
    const saveText = formatSaveText(packed, await filterIntactPages(packed.pages));
    await exportText(saveText, summary?.name ?? text.damagedCopy);
  }

  async function deleteCopy(): Promise<void> {
    await host.database.write((tables) => deleteCopies(tables, [id]));
    onClose();
    onDeleted();
  }

  return (
    <ReplaceSheet
      title={text.restoreTitle}
      confirmLabel={text.restoreConfirm}
      current={current}
      onConfirm={() => restoreCopy(host, copy)}
      onClose={onClose}
    >
      {summary && <CompanyCard tone="selected" label={text.reasons[reason]} summary={summary} />}
      <Cluster grow>
        <Button variant="quiet" icon={Share} onClick={() => exportCopy().catch(showStorageError)}>
          {text.exportCopy}
        </Button>
        <Button variant="quiet" icon={Trash2} onClick={() => deletion.open()}>
          {text.deleteCopy}
        </Button>
      </Cluster>
      {deletion.isOpen && (
        <ConfirmSheet
          danger
          title={text.deleteTitle}
          confirmLabel={text.deleteConfirm}
          onConfirm={() => deleteCopy().catch(showStorageError)}
          onClose={deletion.close}
        >
          <Text>{text.deleteWarning}</Text>
        </ConfirmSheet>
      )}
    </ReplaceSheet>
  );
}
