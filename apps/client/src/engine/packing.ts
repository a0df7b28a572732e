import { LIMITS, type Summary } from '@deadhead/protocol';
import { isValidEntry, openSave, SAVE_FORMAT, SAVE_VERSION } from '@deadhead/sim';
import type { OpenSaveResult, Rules, Save, State } from '@deadhead/sim';
import { filterIntactPages, fromPages, toPages } from './pages.ts';
import type { PackedSave } from './schema.ts';
import { yieldToBrowser } from '../utilities/time-slicing.ts';

export function summarizeState({ name, credits, ships, pilots, nowMs, decisions }: State): Summary {
  const counts = { ships: ships.length, pilots: pilots.length };
  // An edited file can hold a longer name than the server takes.
  return {
    name: name.slice(0, LIMITS.nameChars),
    credits,
    ...counts,
    nowMs,
    decisions,
    saveVersion: SAVE_VERSION,
  };
}

export async function packSave({ version, state, logbook }: Save): Promise<PackedSave> {
  return { version, stateJson: JSON.stringify(state), pages: await toPages(logbook) };
}

/** Migrates and validates a save. A damaged page or an invalid entry leaves a gap in the logbook. */
export async function unpackSave(
  rules: Rules,
  { version, stateJson, pages }: PackedSave,
): Promise<OpenSaveResult> {
  let state: unknown;
  try {
    state = JSON.parse(stateJson);
  } catch {
    return { ok: false, problem: { code: 'damaged', detail: 'it is not valid JSON' } };
  }
  const logbook = await fromPages(await filterIntactPages(pages));
  const save = { format: SAVE_FORMAT, version, state, logbook };
  // Validating a large company takes a whole time slice.
  await yieldToBrowser();
  const opened = openSave(rules, save);
  await yieldToBrowser();
  if (opened.ok || logbook.length === 0) return opened;
  const { nextEntrySeq = 0 } = parseStateFields(stateJson);
  const validEntries = logbook
    .filter((entry) => isValidEntry(entry) && entry.seq < nextEntrySeq)
    .sort((a, b) => a.seq - b.seq)
    .filter(({ seq }, index, entries) => seq !== entries[index - 1]?.seq);
  return openSave(rules, { ...save, logbook: validEntries });
}

/** Reads two fields of a state that may be damaged. A field that is invalid is undefined. */
export function parseStateFields(
  stateJson: string,
): Partial<Pick<State, 'nextEntrySeq' | 'clockOffsetMs'>> {
  const toCount = (value: number): number | undefined =>
    Number.isSafeInteger(value) && value >= 0 ? value : undefined;
  try {
    const { nextEntrySeq, clockOffsetMs } = JSON.parse(stateJson) as State;
    return { nextEntrySeq: toCount(nextEntrySeq), clockOffsetMs: toCount(clockOffsetMs) };
  } catch {
    return {};
  }
}
