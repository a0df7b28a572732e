import { savesText } from '@deadhead/content';
import { DAY_MS, HOUR_MS } from '@deadhead/sim';
import { Cloud, Share, ShieldAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { readAccount } from '../../backup/account.ts';
import { useGame } from '../../game/hooks.ts';
import { useHost } from '../../game/host-context.ts';
import { links } from '../../game/links.ts';
import { Button, Card, Row, useNow } from '../../ui/index.ts';
import { useLocalSetting, writeLocalSetting } from '../../ui/local-setting.ts';
import { InstallRow } from '../settings/InstallRow.tsx';
import { exportCompany } from './actions.ts';
import { usePersistence } from './usePersistence.ts';

/** From this many decisions on, the player has progress to lose. */
const MIN_DECISION_COUNT = 15;
const SNOOZE_MS = 7 * DAY_MS;
const SNOOZED_AT_KEY = 'protectSaveSnoozedAtMs';
const text = savesText.protect;

function snoozeOffer(): void {
  writeLocalSetting(SNOOZED_AT_KEY, String(Date.now()));
}

function OfferCard(): ReactNode {
  const host = useHost();
  const isPersistent = usePersistence();
  const [isSignedIn, setIsSignedIn] = useState<boolean>();
  useEffect(() => {
    // If storage is failing, a banner already offers an export.
    readAccount(host.database).then(
      (account) => setIsSignedIn(account !== null),
      () => undefined,
    );
  }, [host]);
  if (isPersistent !== false || isSignedIn !== false) return null;
  return (
    <Card role="group" aria-label={text.title}>
      <Row flat art={<ShieldAlert aria-hidden />} title={text.title} subtitle={text.body} />
      <Row
        art={<Cloud aria-hidden />}
        title={text.signIn}
        subtitle={text.signInHint}
        href={links.account}
      />
      <InstallRow />
      <Row
        art={<Share aria-hidden />}
        title={savesText.export}
        subtitle={text.exportHint}
        onClick={async () => (await exportCompany(host)) && snoozeOffer()}
      />
      <Button variant="quiet" onClick={snoozeOffer}>
        {text.later}
      </Button>
    </Card>
  );
}

/** Requests persistent storage and, if it is refused and there is no backup, offers alternatives. */
export function ProtectSaveOffer(): ReactNode {
  const { decisions } = useGame().state;
  const snoozedAtMs = Number(useLocalSetting(SNOOZED_AT_KEY));
  const isSnoozed = Math.abs(useNow(HOUR_MS) - snoozedAtMs) < SNOOZE_MS;
  return decisions >= MIN_DECISION_COUNT && !isSnoozed && <OfferCard />;
}
