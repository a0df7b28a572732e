import { scenariosText } from '@deadhead/content/scenarios';
import { LINK_LIMITS, readResultToken, RESULT_ROUTE } from '@deadhead/sim/scenarios';
import { useState, type ReactNode } from 'react';
import { Button, navigate, Sheet, Stack, TextField } from '../../ui/index.ts';
import { FileButton } from '../saves/FileButton.tsx';
import { formatLinkProblem } from './format.ts';

const text = scenariosText.links;

/** For a result sent as a file, and for an installed app, in which a tapped link does not open. */
export function OpenResultSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<string>();

  function openText(source: string): void {
    const { token, problem } = readResultToken(source);
    if (problem) return setError(formatLinkProblem(problem));
    navigate(`${RESULT_ROUTE}/${token}`, { replace: true });
  }

  async function openFile(file: File): Promise<void> {
    if (file.size > LINK_LIMITS.textLength) setError(formatLinkProblem('too-large'));
    else openText(await file.text());
  }

  return (
    <Sheet title={text.open} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          openText(pasted);
        }}
      >
        <Stack gap="md">
          <TextField
            label={text.pasteLabel}
            value={pasted}
            error={error}
            onChange={(value) => {
              setPasted(value);
              setError(undefined);
            }}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
          <Button block type="submit" variant="primary">
            {text.openLink}
          </Button>
          <FileButton onFile={openFile}>{text.openFile}</FileButton>
        </Stack>
      </form>
    </Sheet>
  );
}
