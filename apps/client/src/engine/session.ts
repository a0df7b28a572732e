import type {
  Command,
  CommandBatch,
  CommandResult,
  CommandType,
  Entry,
  Game,
  Totals,
} from '@deadhead/sim';

/** What happened during an absence. It is stored with the save until the player dismisses it. */
export interface AwayReport {
  fromMs: number;
  toMs: number;
  /** The absence's first entry. The logbook may have dropped it, but `totals` still includes it. */
  fromSeq: number;
  totals: Totals;
  byPilot: Record<number, Totals>;
}

/** Logbook entries by `seq`: `fromSeq` is inclusive and `toSeq` is exclusive. */
export interface SeqRange {
  fromSeq: number;
  toSeq: number;
}

/** A command that the rules allow can still fail to be stored, and then it did not happen. */
export type RunResult<Type extends CommandType = CommandType> =
  CommandResult<Type> | { readonly ok: false; readonly refusal: { code: 'not-stored' } };

/** The company being played, as screens see it. */
export interface Session {
  /** A snapshot, never changed in place. Its `nowMs` is that of the last event or command. */
  readonly getGame: () => Game;
  readonly getAway: () => AwayReport | null;
  /** Calls `listener` for each new snapshot or away report. */
  readonly subscribe: (listener: () => void) => () => void;
  /**
   * Calls `listener` with entries once they are stored. `live` is false for those of an absence.
   */
  readonly onEntries: (listener: (entries: readonly Entry[], live: boolean) => void) => () => void;
  /** Catches up, executes and stores. It resolves only when the result is on the device. */
  readonly run: <C extends Command>(command: C) => Promise<RunResult<C['type']>>;
  /** Runs `commands` in one write: all of them, or none if any is refused. */
  readonly runAll: (commands: readonly Command[]) => Promise<RunResult>;
  /** Keeps Independent pilots off the contracts on screen; an empty list releases them. */
  readonly hold: (contractIds: readonly string[]) => void;
  /** The kept entries, oldest first. */
  readonly readLogbook: () => Promise<readonly Entry[]>;
  /**
   * Synchronous. Includes at least the entries from `fromSeq` on; undefined if they are not loaded.
   */
  readonly getLogbook: (fromSeq?: number) => readonly Entry[] | undefined;
  /** Removes and returns the entries of absences too short for a report. `subscribe` signals more. */
  readonly takeMissedRanges: () => SeqRange[];
  readonly dismissAway: () => Promise<void>;
}

export const NOT_STORED = { ok: false, refusal: { code: 'not-stored' } } as const;
const NOTHING_TO_RUN = { ok: true, quote: { price: 0 } } as const;

export function createCommandRunners(
  runBatch: (commands: CommandBatch) => Promise<RunResult>,
): Pick<Session, 'run' | 'runAll'> {
  return {
    run: (command) => runBatch([command]),
    runAll: ([first, ...rest]) =>
      first ? runBatch([first, ...rest]) : Promise.resolve(NOTHING_TO_RUN),
  };
}
