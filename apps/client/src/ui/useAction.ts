import { bootText } from '@deadhead/content';
import { useRef, useState } from 'react';
import { formatMessage } from '../format/text.ts';
import { showToast } from './toast.ts';

/**
 * Runs `action`, but not again while the promise that it returned is pending. If it throws or
 * rejects, the error is shown in a toast.
 */
export function useAction<Args extends unknown[] = []>(
  action: ((...args: Args) => unknown) | undefined,
): [run: (...args: Args) => void, isBusy: boolean] {
  // State alone would let a second tap through before the next render.
  const isRunning = useRef(false);
  const [isBusy, setIsBusy] = useState(false);

  function setRunning(value: boolean): void {
    isRunning.current = value;
    setIsBusy(value);
  }

  async function runAction(args: Args): Promise<void> {
    const result = action?.(...args);
    if (!(result instanceof Promise)) return;
    setRunning(true);
    await result.finally(() => setRunning(false));
  }

  function runGuarded(...args: Args): void {
    if (isRunning.current) return;
    runAction(args).catch((error: unknown) => {
      console.error(error);
      showToast(formatMessage(bootText.actionFailed, { error: String(error) }), 'error');
    });
  }

  return [runGuarded, isBusy];
}
