import { useEffect, useState } from 'react';
import { useHost } from '../../game/host-context.ts';
import { listCopies } from '../../engine/copies.ts';
import type { Copy } from '../../engine/schema.ts';

/** The copies on this device, newest first, and the function that reads them again. */
export function useCopies(): [copies: Copy[], refresh: () => void] {
  const { database, onCommit } = useHost();
  const [copies, setCopies] = useState<Copy[]>([]);
  const [refreshCount, setRefreshCount] = useState(0);
  useEffect(() => {
    // If storage is failing, a banner already reports it.
    const readCopies = (): void =>
      void database.read(listCopies).then(setCopies, () => setCopies([]));
    readCopies();
    return onCommit(readCopies);
  }, [database, onCommit, refreshCount]);
  return [copies, () => setRefreshCount(refreshCount + 1)];
}
