import type { Command, CommandBatch } from '@deadhead/sim';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../ui/index.ts';
import { getDisabledReason } from './text/refusal.ts';
import { useLiveGame, useRunAll } from './hooks.ts';

interface CommandButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick' | 'href'> {
  /** A batch runs atomically. */
  command: Command | CommandBatch;
  /** Called once the command is stored. */
  onDone?: () => void;
}

/** Runs `command`. If the rules would refuse it, the button is disabled and shows the reason. */
export function CommandButton({
  command,
  onDone,
  disabledReason,
  ...rest
}: CommandButtonProps): ReactNode {
  // A port can enter or leave range between events, so the plan needs the current time.
  const game = useLiveGame();
  const runAll = useRunAll();
  return (
    <Button
      {...rest}
      disabledReason={disabledReason || getDisabledReason(game, command)}
      onClick={async () => {
        if ((await runAll([command].flat())).ok) onDone?.();
      }}
    />
  );
}
