import { shipOrdersText } from '@deadhead/content';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../ui/index.ts';
import { useRun } from './hooks.ts';

interface ReleaseButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'children'> {
  shipId: number;
}

/** Cancels the order that holds `shipId` in port. */
export function ReleaseButton({ shipId, ...rest }: ReleaseButtonProps): ReactNode {
  const run = useRun();
  return (
    <Button
      {...rest}
      onClick={() => run({ type: 'cancelShipOrders', shipId, kind: 'hold-in-port' })}
    >
      {shipOrdersText.release}
    </Button>
  );
}
