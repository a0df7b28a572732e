import { firstRunText, savesText as text } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import { Sprout } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHost } from '../../game/host-context.ts';
import { Button, TextField, useDraft, useSheet } from '../../ui/index.ts';
import { pickCompanyName } from './company-name.ts';
import { formatNameError, startCompany } from './actions.ts';
import { ReplaceSheet } from './ReplaceSheet.tsx';

export function NewCompany({ current }: { current?: Summary }): ReactNode {
  const host = useHost();
  const sheet = useSheet('new');
  const [suggestedName] = useState(pickCompanyName);
  const draft = useDraft<string | null>('company-name', null);
  const name = draft.value ?? suggestedName;
  async function confirmName(): Promise<string | undefined> {
    const error = await startCompany(host, name);
    if (!error) draft.markSaved();
    return error;
  }

  return (
    <>
      <Button icon={Sprout} onClick={() => sheet.open()}>
        {text.newCompany}
      </Button>
      {sheet.isOpen && (
        <ReplaceSheet
          title={text.newCompany}
          confirmLabel={firstRunText.start}
          current={current}
          disabledReason={formatNameError(host.rules, name)}
          onConfirm={confirmName}
          onClose={sheet.close}
        >
          <TextField
            label={text.newName}
            value={name}
            onChange={draft.setValue}
            autoComplete="off"
          />
        </ReplaceSheet>
      )}
    </>
  );
}
