import { HOUR_MS } from '@deadhead/sim';
import type { Game, Pilot, Ship } from '@deadhead/sim';
import {
  createWorkEstimator,
  estimateHourlyProfit,
  findShip,
  getPilotFit,
  getReadyAtMs,
  listLineCandidates,
} from '@deadhead/sim/queries';
import { executeOrThrow } from '../../execute-or-throw.ts';

/** What one pilot would make of one assignment: a line's id, or null for the boards. */
interface Prospect {
  fit: number;
  /** The hourly profit of a pilot with no traits. */
  baseProfit: number;
  charterCount: number;
  approachMs: number;
}

interface Crew {
  pilot: Pilot;
  ship: Ship;
  lineId: number | null;
  prospects: Map<number | null, Prospect>;
}

/** A flight to a line earns about half as much, which matters over a plan of about two days. */
const APPROACH_COST_PER_MS = 0.5 / (48 * HOUR_MS);
/** A swap must gain this fraction of a ship's profit. */
const MIN_SWAP_GAIN = 0.01;

function listCrews(game: Game): Crew[] {
  const { rules, state } = game;
  const estimator = createWorkEstimator(game);
  const candidatesByLine = state.lines.map((line) => ({
    lineId: line.id,
    candidates: listLineCandidates(game, { ...line, lineId: line.id }),
  }));
  return state.pilots.flatMap((pilot) => {
    const ship = findShip(game, pilot.shipId);
    if (!ship || pilot.mode !== 'independent') return [];
    const boards = estimator.estimateBoards(ship, pilot.orders);
    const prospects: Crew['prospects'] = new Map();
    prospects.set(null, {
      fit: getPilotFit(rules, boards, pilot),
      baseProfit: estimateHourlyProfit(rules, boards),
      charterCount: 0,
      approachMs: 0,
    });
    for (const { lineId, candidates } of candidatesByLine) {
      const candidate = candidates.find((each) => each.pilot === pilot);
      if (!candidate?.lap.every(({ leg }) => leg.distanceKm <= leg.spec.rangeKm)) continue;
      const { fit, lap, readyMs } = candidate;
      prospects.set(lineId, {
        fit,
        baseProfit: estimateHourlyProfit(rules, estimator.estimateLap(ship, lap)),
        charterCount: lap.flatMap(({ charters }) => charters).length,
        approachMs: readyMs - getReadyAtMs(game, ship),
      });
    }
    return { pilot, ship, lineId: pilot.line?.lineId ?? null, prospects };
  });
}

/** The hourly gain from giving the assignment of `holder` to `successor`; -Infinity if they cannot fly all of it. */
function getHandoverGain(holder: Crew, successor: Crew): number {
  const before = holder.prospects.get(holder.lineId);
  const after = successor.prospects.get(holder.lineId);
  if (!before || !after || after.charterCount < before.charterCount) return -Infinity;
  const getValue = ({ fit, baseProfit, approachMs }: Prospect): number =>
    baseProfit * (1 + fit - approachMs * APPROACH_COST_PER_MS);
  return getValue(after) - getValue(before) - before.baseProfit * MIN_SWAP_GAIN;
}

/**
 * Swaps the assignments of pilots in ships of one model, while that raises the estimated profit.
 * Each line keeps its number of ships of each model.
 */
export function matchPilotsToLines(game: Game): void {
  if (game.state.lines.length === 0) return;
  const crews = listCrews(game);
  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (const first of crews) {
      for (const second of crews) {
        if (first.lineId === second.lineId || first.ship.modelId !== second.ship.modelId) continue;
        if (getHandoverGain(first, second) + getHandoverGain(second, first) <= 0) continue;
        [first.lineId, second.lineId] = [second.lineId, first.lineId];
        hasSwapped = true;
      }
    }
  }
  for (const { pilot, lineId } of crews) {
    if (lineId !== (pilot.line?.lineId ?? null))
      executeOrThrow(game, { type: 'setLine', pilotIds: [pilot.id], lineId });
  }
}
