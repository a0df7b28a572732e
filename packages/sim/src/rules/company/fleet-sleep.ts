import type { Game } from '../../model/game.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { HOUR_MS } from '../../utilities/units.ts';

/** How long Independent pilots keep working after the player's last decision. */
export function getAwakeMs({ rules, state }: Game): number {
  const { office, catchUpLimitHours } = rules.tuning.independents;
  const { awakeHours } = assertDefined(
    office[Math.max(0, state.officeLevel - 1)],
    'office for state.officeLevel',
  );
  return Math.round(Math.min(awakeHours, catchUpLimitHours) * HOUR_MS);
}

export function getSleepAtMs(game: Game): number {
  return game.state.lastDecisionMs + getAwakeMs(game);
}

/** True if the sleep time has passed and at least one pilot is Independent. */
export function isFleetAsleep(game: Game): boolean {
  const { nowMs, pilots } = game.state;
  return nowMs >= getSleepAtMs(game) && pilots.some((pilot) => pilot.mode === 'independent');
}
