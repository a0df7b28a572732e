import type { Command, CommandBatch } from '../commands/execute.ts';
import { checkLinePilot, checkStops } from '../commands/lines.ts';
import type { LineDraft } from '../commands/lines.ts';
import { findLine, findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { ShippingLine } from '../model/state.ts';
import { listLegCharters, listLineLegs, listLinePilots } from '../rules/lines/legs.ts';
import type { LineStop } from '../rules/lines/legs.ts';
import { listLineCandidates } from './line-crew.ts';
import type { LineCandidate } from './line-crew.ts';
import { createLineDraft } from './line-drafts.ts';
import { normalizeStops } from './line-stops.ts';
import type { EditedStop } from './line-stops.ts';
import { allocateSupply } from './line-supply.ts';

/** What the player has set in the editor. A null field follows the game, so a stored edit stays valid. */
export interface LineEdit {
  name: string | null;
  colorId: string | null;
  stops: EditedStop[];
  fliesWithoutCharters: boolean;
  pilotIds: number[] | null;
  /** Whether saving deletes the lines that this one covers. By default it does if the route is new. */
  replacesCoveredLines: boolean | null;
}

export interface LinePlan {
  draft: LineDraft;
  /** The id that the line has, or will get. */
  lineId: number;
  /** Deletes `replacedLines`, then saves `draft`. */
  commands: CommandBatch;
  /** False while the stops do not make a line. */
  hasRoute: boolean;
  /** The pilots who can fly the route, in the order that the stepper adds them. */
  candidates: LineCandidate[];
  crew: LineCandidate[];
  /** The number of ships that the charters' supply fills, which may be more than the company has. */
  suppliedCount: number;
  /** The other lines whose charters are all on this route too. */
  coveredLines: ShippingLine[];
  replacedLines: ShippingLine[];
  /** The remaining lines that lose pilots to this one. */
  transfers: { line: ShippingLine; count: number; remainingCount: number }[];
  /** Why chosen pilots were left out of `crew`, or why there is no candidate at all. */
  crewRefusals: Refusal[];
}

/** The editor's initial state for `line`, or for a new line through `portIds`. */
export function createLineEdit(line?: ShippingLine, portIds: readonly string[] = []): LineEdit {
  return {
    name: line?.name ?? null,
    colorId: line?.colorId ?? null,
    stops: line?.stops ?? portIds.map((portId) => ({ portId, waitMinutes: null })),
    fliesWithoutCharters: line?.fliesWithoutCharters ?? false,
    pilotIds: null,
    replacesCoveredLines: null,
  };
}

export function getLineOptions({
  rules,
}: Game): Pick<Game['rules']['tuning']['lines'], 'colors' | 'waitMinutes'> {
  return rules.tuning.lines;
}

function listCharterIds(game: Game, stops: readonly LineStop[]): number[] {
  return listLineLegs(stops).flatMap((leg) => listLegCharters(game, leg).map(({ id }) => id));
}

function listCoveredLines(game: Game, stops: LineStop[], lineId?: number): ShippingLine[] {
  const charterIds = listCharterIds(game, stops);
  return game.state.lines.filter((line) => {
    const otherIds = listCharterIds(game, line.stops);
    return (
      line.id !== lineId && otherIds.length > 0 && otherIds.every((id) => charterIds.includes(id))
    );
  });
}

function removeLines(game: Game, removed: readonly ShippingLine[]): Game {
  const lines = game.state.lines.filter((line) => !removed.includes(line));
  return { ...game, state: { ...game.state, lines } };
}

function joinPortIds(stops: readonly LineStop[]): string {
  return stops.map(({ portId }) => portId).join();
}

function listTransfers(
  game: Game,
  crew: readonly LineCandidate[],
  lineId: number,
): LinePlan['transfers'] {
  return game.state.lines.flatMap((line) => {
    const count = crew.filter(({ pilot }) => pilot.line?.lineId === line.id).length;
    const remainingCount = listLinePilots(game, line.id).length - count;
    return line.id !== lineId && count > 0 ? { line, count, remainingCount } : [];
  });
}

function listCrewRefusals(game: Game, pilotIds: readonly number[], stops: LineStop[]): Refusal[] {
  return pilotIds.flatMap((pilotId) => {
    const pilot = findPilot(game, pilotId);
    return (pilot && checkLinePilot(game, pilot, stops)) ?? [];
  });
}

/**
 * Resolves `edit` of the line `lineId`, or of a new line, against the game. Unless the player has
 * chosen a crew, an unchanged route keeps its own, and any other gets the free ships that it can fill.
 */
export function planLineEdit(game: Game, edit: LineEdit, lineId?: number): LinePlan {
  const existing = findLine(game, lineId);
  const editedStops = normalizeStops(edit.stops);
  const portIds = editedStops.map(({ portId }) => portId);
  const stops = createLineDraft(game, portIds).stops.map(({ portId, waitMinutes }, index) => ({
    portId,
    waitMinutes: editedStops[index]?.waitMinutes ?? waitMinutes,
  }));
  const hasRoute = !checkStops(game, stops);
  const coveredLines = hasRoute ? listCoveredLines(game, stops, lineId) : [];
  const isSameRoute = existing && joinPortIds(existing.stops) === joinPortIds(stops);
  const replacedLines = (edit.replacesCoveredLines ?? !isSameRoute) ? coveredLines : [];
  const remaining = removeLines(game, replacedLines);
  const route = { lineId, stops };
  const candidates = hasRoute ? listLineCandidates(remaining, route) : [];

  const free = candidates.filter(({ isBusy }) => !isBusy);
  const { supplied } = allocateSupply(free);
  const suggested =
    supplied.length === 0 && edit.fliesWithoutCharters ? free.slice(0, 1) : supplied;
  const chosenIds =
    edit.pilotIds ??
    (isSameRoute
      ? listLinePilots(game, existing.id).map(({ id }) => id)
      : suggested.map(({ pilot }) => pilot.id));
  const crew = candidates.filter(({ pilot }) => chosenIds.includes(pilot.id));
  // A chosen crew is in order of joining, so that the stepper removes the pilot that it last added.
  if (edit.pilotIds)
    crew.sort((a, b) => chosenIds.indexOf(a.pilot.id) - chosenIds.indexOf(b.pilot.id));
  const others = candidates.filter((candidate) => !crew.includes(candidate));
  const supply = allocateSupply([...crew, ...others]);

  // Replaced lines still count as taken, so the default colour does not change while drawing.
  const defaults = createLineDraft(game, []);
  const draft: LineDraft = {
    ...(existing && { lineId }),
    name: edit.name ?? defaults.name,
    colorId: edit.colorId ?? defaults.colorId,
    stops,
    fliesWithoutCharters: edit.fliesWithoutCharters,
    pilotIds: crew.map(({ pilot }) => pilot.id),
  };
  const savedId = existing?.id ?? game.state.nextLineId;
  const hiredIds = game.state.pilots.flatMap(({ id, avatar }) => (avatar ? [] : id));
  return {
    draft,
    lineId: savedId,
    commands: replacedLines.reduce<CommandBatch>(
      (commands, { id }) => [{ type: 'deleteLine', lineId: id }, ...commands],
      [{ type: 'saveLine', ...draft }],
    ),
    hasRoute,
    // A free ship for which cargo is left joins before one for which there is none.
    candidates: [...new Set([...supply.supplied.filter(({ isBusy }) => !isBusy), ...candidates])],
    crew,
    suppliedCount: supply.shipCount,
    coveredLines,
    replacedLines,
    transfers: listTransfers(remaining, crew, savedId),
    crewRefusals: hasRoute
      ? listCrewRefusals(game, candidates.length > 0 ? chosenIds : hiredIds, stops)
      : [],
  };
}

/** The crew's ids at a size of `count`: the last to join leaves first, and the most suitable joins first. */
export function resizeCrew({ crew, candidates }: LinePlan, count: number): number[] {
  return [...new Set([...crew, ...candidates])].slice(0, count).map(({ pilot }) => pilot.id);
}

/**
 * The plan's commands with a default name and colour, so that editing those does not change the
 * forecast's input. Undefined if the commands would be refused even so.
 */
export function getForecastChange(
  game: Game,
  { commands, hasRoute }: LinePlan,
): Command[] | undefined {
  const { name, colorId } = createLineDraft(game, []);
  const isFull =
    game.state.lines.length >= game.rules.tuning.lines.maxLines &&
    commands.every((command) => command.type === 'saveLine' && command.lineId === undefined);
  if (!hasRoute || isFull) return undefined;
  return commands.map((command) =>
    command.type === 'saveLine' ? { ...command, name, colorId } : command,
  );
}
