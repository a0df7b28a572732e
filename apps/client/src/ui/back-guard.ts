import { yieldToBrowser } from '../utilities/time-slicing.ts';
import {
  enqueueOperation,
  getEntryState,
  guardPopped,
  historyChanged,
  popEntry,
  pushGuard,
} from './history.ts';
import { dismissSheet, listOpenDialogs } from './modal.ts';

// Back must close the top sheet and nothing else. A sheet opened with `useSheet` has a history
// entry of its own. Any other (held in component state, or deep-linked) gets a guard entry.

interface SheetRecord {
  close: () => void;
  /** The `sheetId` of the history entry that opened the sheet. */
  sheetId?: number;
  /** True until the first `syncGuard` after the sheet mounts. */
  isNew: boolean;
}

const records = new WeakMap<HTMLDialogElement, SheetRecord>();

function listRecords(): SheetRecord[] {
  return listOpenDialogs().flatMap((dialog) => records.get(dialog) ?? []);
}

/** Pushes or pops a guard, so that the current history entry belongs to the top sheet. */
function syncGuard(): void {
  if (listOpenDialogs().at(-1)?.hasAttribute('data-leaving')) return;
  const openRecords = listRecords();
  const top = openRecords.at(-1);
  const { sheetId, isGuard } = getEntryState();
  const [owner, ...otherNewRecords] = openRecords.filter(({ isNew }) => isNew);
  // If several sheets mount together, as after a reload, the entry's owner is unknown.
  if (
    owner &&
    otherNewRecords.length === 0 &&
    !openRecords.some((record) => record.sheetId === sheetId)
  )
    owner.sheetId = sheetId;
  for (const record of openRecords) record.isNew = false;

  if (isGuard) {
    if (!top || top.sheetId !== undefined) popEntry();
    return;
  }
  if (!top || (sheetId !== undefined && top.sheetId === sheetId)) return;
  top.sheetId = undefined;
  pushGuard();
}

/** Deferred by a task, so that React has rendered the change. */
function scheduleSync(): void {
  void yieldToBrowser().then(() => enqueueOperation(syncGuard));
}

historyChanged.listen(scheduleSync);
guardPopped.listen(() => {
  const top = listRecords().at(-1);
  if (top) dismissSheet(top.close);
});

/** Makes Back call `close` while `dialog` is the top sheet. Returns the cleanup function. */
export function registerBackHandler(dialog: HTMLDialogElement, close: () => void): () => void {
  records.set(dialog, { close, isNew: true });
  scheduleSync();
  return () => {
    records.delete(dialog);
    scheduleSync();
  };
}
