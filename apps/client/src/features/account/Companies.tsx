import { accountText as text, bootText, savesText } from '@deadhead/content';
import type { ReactNode } from 'react';
import { formatClock, formatCredits, joinFacts } from '../../format/index.ts';
import { Button, Notice, Row, Section, Stack, Text, useSheet } from '../../ui/index.ts';
import { CompanySheet } from './CompanySheet.tsx';
import { useBackup, useFetched, useOpenCompany } from './hooks.ts';
import { formatBackupError } from './errors.ts';

export function Companies(): ReactNode {
  const [backup, { backedUp, conflict, failure, unsentNames }] = useBackup();
  const openId = useOpenCompany()?.companyId;
  const {
    value: companies,
    error,
    refresh,
  } = useFetched(backup.listCompanies, `${(conflict ?? backedUp)?.etag} ${unsentNames?.length}`);
  const sheet = useSheet('company');
  const chosen = companies?.find(({ companyId }) => companyId === sheet.value);

  function handleDeletion(): void {
    sheet.close();
    refresh();
    // There may now be room for the open company.
    void backup.check();
  }

  if (error && failure) return null;
  return (
    <Section title={text.companies}>
      {!!error && (
        <Notice tone="warning" action={<Button onClick={refresh}>{bootText.tryAgain}</Button>}>
          {formatBackupError(error)}
        </Notice>
      )}
      {!error && !companies?.length && (
        <Text tone="muted">{companies ? text.noCompanies : text.asking}</Text>
      )}
      {!openId && !!companies?.length && <Text>{text.chooseCompany}</Text>}
      <Stack>
        {companies?.map(({ companyId, summary, storedAtMs }) => (
          <Row
            key={companyId}
            eyebrow={companyId === openId && savesText.playingNow}
            tone={openId ? 'plain' : 'attention'}
            title={<bdi>{summary.name}</bdi>}
            subtitle={joinFacts(formatClock(storedAtMs), formatCredits(summary.credits))}
            onClick={() => sheet.open(companyId)}
          />
        ))}
      </Stack>
      {chosen && <CompanySheet listed={chosen} onDeleted={handleDeletion} onClose={sheet.close} />}
    </Section>
  );
}
