import { savesText as text } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import type { OpenSaveResult } from '@deadhead/sim';
import { useState, type ReactNode } from 'react';
import { useHost } from '../../game/host-context.ts';
import { summarizeState } from '../../engine/packing.ts';
import { Notice, useSheet } from '../../ui/index.ts';
import { formatSaveProblem, importIfRecordsFile, readSaveFile, replaceCompany } from './actions.ts';
import { CompanyCard } from './CompanyCard.tsx';
import { FileButton } from './FileButton.tsx';
import { ReplaceSheet } from './ReplaceSheet.tsx';

export function ImportSave({ current }: { current?: Summary }): ReactNode {
  const host = useHost();
  const sheet = useSheet('import');
  const [opened, setOpened] = useState<OpenSaveResult>();

  async function openFile(file: File): Promise<void> {
    if (await importIfRecordsFile(host, file)) return;
    const read = await readSaveFile(host.rules, file);
    setOpened(read);
    if (read.ok) sheet.open();
  }

  return (
    <>
      <FileButton onFile={openFile}>{text.import}</FileButton>
      {opened && !opened.ok && (
        <Notice tone="error" title={text.notImported}>
          {formatSaveProblem(opened.problem)}
        </Notice>
      )}
      {sheet.isOpen && opened?.ok && (
        <ReplaceSheet
          title={text.importTitle}
          confirmLabel={text.importConfirm}
          current={current}
          onConfirm={() => replaceCompany(host, opened.save, 'import')}
          onClose={sheet.close}
        >
          <CompanyCard
            tone="selected"
            label={text.inFile}
            summary={summarizeState(opened.save.state)}
          />
        </ReplaceSheet>
      )}
    </>
  );
}
