import type { IdTable, Rename } from '@deadhead/content';
import type { Rules } from '../model/content-index.ts';
import type { Entry, State } from '../model/state.ts';

type Json = Record<string, unknown>;

/** The table of each field, in a state or a logbook entry, that holds an id or a list of ids. */
// prettier-ignore
const TABLE_BY_FIELD = new Map<string, IdTable>(Object.entries({
  portId: 'ports', originId: 'ports', destinationId: 'ports', destinationIds: 'ports',
  fromId: 'ports', toId: 'ports', homeId: 'ports',
  modelId: 'ships', everOwnedModelIds: 'ships', liveryId: 'liveries', patternId: 'liveryPatterns',
  classId: 'classes', classIds: 'classes', goodId: 'goods', goodIds: 'goods',
  skillId: 'skills', traitIds: 'traits', specialityIds: 'specialities',
  stageId: 'projects', builtStageIds: 'projects', eventId: 'calls',
  findId: 'finds', findIds: 'finds', goalId: 'goals', claimedGoalIds: 'goals',
  hiredVeteranIds: 'veterans', clientId: 'clients', kindId: 'charterKinds',
  holdKindId: 'holdKinds', shortageId: 'shortages', colorId: 'lineColors',
} as const));

/** Calls and incidents share their ids. */
function isInTable({ table }: Rename, expected: IdTable): boolean {
  return table === expected || (expected === 'calls' && table === 'incidents');
}

/** The successor of `id` in `content.renames`, or `id` if it has none. */
export function resolveRenamedId(renames: readonly Rename[], table: IdTable, id: string): string {
  return renames.find((rename) => rename.from === id && isInTable(rename, table))?.to ?? id;
}

function resolveChoiceId(renames: readonly Rename[], callId: string, choiceId: string): string {
  const choiceRenames = renames.filter(
    (each) => each.table === 'choices' && each.callId === callId,
  );
  return resolveRenamedId(choiceRenames, 'choices', choiceId);
}

/** Renames the port at the start of a contract's or a candidate's id. */
function resolvePrefixedId(renames: readonly Rename[], id: string): string {
  return id.replace(/^[^:]+/, (portId) => resolveRenamedId(renames, 'ports', portId));
}

/** Renames, in place and at any depth, each field in `TABLE_BY_FIELD` and each contract's id. */
function renameFields(renames: readonly Rename[], node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  const fields = node as Json;
  for (const [key, value] of Object.entries(fields)) {
    const table = TABLE_BY_FIELD.get(key);
    if (table && typeof value === 'string') fields[key] = resolveRenamedId(renames, table, value);
    else if (table && Array.isArray(value))
      fields[key] = value.map((id: string) => resolveRenamedId(renames, table, id));
    else renameFields(renames, value);
  }
  if (typeof fields.id === 'string') fields.id = resolvePrefixedId(renames, fields.id);
}

/** `merge` combines two values whose keys have the same successor. */
function renameKeys<Value>(
  renames: readonly Rename[],
  table: IdTable,
  record: Record<string, Value>,
  merge: (first: Value, second: Value) => Value = (first) => first,
): Record<string, Value> {
  const renamed = new Map<string, Value>();
  for (const [id, value] of Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const newId = resolveRenamedId(renames, table, id);
    const other = renamed.get(newId);
    renamed.set(newId, other === undefined ? value : merge(other, value));
  }
  return Object.fromEntries(renamed);
}

function removeDuplicates(ids: string[]): void {
  ids.splice(0, ids.length, ...new Set(ids));
}

/**
 * Two ports cannot be merged, because a trip or a charter between them would lead nowhere. This
 * omits a port's rename if the company knows its successor, and the old port then counts as removed.
 */
function listApplicableRenames(renames: readonly Rename[], { ports }: State): Rename[] {
  const takenIds = new Set(Object.keys(ports).filter((id) => ports[id]?.discovered));
  return renames.filter(({ table, from, to }) => {
    if (table !== 'ports' || to === null || !Object.hasOwn(ports, from)) return true;
    if (takenIds.has(to)) return false;
    takenIds.add(to);
    return true;
  });
}

/** Applies `content.renames` to `state` in place. */
export function renameStateIds({ content }: Rules, state: State): void {
  if (!content.renames?.length) return;
  const renames = listApplicableRenames(content.renames, state);
  const add = (first: number, second: number): number => first + second;
  renameFields(renames, state);
  for (const { table, from, to } of renames) {
    const port = table === 'ports' && Object.hasOwn(state.ports, from) && state.ports[from];
    if (!port || to === null) continue;
    state.ports[to] = port;
    Reflect.deleteProperty(state.ports, from);
  }
  state.hiredCandidateIds = state.hiredCandidateIds.map((id) => resolvePrefixedId(renames, id));
  state.bestRanks = renameKeys(renames, 'skills', state.bestRanks, Math.max);
  state.classDeliveries = renameKeys(renames, 'classes', state.classDeliveries, add);
  state.reputation = renameKeys(renames, 'clients', state.reputation, add);
  state.callRecords = renameKeys(renames, 'calls', state.callRecords);
  state.standingAnswers = renameKeys(renames, 'calls', state.standingAnswers);
  for (const [callId, record] of Object.entries(state.callRecords))
    record.choiceId &&= resolveChoiceId(renames, callId, record.choiceId);
  for (const [callId, choiceId] of Object.entries(state.standingAnswers))
    state.standingAnswers[callId] = resolveChoiceId(renames, callId, choiceId);
  for (const pilot of state.pilots) {
    pilot.skills = renameKeys(renames, 'skills', pilot.skills, Math.max);
    [
      pilot.traitIds,
      pilot.specialityIds,
      pilot.orders.classIds ?? [],
      pilot.orders.destinationIds ?? [],
    ].forEach(removeDuplicates);
  }
  const { claimedGoalIds, findIds, everOwnedModelIds, hiredVeteranIds } = state;
  [claimedGoalIds, findIds, everOwnedModelIds, hiredVeteranIds].forEach(removeDuplicates);
}

/** Applies `content.renames` to `entries` in place. */
export function renameEntryIds({ content: { renames } }: Rules, entries: readonly Entry[]): void {
  if (!renames?.length) return;
  for (const entry of entries) {
    renameFields(renames, entry);
    if (entry.kind === 'event')
      entry.choiceId &&= resolveChoiceId(renames, entry.eventId, entry.choiceId);
  }
}
