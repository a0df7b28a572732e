import { savesText as text } from '@deadhead/content';
import { Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHost } from '../../game/host-context.ts';
import { summarizeState } from '../../engine/packing.ts';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, Screen, Text } from '../../ui/index.ts';
import { exportCompany } from './actions.ts';
import { CompanyCard } from './CompanyCard.tsx';
import { OtherCompanies } from './OtherCompanies.tsx';
import { usePersistence } from './usePersistence.ts';

export function SavesScreen(): ReactNode {
  const host = useHost();
  const summary = summarizeState(useGame().state);
  const isPersistent = usePersistence();

  return (
    <Screen title={text.title} backHref={links.settings}>
      <CompanyCard label={text.onDevice} summary={summary}>
        <Button block variant="primary" icon={Share} onClick={() => exportCompany(host)}>
          {text.export}
        </Button>
      </CompanyCard>
      <Text size="sm" tone="muted">
        {isPersistent ? text.persistent : text.notPersistent}
      </Text>
      <OtherCompanies current={summary} />
    </Screen>
  );
}
