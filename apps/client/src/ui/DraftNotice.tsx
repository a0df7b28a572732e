import { commonText } from '@deadhead/content';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Notice } from './messages.tsx';
import { showToast } from './toast.ts';
import type { Draft } from './useDraft.ts';

const text = commonText.draft;

/** Says that a draft is unsaved: in a toast when its editor closes, and in a notice when it reopens. */
export function DraftNotice<Value>({ draft }: { draft: Draft<Value> }): ReactNode {
  const onUnmount = useEffectEvent(() => {
    if (draft.hasUnsavedChanges()) showToast(text.kept, 'warning');
  });
  useEffect(() => () => onUnmount(), []);

  return (
    draft.isRestored && (
      <Notice tone="warning" action={<Button onClick={draft.discard}>{text.discard}</Button>}>
        {text.restored}
      </Notice>
    )
  );
}
