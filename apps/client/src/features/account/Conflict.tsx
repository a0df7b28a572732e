import { accountText as text } from '@deadhead/content';
import type { Revision } from '@deadhead/protocol';
import type { State } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { summarizeState } from '../../engine/packing.ts';
import { Button, Notice, showToast } from '../../ui/index.ts';
import { CompanyCard } from '../saves/CompanyCard.tsx';
import { useBackup } from './hooks.ts';
import { attemptRequest } from './errors.ts';

async function reportResolution(choice: Promise<void>): Promise<void> {
  const error = await attemptRequest(choice);
  showToast(error ?? text.settled, error ? 'error' : 'good');
}

export function Conflict({ company, latest }: { company: State; latest: Revision }): ReactNode {
  const [backup] = useBackup();
  return (
    <>
      <Notice tone="warning" title={text.conflict}>
        {text.conflictHint}
      </Notice>
      <CompanyCard label={text.onDevice} summary={summarizeState(company)}>
        <Button block onClick={() => reportResolution(backup.keepDevice(latest))}>
          {text.keepDevice}
        </Button>
      </CompanyCard>
      <CompanyCard label={text.inBackup} summary={latest.summary}>
        <Button
          block
          onClick={() => reportResolution(backup.restore(latest.companyId, 'conflict'))}
        >
          {text.takeBackup}
        </Button>
      </CompanyCard>
    </>
  );
}
