import { bridgeText, commonText } from '@deadhead/content';
import { getRuleFacts } from '@deadhead/sim/queries';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatExactCredits, formatPercent } from '../format/index.ts';
import { CommandButton } from './CommandButton.tsx';
import { useGame } from './hooks.ts';
import { Money, NumberField, Row, Sheet, Stats, Text, useDraft, useSheet } from '../ui/index.ts';

const text = bridgeText.loan;

function LoanSheet({ share, onClose }: { share: string; onClose: () => void }): ReactNode {
  const { loan, credits } = useGame().state;
  const draft = useDraft<number | null>('repayment', Math.min(loan, credits));
  // Clamped, because a landing can pay an instalment while the sheet is open.
  const amount = draft.value && Math.min(draft.value, loan);
  const repay = (
    <CommandButton
      block
      variant="primary"
      command={{ type: 'repayLoan', amount: amount ?? 0 }}
      disabledReason={!amount && text.nothing}
      onDone={() => {
        draft.markSaved();
        onClose();
      }}
    >
      {formatMessage(text.repay, { amount: formatExactCredits(amount ?? 0) })}
    </CommandButton>
  );
  if (loan === 0) {
    return (
      <Sheet title={text.title} onClose={onClose}>
        {text.cleared}
      </Sheet>
    );
  }
  return (
    <Sheet title={text.title} onClose={onClose} footer={repay}>
      <Stats
        items={[
          { label: text.owed, value: <Money credits={loan} exact /> },
          { label: text.balance, value: <Money credits={credits} exact tone="gold" /> },
        ]}
      />
      <Text tone="muted">{formatMessage(text.about, { share })}</Text>
      <NumberField
        label={text.amount}
        value={amount}
        max={loan}
        suffix={commonText.creditsUnit}
        onChange={draft.setValue}
      />
    </Sheet>
  );
}

export function Loan(): ReactNode {
  const game = useGame();
  const { state } = game;
  const sheet = useSheet('loan');
  const share = formatPercent(getRuleFacts(game).instalmentRate);
  return (
    <>
      {state.loan > 0 && (
        <Row
          art={<Landmark aria-hidden />}
          title={text.title}
          subtitle={formatMessage(text.terms, { share })}
          trailing={<Money credits={state.loan} />}
          onClick={() => sheet.open()}
        />
      )}
      {sheet.isOpen && <LoanSheet share={share} onClose={sheet.close} />}
    </>
  );
}
