import { chartersText } from '@deadhead/content';
import type { ExtraShipsProposal } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage, formatPlural } from '../../format/index.ts';
import { CommandButton } from '../../game/CommandButton.tsx';
import { showToast, Text } from '../../ui/index.ts';
import { useLineForecast } from '../forecast/useForecast.ts';
import { LineGain } from './LineGain.tsx';

const text = chartersText.extraShips;

interface ExtraShipsOfferProps {
  proposal: ExtraShipsProposal;
  onAdded: () => void;
}

/** The footer of a held charter whose line has more cargo than ships. */
export function ExtraShipsOffer({ proposal, onAdded }: ExtraShipsOfferProps): ReactNode {
  const { draft, addedCount } = proposal;
  const command = { type: 'saveLine', ...draft } as const;
  const comparison = useLineForecast(command);
  const isLoss = !!comparison && comparison.after.profit < comparison.before.profit;
  const values = { line: draft.name };
  return (
    <>
      <div role="status">
        <LineGain comparison={comparison} template={text.gain} />
        <Text size="sm" tone="muted">
          {formatMessage(text.about, values)}
        </Text>
      </div>
      <CommandButton
        block
        variant={isLoss ? 'secondary' : 'primary'}
        command={command}
        onDone={() => {
          showToast(formatPlural(text.added, addedCount, values), 'good');
          onAdded();
        }}
      >
        {formatPlural(text.add, addedCount, values)}
      </CommandButton>
    </>
  );
}
