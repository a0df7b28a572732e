import { commonText, firstRunText as text } from '@deadhead/content';
import { Dices, LogIn, Medal, Rocket } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { Hero } from '../../art/Hero.tsx';
import { Starfield } from '../../art/Starfield.tsx';
import { loadGame, type GameModule } from '../boot/load-game.ts';
import { links } from '../../game/links.ts';
// Imported by file, because `ui/index.ts` would add all of `ui/` to the startup chunk.
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useAction } from '../../ui/useAction.ts';
import { useDraft } from '../../ui/useDraft.ts';
import { FileButton } from '../../features/saves/FileButton.tsx';
import { takeEarlyInput } from './early-input.ts';
import styles from './FirstRun.module.css';
import { pickCompanyName } from '../../features/saves/company-name.ts';

/**
 * Renders before the game module has loaded; its actions await that module. The build also
 * prerenders it into index.html, so its markup must be the same on every device.
 */
export function FirstRun({ initialName }: { initialName?: string }): ReactNode {
  const [suggestedName] = useState(initialName ?? pickCompanyName);
  const draft = useDraft<string | null>('company-name', null);
  const name = draft.value ?? suggestedName;
  const [nameError, setNameError] = useState<string>();
  const [fileError, setFileError] = useState<string>();

  async function runWithGame(
    action: (game: GameModule) => Promise<string | undefined>,
  ): Promise<string | undefined> {
    // If loading fails, App replaces this screen with the error.
    return loadGame().then(action, () => undefined);
  }

  const [start, isStarting] = useAction(async (companyName: string) => {
    setNameError(
      await runWithGame(async ({ host, startCompany }) => {
        const error = await startCompany(host, companyName);
        if (!error) draft.markSaved();
        return error;
      }),
    );
  });

  async function importSave(file: File): Promise<void> {
    setFileError(await runWithGame(({ host, importFile }) => importFile(host, file)));
  }

  function changeName(next: string): void {
    draft.setValue(next);
    setNameError(undefined);
  }

  const applyEarlyInput = useEffectEvent(() => {
    const input = takeEarlyInput();
    if (!input) return;
    if (input.name !== name) changeName(input.name);
    if (input.file) importSave(input.file).catch(reportError);
    else if (input.isSubmitted) start(input.name);
  });
  // eslint-disable-next-line react-hooks/set-state-in-effect -- The first render must match the prerendered markup.
  useLayoutEffect(() => applyEarlyInput(), []);

  return (
    <main className={styles.page}>
      <Starfield />
      <div className={styles.art}>
        <Hero />
      </div>
      <div className={styles.panel}>
        <header>
          <h1>{commonText.appName}</h1>
          <p>{text.pitch}</p>
        </header>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            start(name);
          }}
        >
          <TextField
            label={text.nameLabel}
            value={name}
            error={nameError}
            onChange={changeName}
            onFocus={({ target }) => target.select()}
            autoComplete="off"
            autoCapitalize="words"
            enterKeyHint="go"
            spellCheck={false}
            suffix={
              <IconButton
                icon={Dices}
                label={text.suggest}
                onClick={() => changeName(pickCompanyName())}
              />
            }
          />
          <Button block type="submit" variant="primary" icon={Rocket} busy={isStarting}>
            {text.start}
          </Button>
        </form>
        <Button block icon={Medal} href={links.scenarios}>
          {text.scenarios}
        </Button>
        {/* For a player who has a company on another device. */}
        <div className={styles.returning}>
          <FileButton variant="quiet" onFile={importSave}>
            {text.importSave}
          </FileButton>
          <Button variant="quiet" icon={LogIn} href={links.account}>
            {text.signIn}
          </Button>
        </div>
        {fileError && <p role="alert">{fileError}</p>}
        <small>{text.promise}</small>
      </div>
    </main>
  );
}
