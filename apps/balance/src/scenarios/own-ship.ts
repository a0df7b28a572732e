import type { Game, Ship } from '@deadhead/sim';
import {
  findShip,
  getAvatar,
  getReadyAtMs,
  getShipSpec,
  isHq,
  listOpenOffers,
  listPortJobs,
  quoteLeg,
} from '@deadhead/sim/queries';
import { canCarry, findBestLoads } from '../bots/loads.ts';
import type { Load } from '../bots/loads.ts';
import type { Plan } from './plan.ts';
import type { Recorder } from './recorder.ts';

type Loading = NonNullable<Plan['loading']>;

function listLoads(game: Game, ship: Ship, loading: Loading): Load[] {
  const crew = { spec: getShipSpec(game.rules, ship), pilot: getAvatar(game) };
  if (loading === 'packed') return findBestLoads(game, ship, crew);
  return listPortJobs(game, ship.portId, ship)
    .filter((job) => canCarry(game, crew, job))
    .map((job) => ({
      toId: job.destinationId,
      contracts: [job],
      charterLoads: [],
      payout: job.payout,
    }));
}

/** Flies the player's ship between HQs to the end of the scenario, always with the load of the best hourly profit. */
export function flyOwnShip(
  { setup, game, tryCommand, advanceTo }: Recorder,
  loading: Loading,
): void {
  const endMs = setup.startMs + setup.durationMs;
  const { id: pilotId, shipId } = getAvatar(game);
  const ship = findShip(game, shipId);
  if (!ship) return;
  for (const { id } of listOpenOffers(game)) tryCommand({ type: 'acceptCharter', charterId: id });

  const getProfitPerMs = ({ toId, payout }: Load): number => {
    const { fuelCost, durationMs } = quoteLeg(game, ship, toId);
    return (payout - fuelCost) / durationMs;
  };
  while (advanceTo(getReadyAtMs(game, ship))) {
    const hasLaunched = listLoads(game, ship, loading)
      .filter(({ toId }) => isHq(game, toId) && quoteLeg(game, ship, toId).arrivalMs <= endMs)
      .sort((a, b) => getProfitPerMs(b) - getProfitPerMs(a))
      .some(({ contracts, charterLoads }) => {
        const contractIds = contracts.map(({ id }) => id);
        return tryCommand({
          type: 'dispatch',
          shipId: ship.id,
          pilotId,
          contractIds,
          charterLoads,
        });
      });
    if (!hasLaunched) advanceTo(game.state.boardsUntilMs);
  }
}
