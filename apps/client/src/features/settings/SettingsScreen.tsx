import { commonText, inputLimits, settingsText as text } from '@deadhead/content';
import { BookOpen, Cloud, Pencil, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMessage, formatExactCredits, isolateBidi } from '../../format/index.ts';
import { useGame, useRun } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { RenameSheet } from '../../game/RenameSheet.tsx';
import {
  Card,
  Deferred,
  NumberField,
  Row,
  Screen,
  Section,
  Text,
  showToast,
  useSheet,
} from '../../ui/index.ts';
import { FeedbackSettings } from './FeedbackSettings.tsx';
import { LiveryRow } from '../livery/LiveryRow.tsx';
import { NotifySettings } from '../notifications/NotifySettings.tsx';
import { HowToPlay } from './HowToPlay.tsx';
import { InstallRow } from './InstallRow.tsx';

function CompanySettings(): ReactNode {
  const { name, spendingFloor } = useGame().state;
  const run = useRun();
  const rename = useSheet('rename');

  async function setFloor(amount: number): Promise<void> {
    const { ok } = await run({ type: 'setSpendingFloor', amount });
    if (ok)
      showToast(formatMessage(text.floorSaved, { amount: formatExactCredits(amount) }), 'good');
  }

  return (
    <Section title={text.company}>
      <Row
        art={<Pencil aria-hidden />}
        title={isolateBidi(name)}
        subtitle={text.rename}
        onClick={() => rename.open()}
      />
      <LiveryRow />
      <Card>
        <NumberField
          label={text.floor}
          hint={text.floorHint}
          suffix={commonText.creditsUnit}
          value={spendingFloor}
          max={inputLimits.maxCredits}
          onCommit={setFloor}
        />
      </Card>
      {rename.isOpen && (
        <RenameSheet
          title={text.rename}
          name={name}
          command={(newName) => ({ type: 'renameCompany', name: newName })}
          onClose={rename.close}
        />
      )}
    </Section>
  );
}

export function SettingsScreen(): ReactNode {
  const help = useSheet('help');
  return (
    <Screen title={text.title} backHref={links.bridge}>
      <CompanySettings />
      <Section title={text.keeping}>
        <Row
          art={<Save aria-hidden />}
          title={text.saves}
          subtitle={text.savesHint}
          href={links.saves}
        />
        <Row
          art={<Cloud aria-hidden />}
          title={text.account}
          subtitle={text.accountHint}
          href={links.account}
        />
        <InstallRow />
      </Section>
      <Section title={text.feel}>
        <Card>
          <FeedbackSettings />
        </Card>
      </Section>
      <Deferred>
        <NotifySettings />
        <Section title={text.about}>
          <Row art={<BookOpen aria-hidden />} title={text.howToPlay} onClick={() => help.open()} />
          <Text size="sm" tone="muted">
            {text.credits}
          </Text>
        </Section>
      </Deferred>
      {help.isOpen && <HowToPlay onClose={help.close} />}
    </Screen>
  );
}
