import { logbookText } from '@deadhead/content';
import { getNextEventMs } from '@deadhead/sim';
import type { Command, Entry, Game } from '@deadhead/sim';
import { createContext, use, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { RunResult, Session } from '../engine/session.ts';
import { showToast, useNow } from '../ui/index.ts';
import { formatRefusal } from './text/refusal.ts';

export const QUOTE_REFRESH_MS = 10_000;

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('No company is open');
  return session;
}

/** The latest game snapshot. Re-renders on each commit. */
export function useGame(): Game {
  const { subscribe, getGame } = useSession();
  return useSyncExternalStore(subscribe, getGame);
}

/**
 * `game` with `nowMs` moved to `deviceMs`, but not past the next event. Nothing else changes
 * between events.
 */
export function getGameAt(game: Game, deviceMs: number): Game {
  const { state } = game;
  const nowMs = Math.min(deviceMs + state.clockOffsetMs, getNextEventMs(game) - 1);
  return nowMs > state.nowMs ? { ...game, state: { ...state, nowMs } } : game;
}

/** `useGame` with `nowMs` refreshed every `intervalMs`, for quotes that depend on the time. */
export function useLiveGame(intervalMs = QUOTE_REFRESH_MS): Game {
  const game = useGame();
  const deviceMs = useNow(intervalMs);
  return useMemo(() => getGameAt(game, deviceMs), [game, deviceMs]);
}

function reportRefusal<Result extends RunResult>({ getGame }: Session, result: Result): Result {
  if (!result.ok) showToast(formatRefusal(getGame(), result.refusal), 'error');
  return result;
}

/** Runs several commands atomically, and shows a toast if they are refused. */
export function useRunAll(): Session['runAll'] {
  const session = useSession();
  return async (commands) => reportRefusal(session, await session.runAll(commands));
}

/** Runs a command, and shows a toast if it is refused. */
export function useRun(): <C extends Command>(command: C) => Promise<RunResult<C['type']>> {
  const session = useSession();
  return async (command) => reportRefusal(session, await session.run(command));
}

/** The retained entries, oldest first, including all from `fromSeq`; undefined while they load. */
export function useLogbook(fromSeq = 0): readonly Entry[] | undefined {
  const { subscribe, getLogbook, readLogbook } = useSession();
  const entries = useSyncExternalStore(subscribe, () => getLogbook(fromSeq));
  const [readStatus, setReadStatus] = useState<'done' | 'failed'>();
  useEffect(() => {
    if (entries) return;
    readLogbook().then(
      () => setReadStatus('done'),
      () => {
        showToast(logbookText.unread, 'error');
        setReadStatus('failed');
      },
    );
  }, [readLogbook, entries]);
  // If the read fails, returns this session's in-memory entries, so that the away report can open.
  return entries ?? (readStatus === 'failed' ? getLogbook(Infinity) : undefined);
}
