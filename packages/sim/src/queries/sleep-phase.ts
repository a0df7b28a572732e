import { isScenario } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getSleepAtMs } from '../rules/company/fleet-sleep.ts';

/**
 * Each period starts with a scheduled event, so two periods always contain a snapshot to notify on.
 */
const SLEEP_WARNING_PERIODS = 2;

/** `postponable` means that `backToWork` would delay fleet sleep by at least one period. */
export type SleepPhase = 'awake' | 'postponable' | 'near' | 'asleep';

/** Always `awake` in a scenario, and for a company with no Independent pilot. */
export function getSleepPhase(game: Game): SleepPhase {
  const { rules, state } = game;
  if (isScenario(game) || !state.pilots.some(({ mode }) => mode === 'independent')) return 'awake';
  const remainingMs = getSleepAtMs(game) - state.nowMs;
  if (remainingMs <= 0) return 'asleep';
  if (remainingMs <= SLEEP_WARNING_PERIODS * rules.periodMs) return 'near';
  return state.nowMs - state.lastDecisionMs >= rules.periodMs ? 'postponable' : 'awake';
}
