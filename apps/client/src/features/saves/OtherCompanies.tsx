import { savesText as text } from '@deadhead/content';
import type { Summary } from '@deadhead/protocol';
import type { ReactNode } from 'react';
import { formatClock, formatCredits, joinFacts } from '../../format/index.ts';
import { Row, Section, Stack, Text, useSheet } from '../../ui/index.ts';
import { CopySheet } from './CopySheet.tsx';
import { ImportSave } from './ImportSave.tsx';
import { NewCompany } from './NewCompany.tsx';
import { useCopies } from './useCopies.ts';

/** The ways to replace the company: an import, a new company or a local copy. */
export function OtherCompanies({ current }: { current?: Summary }): ReactNode {
  const [copies, refresh] = useCopies();
  const sheet = useSheet('copy');
  const chosen = copies.find(({ id }) => String(id) === sheet.value);
  return (
    <>
      <Section title={text.another}>
        <Stack>
          <ImportSave current={current} />
          <NewCompany current={current} />
        </Stack>
      </Section>
      {copies.length > 0 && (
        <Section title={text.copies}>
          <Text size="sm" tone="muted">
            {text.copiesHint}
          </Text>
          <Stack>
            {copies.map(({ id, reason, keptAtMs, summary }) => (
              <Row
                key={id}
                eyebrow={text.reasons[reason]}
                title={<bdi>{summary?.name ?? text.damagedCopy}</bdi>}
                subtitle={joinFacts(
                  formatClock(keptAtMs),
                  summary && formatCredits(summary.credits),
                )}
                onClick={() => sheet.open(id)}
              />
            ))}
          </Stack>
        </Section>
      )}
      {chosen && (
        <CopySheet copy={chosen} current={current} onDeleted={refresh} onClose={sheet.close} />
      )}
    </>
  );
}
