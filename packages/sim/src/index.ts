// The core: creating, running and saving a game. Read-only queries are in `queries/index.ts`.

export { execute, executeAll, plan, planAll } from './commands/execute.ts';
export type {
  Command,
  CommandBatch,
  CommandOf,
  CommandResult,
  CommandType,
  QuoteOf,
} from './commands/execute.ts';
export { foundCompany } from './commands/found-company.ts';
export type { LineDraft } from './commands/lines.ts';
export type { ShipOrderRequest } from './commands/ship-orders.ts';
export { createRules } from './model/content-index.ts';
export type { Rules } from './model/content-index.ts';
export { copyGame, openGame, takeEntries } from './model/game.ts';
export type { Game } from './model/game.ts';
export type { Refusal, Refused } from './model/refusal.ts';
export type * from './model/state.ts';
export { holdContracts } from './rules/pilots/scheduling.ts';
export { findStateProblem } from './save/invariants.ts';
export { SAVE_VERSION } from './save/migrations.ts';
export { renameEntryIds, resolveRenamedId } from './save/rename-ids.ts';
export {
  importSave,
  isValidEntry,
  MAX_SAVE_BYTES,
  openSave,
  parseSave,
  SAVE_FORMAT,
  toSave,
} from './save/save.ts';
export type { OpenSaveResult, Save, SaveProblem } from './save/save.ts';
export { advance } from './simulation/advance.ts';
export { ClockError, readClock, toDeviceTimeMs } from './simulation/clock.ts';
export { PilotRefusedError } from './simulation/pilot-decision.ts';
export { getNextEventMs } from './simulation/schedule.ts';
export { assertDefined } from './utilities/assert.ts';
export {
  createRng,
  deriveSeed,
  getRandomInt,
  pickRandom,
  rollPercent,
  shuffleItems,
} from './utilities/random.ts';
export type { Rng } from './utilities/random.ts';
export { DAY_MS, HOUR_MS, KM_PER_MKM, MINUTE_MS, SECOND_MS } from './utilities/units.ts';
