import { scenariosText } from '@deadhead/content/scenarios';
import {
  createResultToken,
  formatResultLink,
  LINK_LIMITS,
  listMoves,
} from '@deadhead/sim/scenarios';
import type { Run, Score } from '@deadhead/sim/scenarios';
import { Copy, FileText, Image, Share } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import {
  Button,
  Cluster,
  Notice,
  Sheet,
  showToast,
  Stack,
  Text,
  TextField,
} from '../../ui/index.ts';
import { formatNameError } from '../saves/actions.ts';
import { exportFile, formatFileName } from '../saves/export.ts';
import { formatScore } from './format.ts';
import { readPlayerName, writePlayerName } from './player-name.ts';

const text = scenariosText.result;
/** Creating a link replays the run, so it waits for a pause in typing. */
const DEBOUNCE_MS = 150;

/** The link is ready before the tap, because Safari shares and copies only within the gesture. */
function useResultLink(run: Run, name: string | undefined): string | undefined {
  const [created, setCreated] = useState<{ name: string; link: string }>();
  useEffect(() => {
    if (name === undefined) return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      createResultToken(run.setup, listMoves(run), name).then((token) => {
        if (isCurrent)
          setCreated({ name, link: formatResultLink(location.origin + location.pathname, token) });
      }, reportError);
    }, DEBOUNCE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [run, name]);
  return created?.name === name ? created?.link : undefined;
}

interface ShareSheetProps {
  run: Run;
  score: Score;
  /** Set for a result from a link, whose name cannot be edited. */
  playerName?: string;
  renderPicture: () => Promise<Blob>;
  onClose: () => void;
}

export function ShareSheet({
  run,
  score,
  playerName,
  renderPicture,
  onClose,
}: ShareSheetProps): ReactNode {
  const { scenario, game } = run.setup;
  const [typedName, setTypedName] = useState(() => playerName ?? readPlayerName(run.setup));
  const name = typedName.trim();
  const nameError = name === '' ? undefined : formatNameError(game.rules, name);
  const link = useResultLink(run, nameError ? undefined : name);
  const isLong = (link?.length ?? 0) > LINK_LIMITS.chatLength;
  const message = formatMessage(text.message, {
    score: formatScore(scenario, score),
    title: scenario.title,
  });
  const linkButton = { busy: !link, block: true };

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link ?? '');
      showToast(text.copied, 'good');
    } catch {
      // There is no clipboard API over plain HTTP.
      showToast(text.notCopied, 'warning');
    }
  }

  async function shareLink(): Promise<void> {
    await navigator
      .share({ text: message, url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copyLink()));
  }

  function shareFile(part: BlobPart, extension: string, type: string): Promise<boolean> {
    return exportFile(new File([part], formatFileName(scenario.title, extension), { type }));
  }

  const canShare = 'share' in navigator;
  return (
    <Sheet title={text.shareTitle} onClose={onClose}>
      <Stack gap="md">
        <Text size="sm" tone="muted">
          {text.shareHint}
        </Text>
        {playerName === undefined && (
          <TextField
            label={text.nameLabel}
            value={typedName}
            error={nameError}
            autoComplete="nickname"
            onChange={(value) => {
              setTypedName(value);
              writePlayerName(value);
            }}
          />
        )}
        <TextField
          readOnly
          label={text.linkLabel}
          value={link ?? ''}
          onFocus={({ target }) => target.select()}
        />
        {isLong && <Notice>{text.tooLong}</Notice>}
        {canShare && !isLong && (
          <Button {...linkButton} variant="primary" icon={Share} onClick={shareLink}>
            {text.shareLink}
          </Button>
        )}
        <Button
          {...linkButton}
          variant={canShare || isLong ? 'secondary' : 'primary'}
          icon={Copy}
          onClick={copyLink}
        >
          {text.copyLink}
        </Button>
        <Cluster grow>
          <Button
            busy={!link}
            variant={isLong ? 'primary' : 'quiet'}
            icon={FileText}
            onClick={() => shareFile(`${link}\n`, 'txt', 'text/plain')}
          >
            {text.shareFile}
          </Button>
          <Button
            variant="quiet"
            icon={Image}
            onClick={async () => shareFile(await renderPicture(), 'png', 'image/png')}
          >
            {text.sharePicture}
          </Button>
        </Cluster>
      </Stack>
    </Sheet>
  );
}
