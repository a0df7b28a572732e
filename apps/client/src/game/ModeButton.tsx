import { pilotsText } from '@deadhead/content';
import type { Pilot } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { formatPlural } from '../format/index.ts';
import { CommandButton } from './CommandButton.tsx';
import { showToast } from '../ui/index.ts';

interface ModeButtonProps {
  pilotIds: readonly number[];
  mode: Pilot['mode'];
  children: ReactNode;
}

export function ModeButton({ pilotIds, mode, children }: ModeButtonProps): ReactNode {
  const successMessage = formatPlural(pilotsText.many.modeSet, pilotIds.length, {
    mode: pilotsText.modes[mode],
  });
  return (
    <CommandButton
      command={{ type: 'setMode', pilotIds, mode }}
      onDone={() => showToast(successMessage, 'good')}
    >
      {children}
    </CommandButton>
  );
}
