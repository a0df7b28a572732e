import { scenariosText } from '@deadhead/content/scenarios';
import type { ReactNode } from 'react';
import { ConfirmSheet } from '../../ui/index.ts';

const text = scenariosText.brief;

export function RestartSheet(props: { onConfirm: () => unknown; onClose: () => void }): ReactNode {
  return (
    <ConfirmSheet title={text.restartTitle} confirmLabel={text.restart} {...props}>
      {text.restartBody}
    </ConfirmSheet>
  );
}
