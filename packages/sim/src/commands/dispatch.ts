import { findPilot, findShip, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Contract, Pilot, Ship } from '../model/state.ts';
import type { Actor } from '../model/transaction.ts';
import { takeCharterCargo } from '../rules/charters/cargo.ts';
import type { CharterLoad } from '../rules/charters/cargo.ts';
import { findContracts, takeContract } from '../rules/contracts/board-index.ts';
import { isOwnerJobId } from '../model/owner-job-id.ts';
import { listOwnerJobs, takeOwnerJobs } from '../rules/contracts/owner-jobs.ts';
import {
  getInstalment,
  getPayout,
  getShare,
  isFullHold,
  sumMassT,
} from '../rules/contracts/pay.ts';
import { getPeriod } from '../rules/contracts/tariff.ts';
import { checkCrew, checkShipIdle } from '../rules/fleet/availability.ts';
import { getXpForLoad } from '../rules/pilots/experience.ts';
import { checkLoad } from '../rules/trips/checks.ts';
import { findOrderLineId, quoteLaunch, startTrip } from '../rules/trips/departure.ts';
import type { CrewOrder, LaunchQuote } from '../rules/trips/departure.ts';
import { quoteLeg } from '../rules/trips/leg.ts';
import { checkCharterConditions, resolveCharterLoads } from './charter-loads.ts';
import { acceptCommand, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export interface DispatchOrder extends CrewOrder {
  contractIds: readonly string[];
  /** Charter cargo to load beside the board's contracts. */
  charterLoads?: readonly CharterLoad[];
  /** The payout shown to the player. The command is refused if the actual payout is lower. */
  quotedPayout?: number;
}

export interface DispatchQuote extends LaunchQuote {
  massT: number;
  fullHold: boolean;
  payout: number;
  share: number;
  /** Payout less fuel and share. The instalment comes out of it. */
  profit: number;
  instalment: number;
  xp: number;
}

function checkContractCount(
  game: Game,
  ship: Ship,
  { contractIds, charterLoads = [] }: DispatchOrder,
  actor: Actor,
  isLineLeg: boolean,
): Refusal | undefined {
  const { contracts, lines } = game.rules.tuning;
  const pilotMax = isLineLeg ? Math.max(1, lines.maxBoardJobs) : 1;
  const max = actor === 'pilot' ? pilotMax : contracts.maxCombined;
  if (contractIds.length + charterLoads.length === 0) return { code: 'empty-load' };
  if (actor === 'pilot' && !isLineLeg && charterLoads.length > 0) return { code: 'player-only' };
  if (ship.loaned && contractIds.length > 1) return { code: 'loaner-one-contract' };
  return contractIds.length > max ? { code: 'too-many-contracts', max } : undefined;
}

/** Reads the origin from each contract id, so it also works for contracts no longer on a board. */
function checkOrigin(
  { rules }: Game,
  ship: Ship,
  contractIds: readonly string[],
): Refusal | undefined {
  for (const id of contractIds) {
    const originId = id.slice(0, id.indexOf(':'));
    if (originId === ship.portId) continue;
    return rules.ports.has(originId)
      ? { code: 'ship-elsewhere', shipId: ship.id, atId: ship.portId, originId }
      : { code: 'unknown', id };
  }
  return undefined;
}

function getMissingContractRefusal(
  { rules, state }: Game,
  contractIds: readonly string[],
): Refusal {
  const period = getPeriod(rules, state.nowMs);
  const isOld = contractIds.some((id) => Number(id.split(':')[1]) < period);
  return { code: isOld ? 'expired' : 'contract-gone' };
}

function quoteLoad(
  game: Game,
  ship: Ship,
  pilot: Pilot,
  load: readonly Contract[],
  launch: LaunchQuote,
  actor: Actor,
): DispatchQuote {
  const { rules, state } = game;
  const { leg, price, borrowed, fuelCost } = launch;
  const fullHold = actor === 'player' && isFullHold(rules, leg.spec, load);
  const payout = getPayout(rules, load, fullHold, leg.arrivalMs, leg.modifiers);
  const share = getShare(rules, ship, pilot, payout, fuelCost);
  const profit = payout - fuelCost - share;
  const instalment = getInstalment(rules, state.loan + borrowed, profit);
  const xp = getXpForLoad(rules, load, leg.distanceKm);
  return {
    leg,
    price,
    borrowed,
    fuelCost,
    massT: sumMassT(load),
    fullHold,
    payout,
    share,
    profit,
    instalment,
    xp,
  };
}

export function planDispatch(
  game: Game,
  order: DispatchOrder,
  actor: Actor,
): CommandPlan<DispatchQuote> {
  const { shipId, pilotId, contractIds } = order;
  const ship = findShip(game, shipId);
  const pilot = findPilot(game, pilotId);
  if (!ship) return rejectUnknownId(shipId);
  if (!pilot) return rejectUnknownId(pilotId);
  const lineId = findOrderLineId(pilot, order, actor);
  const readinessRefusal =
    checkContractCount(game, ship, order, actor, lineId !== undefined) ??
    checkShipIdle(ship) ??
    checkOrigin(game, ship, contractIds) ??
    checkCrew(game, ship, pilot);
  if (readinessRefusal) return rejectCommand(readinessRefusal);

  const board = getPortState(game, ship.portId);
  const boardJobs = findContracts(board, contractIds);
  const jobs = pilot.avatar
    ? [
        ...listOwnerJobs(game, ship.portId, ship).filter(({ id }) => contractIds.includes(id)),
        ...boardJobs,
      ]
    : boardJobs;
  if (!pilot.avatar && jobs.length < contractIds.length && contractIds.some(isOwnerJobId))
    return rejectCommand({ code: 'owner-only' });
  const charterCargo = resolveCharterLoads(game, ship, order.charterLoads ?? []);
  if (!Array.isArray(charterCargo)) return charterCargo;
  const load = [...charterCargo, ...jobs];
  const toId = load[0]?.destinationId;
  if (toId === undefined) return rejectCommand(getMissingContractRefusal(game, contractIds));
  if (load.some(({ destinationId }) => destinationId !== toId))
    return rejectCommand({ code: 'mixed-load' });
  const leg = quoteLeg(game, ship, toId);
  const fitRefusal =
    checkLoad(game, ship, pilot, load, leg) ??
    checkCharterConditions(game, ship, charterCargo, leg);
  if (fitRefusal) return rejectCommand(fitRefusal);
  if (jobs.length < contractIds.length)
    return rejectCommand(getMissingContractRefusal(game, contractIds));
  if (actor === 'pilot' && load.some(({ firstContact }) => firstContact))
    return rejectCommand({ code: 'player-only' });
  const launch = quoteLaunch(game, leg, order, actor);
  if ('refusal' in launch) return launch;

  const quote = quoteLoad(game, ship, pilot, load, launch, actor);
  if (quote.payout < (order.quotedPayout ?? 0)) return rejectCommand({ code: 'priority-missed' });
  return acceptCommand(quote, () => {
    for (const contract of boardJobs) takeContract(board, contract);
    if (pilot.avatar) takeOwnerJobs(game, jobs, toId);
    for (const contract of charterCargo) takeCharterCargo(game, contract);
    const { fullHold, payout: expectedPayout } = quote;
    startTrip(
      game,
      ship,
      pilot,
      quote,
      { kind: 'job', contracts: load, fullHold, expectedPayout, lineId },
      actor,
    );
  });
}
