// A separate entry point, so that the client loads scenarios only when one is opened.

export {
  createCatalog,
  findWeekStartMs,
  getWeekEndMs,
  getWeekId,
  WEEKLY_YEARS,
} from './catalog.ts';
export type { Catalog } from './catalog.ts';
export { findHint } from './hints.ts';
export type { Hint } from './hints.ts';
export { LINK_LIMITS } from './limits.ts';
export {
  createResultToken,
  formatResultLink,
  openResultLink,
  readResultToken,
  RESULT_ROUTE,
} from './link.ts';
export type { LinkProblem, OpenLinkResult, VerifiedResult } from './link.ts';
export { packMoves, unpackMoves } from './move-format.ts';
export type { PackedMoves } from './move-format.ts';
export { createPlayback, getElapsedMs, replayMoves } from './replay.ts';
export type { Move, Playback, Position } from './replay.ts';
export {
  advanceRun,
  createRun,
  executeMove,
  isFinished,
  listMoves,
  redoMove,
  stopClock,
  toFinishedRun,
  undoMove,
} from './run.ts';
export type { Run } from './run.ts';
export { findMedal, getMedalProgress, getScore, getThresholds, MEDALS } from './score.ts';
export type { Medal, Score } from './score.ts';
export { createSetup } from './setup.ts';
export type { ScenarioSetup } from './setup.ts';
export { listTraffic } from './traffic.ts';
export type { Traffic } from './traffic.ts';
export { findNextStop, startClock } from './stops.ts';
export type { RunningClock, Span, Stop } from './stops.ts';
