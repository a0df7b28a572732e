import { savesText as text } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import { useState, type ReactNode } from 'react';
import { ConfirmSheet, Notice, Text } from '../../ui/index.ts';
import { CompanyCard } from './CompanyCard.tsx';

interface ReplaceSheetProps {
  title: string;
  confirmLabel: string;
  /** The company that would be replaced, if one is open. */
  current?: Summary;
  disabledReason?: string;
  /** Resolves to an error message, or to undefined on success. */
  onConfirm: () => Promise<string | undefined>;
  onClose: () => void;
  /** The replacement's summary or form. */
  children: ReactNode;
}

export function ReplaceSheet({
  current,
  onConfirm,
  children,
  ...sheet
}: ReplaceSheetProps): ReactNode {
  const [error, setError] = useState<string>();
  return (
    <ConfirmSheet {...sheet} onConfirm={() => onConfirm().then(setError)}>
      {error && <Notice tone="error">{error}</Notice>}
      {current && <CompanyCard label={text.playingNow} summary={current} />}
      {children}
      <Text size="sm" tone="muted">
        {text.wayBack}
      </Text>
    </ConfirmSheet>
  );
}
