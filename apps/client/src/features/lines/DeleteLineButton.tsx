import { linesText } from '@deadhead/content';
import type { ShippingLine } from '@deadhead/sim';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useRun } from '../../game/hooks.ts';
import { Button, ConfirmSheet, IconButton, Text } from '../../ui/index.ts';

const { list: text } = linesText;

interface DeleteLineButtonProps {
  line: ShippingLine;
  /** If true, renders a text button instead of an icon. */
  hasLabel?: boolean;
  onDeleted?: () => void;
}

export function DeleteLineButton({ line, hasLabel, onDeleted }: DeleteLineButtonProps): ReactNode {
  const run = useRun();
  const [isOpen, setIsOpen] = useState(false);
  const values = { line: line.name };
  return (
    <>
      {hasLabel ? (
        <Button variant="danger" icon={Trash2} onClick={() => setIsOpen(true)}>
          {text.deleteConfirm}
        </Button>
      ) : (
        <IconButton
          icon={Trash2}
          label={formatMessage(text.delete, values)}
          onClick={() => setIsOpen(true)}
        />
      )}
      {isOpen && (
        <ConfirmSheet
          danger
          title={formatMessage(text.deleteTitle, values)}
          confirmLabel={text.deleteConfirm}
          onClose={() => setIsOpen(false)}
          onConfirm={async () => {
            if ((await run({ type: 'deleteLine', lineId: line.id })).ok) onDeleted?.();
          }}
        >
          <Text>{text.deleteBody}</Text>
        </ConfirmSheet>
      )}
    </>
  );
}
