import { scenariosText } from '@deadhead/content/scenarios';
import { MAX_SAVE_BYTES } from '@deadhead/sim';
import { Cloud, Share } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import {
  formatRecordsText,
  importRecords,
  parseRecordsText,
} from '../../engine/scenario-records.ts';
import type { ScenarioRecord } from '../../engine/scenario-records.ts';
import { useHost } from '../../game/host-context.ts';
import { links } from '../../game/links.ts';
import { Button, Cluster, Notice, Section, showToast, Text } from '../../ui/index.ts';
import { getBackups } from '../account/hooks.ts';
import { formatStorageError } from '../saves/actions.ts';
import { exportText } from '../saves/export.ts';
import { FileButton } from '../saves/FileButton.tsx';
import { usePersistence } from '../saves/usePersistence.ts';

const text = scenariosText.records;

/** Rendering it asks the browser to keep the game's storage. */
function ExportButton({ records }: { records: ScenarioRecord[] }): ReactNode {
  usePersistence();
  return (
    <Button icon={Share} onClick={() => exportText(formatRecordsText(records), text.fileName)}>
      {text.export}
    </Button>
  );
}

export function RecordsSection({ records }: { records: ScenarioRecord[] }): ReactNode {
  const host = useHost();
  const backup = getBackups(host).scenarios;
  const status = useSyncExternalStore(backup.subscribe, backup.getStatus);
  const [error, setError] = useState<string>();
  useEffect(() => void backup.check(), [backup]);

  /** From an exported company, it takes only the records. */
  async function importFile(file: File): Promise<void> {
    const imported = file.size > MAX_SAVE_BYTES ? [] : parseRecordsText(await file.text());
    if (imported.length === 0) return setError(text.notRecords);
    try {
      await importRecords(host.database, imported);
      setError(undefined);
      showToast(text.imported, 'good');
    } catch (storageError) {
      setError(formatStorageError(storageError));
    }
  }

  return (
    <Section title={text.title}>
      <Text size="sm" tone="muted">
        {text[status]}
      </Text>
      <Cluster grow>
        {records.length > 0 && <ExportButton records={records} />}
        <FileButton onFile={importFile}>{text.import}</FileButton>
        {status === 'onDevice' && (
          <Button icon={Cloud} href={links.account}>
            {text.signIn}
          </Button>
        )}
      </Cluster>
      {error && <Notice tone="error">{error}</Notice>}
    </Section>
  );
}
