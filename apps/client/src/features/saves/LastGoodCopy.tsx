import { savesText as text } from '@deadhead/content';
import { useEffect, useState, type ReactNode } from 'react';
import { useHost } from '../../game/host-context.ts';
import type { Copy } from '../../engine/schema.ts';
import type { Host } from '../../engine/host.ts';
import { Button, showToast } from '../../ui/index.ts';
import { restoreCopy } from './actions.ts';
import { CompanyCard } from './CompanyCard.tsx';
import { useCopies } from './useCopies.ts';

async function findFirstValidCopy(host: Host, copies: Copy[]): Promise<Copy | undefined> {
  for (const copy of copies) if ((await host.openCopy(copy)).ok) return copy;
  return undefined;
}

export function LastGoodCopy(): ReactNode {
  const host = useHost();
  const [copies] = useCopies();
  const [copy, setCopy] = useState<Copy>();
  useEffect(() => void findFirstValidCopy(host, copies).then(setCopy, reportError), [host, copies]);
  if (!copy?.summary) return null;

  const restoreLastGoodCopy = async (): Promise<void> => {
    const error = await restoreCopy(host, copy);
    if (error) showToast(error, 'error');
  };
  return (
    <CompanyCard tone="selected" label={text.lastGood} summary={copy.summary}>
      <Button block variant="primary" onClick={restoreLastGoodCopy}>
        {text.restoreConfirm}
      </Button>
    </CompanyCard>
  );
}
