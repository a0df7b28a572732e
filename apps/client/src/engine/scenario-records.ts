// The best result and the current run of each scenario. They belong to the player, not to a company,
// so they are merged and never replaced. This module does not load the scenarios' rules.
import { isEqual } from 'es-toolkit';
import * as z from 'zod/mini';
import { createSignal } from '../utilities/signal.ts';
import type { Database } from './database.ts';
import type { Tables } from './schema.ts';

export const RECORDS_FORMAT = 'deadhead-scenarios';

const KEY_PREFIX = 'scenario:';
/** Ten years of weekly challenges, and the written scenarios. */
const MAX_RECORD_COUNT = 1_000;
/** JSON of `PackedMoves`. `unpackMoves` validates it when it is played. */
const movesJsonSchema = z.string().check(z.maxLength(1_000_000));

const recordSchema = z.object({
  scenarioId: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  best: z.optional(
    z.object({
      /** 0 for no medal, up to 3 for gold. */
      medalRank: z.int().check(z.gte(0), z.lte(3)),
      sortKey: z.number(),
      value: z.number(),
      missingT: z.number(),
      rulesVersion: z.string().check(z.maxLength(64)),
      movesJson: movesJsonSchema,
    }),
  ),
  run: z.optional(
    z.object({
      /** Device time. */
      savedAtMs: z.int().check(z.gte(0), z.lte(Date.UTC(3000))),
      /** The moves from this index on are undone. */
      moveCount: z.int().check(z.gte(0)),
      isFinished: z.boolean(),
      movesJson: movesJsonSchema,
    }),
  ),
});

export type ScenarioRecord = z.infer<typeof recordSchema>;

/** Emits after a transaction that may have changed a record. */
export const recordsChanged = createSignal();

/** Returns the valid records in untrusted `data`, so that a damaged one costs no other. */
export function parseRecords(data: unknown): ScenarioRecord[] {
  const items: unknown[] = Array.isArray(data) ? data.slice(0, MAX_RECORD_COUNT) : [];
  return items.flatMap((item) => recordSchema.safeParse(item).data ?? []);
}

/** A file of records alone. An exported company has the same `scenarios` field. */
export function formatRecordsText(scenarios: readonly ScenarioRecord[]): string {
  return JSON.stringify({ format: RECORDS_FORMAT, scenarios });
}

/** The records in the text of either kind of file; none if it is not JSON. */
export function parseRecordsText(text: string): ScenarioRecord[] {
  try {
    return parseRecords((JSON.parse(text.trim()) as { scenarios?: unknown }).scenarios);
  } catch {
    return [];
  }
}

/** Compares by each key in turn. The last key breaks ties, so the order of merging never matters. */
function selectGreater<T>(
  a: T | undefined,
  b: T | undefined,
  listKeys: (item: T) => number[],
): T | undefined {
  if (!a || !b) return a ?? b;
  const otherKeys = listKeys(b);
  const difference = listKeys(a)
    .map((key, index) => key - (otherKeys[index] ?? 0))
    .find(Boolean);
  return (difference ? difference > 0 : JSON.stringify(a) >= JSON.stringify(b)) ? a : b;
}

/** Keeps the better result and the later run. */
function mergeRecord(stored: ScenarioRecord | undefined, added: ScenarioRecord): ScenarioRecord {
  const best = selectGreater(stored?.best, added.best, ({ medalRank, sortKey }) => [
    medalRank,
    sortKey,
  ]);
  const run = selectGreater(stored?.run, added.run, ({ savedAtMs }) => [savedAtMs]);
  return recordSchema.parse({
    scenarioId: added.scenarioId,
    ...(best && { best }),
    ...(run && { run }),
  });
}

/** In order of `scenarioId`. */
export async function readRecords({ values }: Tables): Promise<ScenarioRecord[]> {
  return parseRecords(await values.where(':id').startsWith(KEY_PREFIX).toArray());
}

export async function readRecord(
  { values }: Tables,
  scenarioId: string,
): Promise<ScenarioRecord | undefined> {
  return recordSchema.safeParse(await values.get(KEY_PREFIX + scenarioId)).data;
}

/** The caller emits `recordsChanged` once its transaction has committed. */
export async function mergeRecords(
  tables: Tables,
  records: readonly ScenarioRecord[],
): Promise<void> {
  for (const record of records) {
    const stored = await readRecord(tables, record.scenarioId);
    const merged = mergeRecord(stored, record);
    if (!isEqual(merged, stored)) await tables.values.put(merged, KEY_PREFIX + record.scenarioId);
  }
}

export async function importRecords(
  database: Database,
  records: readonly ScenarioRecord[],
): Promise<void> {
  await database.write((tables) => mergeRecords(tables, records));
  recordsChanged.emit();
}
