import { linesText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Select } from '../../ui/index.ts';

const { pilot: text } = linesText;

interface LineSelectProps {
  game: Game;
  lineId: number | null;
  error?: string | false;
  onChange: (lineId: number | null) => void;
}

/** Chooses a pilot's line. Empty while the company has none. */
export function LineSelect({ game, lineId, error, onChange }: LineSelectProps): ReactNode {
  const { lines } = game.state;
  if (lines.length === 0) return null;
  return (
    <Select
      label={text.label}
      hint={lineId !== null && text.hint}
      error={error}
      options={[
        { value: '', label: text.none },
        ...lines.map(({ id, name }) => ({ value: String(id), label: name })),
      ]}
      value={String(lineId ?? '')}
      onChange={(value) => onChange(value === '' ? null : Number(value))}
    />
  );
}
