import { bootText, commonText, savesText, shellText } from '@deadhead/content';
import { Sparkles, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { exportCompany, formatStorageError } from '../../features/saves/actions.ts';
import { Button, Cluster, IconButton, Notice } from '../../ui/index.ts';
import { useHost, useStatus } from '../../game/host-context.ts';
import { retryStorage } from './retry-storage.ts';
import { watchForUpdate } from './updates.ts';

export function UpdateBanner(): ReactNode {
  const [ready, setReady] = useState<{ update: () => void }>();
  useEffect(() => watchForUpdate((update) => setReady({ update })), []);
  if (!ready) return null;
  const actions = (
    <Cluster gap="xs">
      <Button onClick={ready.update}>{shellText.update}</Button>
      <IconButton icon={X} label={commonText.close} onClick={() => setReady(undefined)} />
    </Cluster>
  );
  return (
    <Notice icon={Sparkles} action={actions}>
      <p role="status">{shellText.updateReady}</p>
    </Notice>
  );
}

export function UnsavedBanner(): ReactNode {
  const host = useHost();
  const unsaved = useStatus('unsaved');
  const phase = useStatus('phase');
  if (!unsaved || phase.name !== 'playing') return null;
  const actions = (
    <Cluster>
      <Button onClick={() => retryStorage(host)}>{bootText.tryAgain}</Button>
      <Button onClick={() => exportCompany(host)}>{savesText.export}</Button>
    </Cluster>
  );
  return (
    <Notice tone="error" title={shellText.unsaved} action={actions}>
      {formatStorageError(unsaved.error)}
    </Notice>
  );
}
