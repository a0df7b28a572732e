import { accountText as text, commonText } from '@deadhead/content';
import { CloudAlert, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isLapsed, type BackupStatus } from '../../backup/status.ts';
import { isAccountPath, links } from '../../game/links.ts';
import { Button, Cluster, IconButton, Notice, usePath, useScope } from '../../ui/index.ts';
import { useBackup } from './hooks.ts';

function selectBanner(status: BackupStatus): keyof typeof text.banners | undefined {
  if (isLapsed(status)) return 'lapsed';
  if (status.conflict) return 'conflict';
  if (status.needsConsent) return 'otherAccount';
  return status.failure?.isLasting ? 'failing' : undefined;
}

/** Shows on every other screen that the backup has stopped. A conflict cannot be dismissed. */
export function BackupBanner(): ReactNode {
  const [, status] = useBackup();
  const path = usePath();
  const isInScenario = useScope() !== '';
  const [dismissed, setDismissed] = useState<string>();
  const kind = selectBanner(status);
  if (!kind && dismissed) setDismissed(undefined);
  if (!kind || kind === dismissed || isAccountPath(path) || isInScenario) return null;

  const { message, action } = text.banners[kind];
  const actions = (
    <Cluster gap="xs">
      <Button href={links.account}>{action}</Button>
      {kind !== 'conflict' && (
        <IconButton icon={X} label={commonText.close} onClick={() => setDismissed(kind)} />
      )}
    </Cluster>
  );
  return (
    <aside aria-label={text.companyTitle}>
      <Notice tone="warning" icon={CloudAlert} action={actions}>
        <p role="alert">{message}</p>
      </Notice>
    </aside>
  );
}
