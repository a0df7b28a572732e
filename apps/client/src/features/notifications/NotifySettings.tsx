import { notificationsText } from '@deadhead/content';
import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Card, Section, Switch, Text } from '../../ui/index.ts';
import { canOpenCalendarFile } from '../../utilities/platform.ts';
import { setConsent, useConsent } from './consent.ts';

const text = notificationsText.settings;
const unavailableReasons: Partial<Record<string, string>> = text.unavailable;

export function NotifySettings(): ReactNode {
  const consent = useConsent();
  const { background, closed, installed } = text.when;
  const isAvailable = consent === 'denied' || !unavailableReasons[consent];
  const notes = [
    isAvailable && background,
    canOpenCalendarFile() && closed,
    isAvailable && installed,
  ];
  return (
    <Section title={text.title}>
      <Card>
        <Switch
          label={text.toggle}
          hint={text.hint}
          checked={consent === 'on'}
          disabledReason={unavailableReasons[consent]}
          onChange={setConsent}
        />
        {compact(notes).map(({ title, body }) => (
          <div key={title}>
            <Text size="sm" strong>
              {title}
            </Text>
            <Text size="sm" tone="muted">
              {body}
            </Text>
          </div>
        ))}
      </Card>
    </Section>
  );
}
