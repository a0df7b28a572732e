import { toDeviceTimeMs } from '@deadhead/sim';
import type { Game, Save } from '@deadhead/sim';
import { act, render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { onTestFinished, vi } from 'vitest';
import { HostContext } from '../src/game/host-context.ts';
import { openDatabase } from '../src/engine/database.ts';
import { createHost, type Host } from '../src/engine/host.ts';
import { SessionContext } from '../src/game/hooks.ts';
import { HashRouter } from '../src/ui/index.ts';
import { makeSave, rules } from './company.ts';

export { grantCredits, makeSave, executeOrThrow, rules, START_MS } from './company.ts';

/** Simulates one browser tab. Hosts with the same `databaseName` share a device. */
export function makeHost(databaseName: string = crypto.randomUUID()) {
  const host = createHost(rules, openDatabase(databaseName));
  onTestFinished(() => {
    const { phase } = host.getStatus();
    if (phase.name === 'playing') phase.engine.stop();
    vi.useRealTimers();
  });
  return host;
}

export function getEngine(host: Host) {
  const { phase } = host.getStatus();
  if (phase.name === 'playing') return phase.engine;
  if (phase.name === 'trouble' && 'error' in phase.trouble) throw phase.trouble.error;
  throw new Error(`No company is open: ${JSON.stringify(phase)}`);
}

interface Options {
  /** Edits a new company before it opens. The result has to be a valid save. */
  prepare?: (game: Game) => void;
  /** Opens this instead of a new company. */
  save?: Save;
  /** Such as `/fleet?ship=3`. */
  hash?: string;
  /** Opens the company after an absence of this length. */
  awayMs?: number;
}

/** Renders `ui` with a real engine. The clock is frozen at the save's time until `passTime`. */
export async function renderGame(ui: ReactNode, options: Options = {}) {
  const { prepare, save = makeSave(prepare), hash = '/', awayMs = 0 } = options;
  vi.setSystemTime(toDeviceTimeMs(save.state, save.state.nowMs) + awayMs);
  const host = makeHost();
  await host.replace(save, 'import');
  const session = getEngine(host);
  history.replaceState(null, '', hash.replace(/^#?/, '#'));
  const view = render(ui, {
    wrapper: ({ children }) => (
      <HostContext value={host}>
        <SessionContext value={session}>
          <HashRouter>{children}</HashRouter>
        </SessionContext>
      </HostContext>
    ),
  });

  const moveClock = (ms: number) => {
    vi.setSystemTime(Date.now() + ms);
    return session.wake();
  };
  return {
    ...view,
    host,
    session,
    user: userEvent.setup(),
    /** Advances the clock as an absence. Five minutes or more can produce an away report. */
    passTime: (ms: number) => act(() => moveClock(ms)),
    /** Advances the clock with the page visible: entries are live, and held contracts stay held. */
    watchTime: (ms: number) =>
      act(async () => {
        for (let startMs = ms; startMs > 0; startMs -= 5000)
          await moveClock(Math.min(startMs, 5000));
      }),
  };
}
