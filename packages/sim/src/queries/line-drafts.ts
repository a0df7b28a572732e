import { checkLinePilot } from '../commands/lines.ts';
import type { LineDraft } from '../commands/lines.ts';
import { findCharter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { ShippingLine } from '../model/state.ts';
import { filterIfAny } from '../rules/contracts/board.ts';
import { listLegCharters, listLineLegs, listLinePilots } from '../rules/lines/legs.ts';
import type { LineStop } from '../rules/lines/legs.ts';
import { assertDefined } from '../utilities/assert.ts';
import { hasLineCharter, listLineCandidates } from './line-crew.ts';
import { allocateSupply } from './line-supply.ts';

/** Stops at `portIds`, with the default wait wherever a charter's cargo is loaded. */
export function createStops(game: Game, portIds: readonly string[]): LineStop[] {
  return listLineLegs(portIds.map((portId) => ({ portId, waitMinutes: 0 }))).map((leg) => ({
    portId: leg.fromId,
    waitMinutes:
      listLegCharters(game, leg).length > 0 ? game.rules.tuning.lines.defaultWaitMinutes : 0,
  }));
}

/** A new line through `portIds`, with no pilots and an unused name and colour. */
export function createLineDraft(game: Game, portIds: readonly string[]): LineDraft {
  const { content, tuning } = game.rules;
  const { lines } = game.state;
  const [name] = filterIfAny(
    content.names.lines,
    (each) => !lines.some((line) => line.name === each),
  );
  const [color] = filterIfAny(
    tuning.lines.colors,
    ({ id }) => !lines.some(({ colorId }) => colorId === id),
  );
  return {
    name: assertDefined(name, 'names.lines[0]'),
    colorId: assertDefined(color, 'lines.colors[0]').id,
    stops: createStops(game, portIds),
    fliesWithoutCharters: false,
    pilotIds: [],
  };
}

/** `line` as a draft that `saveLine` accepts: without the pilots who have no ship that can fly it. */
export function toLineDraft(game: Game, { id, ...fields }: ShippingLine): LineDraft {
  const crew = listLinePilots(game, id).filter(
    (pilot) => !checkLinePilot(game, pilot, fields.stops),
  );
  return { ...fields, lineId: id, pilotIds: crew.map((pilot) => pilot.id) };
}

/** The line that a shuttle replaces: one between the same two ports or, at the limit, one with no charter. */
function findReusableLine(game: Game, portIds: readonly string[]): ShippingLine | undefined {
  const { lines } = game.state;
  const isSameRoute = ({ stops }: ShippingLine): boolean =>
    stops.length === portIds.length && stops.every(({ portId }) => portIds.includes(portId));
  const isFull = lines.length >= game.rules.tuning.lines.maxLines;
  return (
    lines.find(isSameRoute) ??
    (isFull ? lines.find((line) => !hasLineCharter(game, line)) : undefined)
  );
}

/**
 * A two-stop line for a held charter, crewed by as many suitable free pilots as its supply fills.
 * Undefined if the charter is not held or no free pilot can carry it.
 */
export function createShuttleDraft(game: Game, charterId: number): LineDraft | undefined {
  const charter = findCharter(game, charterId);
  if (!charter) return undefined;
  const portIds = [charter.originId, charter.destinationId];
  const existing = findReusableLine(game, portIds);
  const draft = existing
    ? { ...toLineDraft(game, existing), stops: createStops(game, portIds) }
    : createLineDraft(game, portIds);
  const candidates = listLineCandidates(game, draft).filter(
    ({ isBusy, lap }) => !isBusy && lap.some(({ charters }) => charters.includes(charter)),
  );
  const pilotIds = allocateSupply(candidates).supplied.map(({ pilot }) => pilot.id);
  return pilotIds.length > 0 ? { ...draft, pilotIds } : undefined;
}
