import * as z from 'zod/mini';
import type { Rules } from '../model/content-index.ts';
import { openGame } from '../model/game.ts';
import type { Entry, State } from '../model/state.ts';
import { entrySchema } from '../model/entry-schema.ts';
import { updateCharterOffers } from '../rules/charters/offers.ts';
import { findOversizedField } from './headroom.ts';
import { findLogbookProblem, findStateProblem } from './invariants.ts';
import { scanJson } from './json-scan.ts';
import { migrations, SAVE_VERSION } from './migrations.ts';
import type { Json } from './migrations.ts';
import { reconcileState } from './reconcile.ts';
import { renameEntryIds, renameStateIds } from './rename-ids.ts';
import { stateSchema } from '../model/state-schema.ts';

export const SAVE_FORMAT = 'deadhead-save';
export const MAX_SAVE_BYTES = 50_000_000;

const FIRST_CHARTERS_VERSION = 4;
const FORMAT_JSON = `"${SAVE_FORMAT}"`;
/** Only the first issue is reported. Without this, zod collects one per field of every bad item. */
const FIRST_ISSUE_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export interface Save {
  format: typeof SAVE_FORMAT;
  version: number;
  state: State;
  /** The latest entries, oldest first. */
  logbook: Entry[];
  /** The player's scenario records, in an exported file. The rules pass them on unread. */
  scenarios?: unknown;
}

export type SaveProblem =
  | { code: 'empty' | 'cut-short' | 'not-a-save' }
  | { code: 'too-large'; maxBytes: number }
  | { code: 'newer'; version: number; supported: number }
  | { code: 'damaged'; detail: string };

export type OpenSaveResult = { ok: true; save: Save } | { ok: false; problem: SaveProblem };

const envelopeSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.int().check(z.gte(1)),
});

function createFailure(problem: SaveProblem): OpenSaveResult {
  return { ok: false, problem };
}

function createSchemaFailure(root: string, error: z.core.$ZodError): OpenSaveResult {
  const path = [root, ...(error.issues[0]?.path ?? [])].map(String).join('.');
  return createFailure({ code: 'damaged', detail: `${path.slice(0, 120)} is missing or wrong` });
}

export function isValidEntry(value: unknown): value is Entry {
  return entrySchema.safeParse(value).success;
}

export function toSave(rules: Rules, state: State, logbook: readonly Entry[]): Save {
  const kept = logbook.slice(-rules.tuning.company.logbookEntries);
  return { format: SAVE_FORMAT, version: SAVE_VERSION, state, logbook: kept };
}

/** Migrates, validates and fits a save to today's content. What it is given stays untouched. */
export function openSave(rules: Rules, data: unknown): OpenSaveResult {
  const version = envelopeSchema.safeParse(data).data?.version;
  if (version === undefined) return createFailure({ code: 'not-a-save' });
  if (version > SAVE_VERSION)
    return createFailure({ code: 'newer', version, supported: SAVE_VERSION });
  let current = data as Json;
  for (const migration of migrations.slice(version - 1)) {
    try {
      current = migration.migrate(current);
    } catch {
      return createFailure({
        code: 'damaged',
        detail: `it cannot be upgraded from version ${version}`,
      });
    }
  }

  const state = stateSchema.safeParse(current.state, FIRST_ISSUE_ONLY);
  if (!state.success) return createSchemaFailure('state', state.error);
  if (!Array.isArray(current.logbook))
    return createFailure({ code: 'damaged', detail: 'logbook is missing' });
  const logbook: Entry[] = [];
  // One at a time, so that a long list of rubbish is refused at its first item.
  for (const item of current.logbook) {
    const entry = entrySchema.safeParse(item, FIRST_ISSUE_ONLY);
    if (!entry.success) return createSchemaFailure(`logbook.${logbook.length}`, entry.error);
    logbook.push(entry.data);
  }
  const detail = findStateProblem(state.data) ?? findLogbookProblem(state.data, logbook);
  if (detail) return createFailure({ code: 'damaged', detail });
  renameStateIds(rules, state.data);
  renameEntryIds(rules, logbook);
  logbook.push(...reconcileState(rules, state.data));
  // Otherwise the goal to accept a charter would have no offer until the next period.
  if (version < FIRST_CHARTERS_VERSION && !findOversizedField(state.data))
    updateCharterOffers(openGame(rules, state.data), state.data.nowMs);
  const save = toSave(rules, state.data, logbook);
  const { scenarios } = data as Pick<Save, 'scenarios'>;
  return { ok: true, save: scenarios === undefined ? save : { ...save, scenarios } };
}

function hasSaveMarker(json: string): boolean {
  return json.startsWith('{') && json.includes(FORMAT_JSON);
}

function getParseProblem(json: string, isTruncated: boolean): SaveProblem {
  if (`{"format":${FORMAT_JSON}`.startsWith(json)) return { code: 'cut-short' };
  if (!hasSaveMarker(json)) return { code: 'not-a-save' };
  return isTruncated ? { code: 'cut-short' } : { code: 'damaged', detail: 'it is not valid JSON' };
}

/** Opens a save's text. Callers that know its size in bytes should check that first. */
export function parseSave(rules: Rules, text: string): OpenSaveResult {
  if (text.length > MAX_SAVE_BYTES)
    return createFailure({ code: 'too-large', maxBytes: MAX_SAVE_BYTES });
  // Trimming also drops a byte order mark.
  const json = text.trim();
  if (json === '') return createFailure({ code: 'empty' });
  const shape = scanJson(json);
  if (shape === 'oversized') {
    const detail = 'it holds more values than any company has';
    return createFailure(
      hasSaveMarker(json) ? { code: 'damaged', detail } : { code: 'not-a-save' },
    );
  }
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return createFailure(getParseProblem(json, shape === 'truncated'));
  }
  return openSave(rules, data);
}

/** Opens a file, which anyone may have edited: its figures must also leave room to play on. */
export function importSave(rules: Rules, text: string): OpenSaveResult {
  const opened = parseSave(rules, text);
  const field = opened.ok && findOversizedField(opened.save.state);
  return field
    ? createFailure({ code: 'damaged', detail: `${field.slice(0, 120)} is too large` })
    : opened;
}
