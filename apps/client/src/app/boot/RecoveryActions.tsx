import { bootText } from '@deadhead/content';
import { useEffect, useState, type ReactNode } from 'react';
import { readRawText } from '../../engine/raw-storage.ts';
import { exportText } from '../../features/saves/export.ts';
import { Button } from '../../ui/Button.tsx';

/** Reloads at the Bridge, in case one screen causes the error. */
function reloadApp(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

/** Reload and export, for when the game cannot run. Neither needs the game chunk. */
export function RecoveryActions({ isSecondary }: { isSecondary?: boolean }): ReactNode {
  const [text, setText] = useState<string>();
  useEffect(() => void readRawText().then(setText), []);
  return (
    <>
      <Button block variant={isSecondary ? 'secondary' : 'primary'} onClick={reloadApp}>
        {bootText.tryAgain}
      </Button>
      {text && (
        <Button block onClick={() => exportText(text, bootText.rescuedFile)}>
          {bootText.exportStored}
        </Button>
      )}
    </>
  );
}
