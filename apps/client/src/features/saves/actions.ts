import { refusalText, savesText } from '@deadhead/content';
import { importSave, MAX_SAVE_BYTES, toSave } from '@deadhead/sim';
import { checkName } from '@deadhead/sim/queries';
import type { OpenSaveResult, Rules, Save, SaveProblem } from '@deadhead/sim';
import type { Copy, CopyReason } from '../../engine/schema.ts';
import { createCompanySave, type Host } from '../../engine/host.ts';
import {
  importRecords,
  mergeRecords,
  parseRecords,
  parseRecordsText,
  readRecords,
  RECORDS_FORMAT,
  recordsChanged,
} from '../../engine/scenario-records.ts';
import { links } from '../../game/links.ts';
import { formatMessage } from '../../format/index.ts';
import { navigate } from '../../ui/index.ts';
import { exportText } from './export.ts';

const BYTES_PER_MB = 1_000_000;
/** `format` is the first key of a file, in the order written and in sorted order. */
const RECORDS_MARKER_BYTES = 200;

export function formatSaveProblem(problem: SaveProblem): string {
  const figures = { ...problem, megabytes: MAX_SAVE_BYTES / BYTES_PER_MB };
  return formatMessage<string>(savesText.problems[problem.code], figures);
}

export function classifyStorageError(error: unknown): 'full' | 'newer' | 'denied' | 'closed' {
  const { name, message = '' } = Object(error) as Partial<Error>;
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'newer';
  // Chromium reports blocked site data as an UnknownError, so only its message identifies it.
  const isDenied =
    name === 'SecurityError' || name === 'MissingAPIError' || message.includes('denied permission');
  return isDenied ? 'denied' : 'closed';
}

export function formatStorageError(error: unknown): string {
  return savesText.storage[classifyStorageError(error)];
}

export function formatNameError(rules: Rules, name: string): string | undefined {
  const refusal = checkName(rules, name);
  return (
    refusal &&
    formatMessage<string>(
      refusalText.reasons[refusal.code],
      refusal.code === 'name-too-long' ? refusal : {},
    )
  );
}

export async function readSaveFile(rules: Rules, file: File): Promise<OpenSaveResult> {
  if (file.size > MAX_SAVE_BYTES)
    return { ok: false, problem: { code: 'too-large', maxBytes: MAX_SAVE_BYTES } };
  try {
    return importSave(rules, await file.text());
  } catch {
    return { ok: false, problem: { code: 'damaged', detail: savesText.unreadable } };
  }
}

/** If storage is failing, exports the state and the entries that are in memory. */
export async function exportCompany({ rules, database, getStatus }: Host): Promise<boolean> {
  const { phase } = getStatus();
  if (phase.name !== 'playing') return false;
  const { readSave, getGame, getLogbook } = phase.engine;
  const save = await readSave().catch(() =>
    toSave(rules, getGame().state, getLogbook(Infinity) ?? []),
  );
  const records = await database.read(readRecords).catch(() => []);
  const scenarios = records.length > 0 ? records : undefined;
  return exportText(JSON.stringify({ ...save, scenarios }), save.state.name);
}

// Each of these resolves to an error message, or to undefined on success.

export async function replaceCompany(
  host: Host,
  save: Save,
  reason: CopyReason,
): Promise<string | undefined> {
  try {
    const records = parseRecords(save.scenarios);
    await host.replace(save, reason, (tables) => mergeRecords(tables, records));
    recordsChanged.emit();
    navigate('/', { replace: true });
    return undefined;
  } catch (error) {
    return formatStorageError(error);
  }
}

export async function startCompany(host: Host, name: string): Promise<string | undefined> {
  return (
    formatNameError(host.rules, name) ??
    replaceCompany(host, createCompanySave(host.rules, name), 'new-company')
  );
}

/** If `file` holds scenario records and no company, imports them and shows the scenarios. */
export async function importIfRecordsFile({ database }: Host, file: File): Promise<boolean> {
  const opening = await file
    .slice(0, RECORDS_MARKER_BYTES)
    .text()
    .catch(() => '');
  if (file.size > MAX_SAVE_BYTES || !opening.includes(`"${RECORDS_FORMAT}"`)) return false;
  const records = parseRecordsText(await file.text());
  if (records.length === 0) return false;
  await importRecords(database, records);
  navigate(links.scenarios);
  return true;
}

export async function importFile(host: Host, file: File): Promise<string | undefined> {
  if (await importIfRecordsFile(host, file)) return undefined;
  const opened = await readSaveFile(host.rules, file);
  return opened.ok
    ? replaceCompany(host, opened.save, 'import')
    : formatSaveProblem(opened.problem);
}

export async function restoreCopy(host: Host, copy: Copy): Promise<string | undefined> {
  return host
    .openCopy(copy)
    .then(
      (opened) =>
        opened.ok
          ? replaceCompany(host, opened.save, 'restore')
          : formatSaveProblem(opened.problem),
      formatStorageError,
    );
}
