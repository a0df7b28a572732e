import type { Rules } from '../model/content-index.ts';
import { findLine, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal, Refused } from '../model/refusal.ts';
import { getShipSpec } from '../model/ship-spec.ts';
import type { Pilot, Ship, ShippingLine } from '../model/state.ts';
import type { Priced } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { listLineLegs, listLinePilots, recordClosedLoops } from '../rules/lines/legs.ts';
import type { LineStop } from '../rules/lines/legs.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { checkLanding } from '../rules/trips/checks.ts';
import { assertDefined } from '../utilities/assert.ts';
import { normalizeName } from '../utilities/names.ts';
import { resolveHiredPilots } from './orders.ts';
import { acceptCommand, acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';
import { checkName } from './rename.ts';

export interface LineDraft extends Omit<ShippingLine, 'id'> {
  /** The line to replace; omitted for a new one. */
  lineId?: number;
  /** The line's whole crew. They become Independent and leave any other line. */
  pilotIds: readonly number[];
}

const MIN_STOPS = 2;

export function getMaxWaitMinutes(rules: Rules): number {
  return Math.max(...rules.tuning.lines.waitMinutes);
}

export function checkStops(game: Game, stops: readonly LineStop[]): Refusal | undefined {
  const max = game.rules.tuning.lines.maxStops;
  if (stops.length < MIN_STOPS || stops.length > max)
    return { code: 'line-stops', count: stops.length, min: MIN_STOPS, max };
  const maxMinutes = getMaxWaitMinutes(game.rules);
  for (const { fromId, toId, waitMinutes } of listLineLegs(stops)) {
    const refusal = checkHq(game, fromId);
    if (refusal) return refusal;
    if (fromId === toId) return { code: 'line-repeat', portId: fromId };
    if (!Number.isInteger(waitMinutes) || waitMinutes < 0 || waitMinutes > maxMinutes)
      return { code: 'line-wait', maxMinutes };
  }
  return undefined;
}

export function checkLinePilot(
  game: Game,
  pilot: Pilot,
  stops: readonly LineStop[],
): Refusal | undefined {
  const ship = findShip(game, pilot.shipId);
  return ship ? checkLineShip(game, ship, stops) : { code: 'no-ship', pilotId: pilot.id };
}

/** Refuses a ship that can never fly `stops`. A leg that is out of range only today is allowed. */
export function checkLineShip(
  game: Game,
  ship: Ship,
  stops: readonly LineStop[],
): Refusal | undefined {
  const { rules } = game;
  const spec = getShipSpec(rules, ship);
  const { rangeKm } = spec;
  for (const { fromId, toId } of listLineLegs(stops)) {
    const to = assertDefined(rules.ports.get(toId), 'portId', toId);
    const refusal = checkLanding(ship.id, spec, to);
    if (refusal) return refusal;
    const closestKm = rules.sky.getClosestKm(fromId, toId);
    if (closestKm > rangeKm)
      return { code: 'line-range', shipId: ship.id, fromId, toId, closestKm, rangeKm };
  }
  return undefined;
}

function resolveLinePilots(
  game: Game,
  pilotIds: readonly number[],
  stops: readonly LineStop[],
): Pilot[] | Refused {
  const pilots = resolveHiredPilots(game, pilotIds);
  if (!Array.isArray(pilots)) return pilots;
  for (const pilot of pilots) {
    const refusal = checkLinePilot(game, pilot, stops);
    if (refusal) return rejectCommand(refusal);
  }
  return pilots;
}

function assignToLine(pilot: Pilot, lineId: number): void {
  const stopIndex = pilot.line?.lineId === lineId ? pilot.line.stopIndex : 0;
  pilot.mode = 'independent';
  pilot.line = { lineId, stopIndex, waitUntilMs: null };
}

/** Creates a line or replaces one, with its crew. Trips in flight are unaffected. */
export function planSaveLine(
  game: Game,
  draft: LineDraft,
): CommandPlan<Priced & { lineId: number }> {
  const { rules, state } = game;
  const { colors, maxLines } = rules.tuning.lines;
  if (state.officeLevel === 0) return rejectCommand({ code: 'no-office' });
  const existing = findLine(game, draft.lineId);
  if (draft.lineId !== undefined && !existing) return rejectUnknownId(draft.lineId);
  if (!existing && state.lines.length >= maxLines)
    return rejectCommand({ code: 'lines-full', max: maxLines });
  if (!colors.some(({ id }) => id === draft.colorId)) return rejectUnknownId(draft.colorId);
  const refusal = checkName(rules, draft.name) ?? checkStops(game, draft.stops);
  if (refusal) return rejectCommand(refusal);
  const pilots = resolveLinePilots(game, draft.pilotIds, draft.stops);
  if (!Array.isArray(pilots)) return pilots;

  const lineId = existing?.id ?? state.nextLineId;
  return acceptCommand({ price: 0, lineId }, () => {
    const line: ShippingLine = {
      id: lineId,
      name: normalizeName(draft.name),
      colorId: draft.colorId,
      // Adding 0 converts -0, which JSON does not preserve.
      stops: draft.stops.map(({ portId, waitMinutes }) => ({
        portId,
        waitMinutes: waitMinutes + 0,
      })),
      fliesWithoutCharters: draft.fliesWithoutCharters,
    };
    if (existing) {
      Object.assign(existing, line);
    } else {
      state.lines.push(line);
      state.nextLineId++;
      appendLogbookEntry(game, {
        kind: 'line',
        credits: 0,
        status: 'created',
        lineId,
        name: line.name,
      });
    }
    for (const pilot of listLinePilots(game, lineId))
      if (!pilots.includes(pilot)) pilot.line = null;
    for (const pilot of pilots) assignToLine(pilot, lineId);
    recordClosedLoops(game);
  });
}

export function planDeleteLine(game: Game, { lineId }: { lineId: number }): CommandPlan<Priced> {
  const line = findLine(game, lineId);
  if (!line) return rejectUnknownId(lineId);
  return acceptFree(() => {
    for (const pilot of listLinePilots(game, lineId)) pilot.line = null;
    game.state.lines.splice(game.state.lines.indexOf(line), 1);
    appendLogbookEntry(game, {
      kind: 'line',
      credits: 0,
      status: 'deleted',
      lineId,
      name: line.name,
    });
  });
}

/** Puts `pilotIds` on a line, or takes them off theirs if `lineId` is null. */
export function planSetLine(
  game: Game,
  { pilotIds, lineId }: { pilotIds: readonly number[]; lineId: number | null },
): CommandPlan<Priced> {
  const line = lineId === null ? null : findLine(game, lineId);
  if (line === undefined) return rejectUnknownId(assertDefined(lineId, 'lineId'));
  const pilots = line
    ? resolveLinePilots(game, pilotIds, line.stops)
    : resolveHiredPilots(game, pilotIds);
  if (!Array.isArray(pilots)) return pilots;
  return acceptFree(() => {
    for (const pilot of pilots) {
      if (line) assignToLine(pilot, line.id);
      else pilot.line = null;
    }
    recordClosedLoops(game);
  });
}
