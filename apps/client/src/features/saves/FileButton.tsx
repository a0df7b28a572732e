import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { useAction } from '../../ui/useAction.ts';

interface FileButtonProps {
  variant?: 'secondary' | 'quiet';
  onFile: (file: File) => Promise<unknown>;
  children: ReactNode;
}

/** Takes a file of any name or type, since messengers and mail apps rename what they carry. */
export function FileButton({ variant, onFile, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [handleFile, busy] = useAction(onFile);

  function handleChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    currentTarget.value = '';
    if (file) handleFile(file);
  }

  return (
    <>
      <Button
        variant={variant}
        icon={FolderOpen}
        busy={busy}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={handleChange} />
    </>
  );
}
