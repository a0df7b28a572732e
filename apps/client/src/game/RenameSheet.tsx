import { commonText } from '@deadhead/content';
import type { Command } from '@deadhead/sim';
import { useId, useState, type ReactNode } from 'react';
import { Button, DraftNotice, Sheet, TextField, useDraft, usePath } from '../ui/index.ts';
import { useAction } from '../ui/useAction.ts';
import { formatRefusal } from './text/refusal.ts';
import { useSession } from './hooks.ts';

interface RenameSheetProps {
  title: string;
  name: string;
  command: (name: string) => Command;
  onClose: () => void;
}

export function RenameSheet({ title, name, command, onClose }: RenameSheetProps): ReactNode {
  const { run, getGame } = useSession();
  const formId = useId();
  const draft = useDraft(`rename${usePath()}`, name);
  const [error, setError] = useState<string>();
  const [saveName, isSaving] = useAction(async () => {
    const result = await run(command(draft.value));
    if (!result.ok) return setError(formatRefusal(getGame(), result.refusal));
    draft.markSaved();
    onClose();
  });

  return (
    <Sheet
      title={title}
      onClose={onClose}
      footer={
        <Button block variant="primary" type="submit" form={formId} busy={isSaving}>
          {commonText.saveName}
        </Button>
      }
    >
      <DraftNotice draft={draft} />
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          saveName();
        }}
      >
        <TextField
          label={commonText.name}
          value={draft.value}
          error={error}
          autoComplete="off"
          enterKeyHint="done"
          onFocus={({ target }) => target.select()}
          onChange={(text) => {
            draft.setValue(text);
            setError(undefined);
          }}
        />
      </form>
    </Sheet>
  );
}
