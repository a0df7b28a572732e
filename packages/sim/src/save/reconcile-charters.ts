import type { Rules } from '../model/content-index.ts';
import type { CharterOffer, ShippingLine, State } from '../model/state.ts';
import { getMaxWaitMinutes } from '../commands/lines.ts';
import { assertDefined } from '../utilities/assert.ts';

function hasId(items: readonly { id: string }[], id: string | null): boolean {
  return items.some((item) => item.id === id);
}

/** Replaces removed labels in place. Returns false if the charter's route or cargo class is gone. */
function reconcileCharter(rules: Rules, charter: CharterOffer): boolean {
  const { clients, charterKinds, shortages, holdKinds, goods } = rules.content;
  const good =
    rules.goods.get(charter.goodId) ?? goods.find(({ classId }) => classId === charter.classId);
  if (!good || !rules.classes.has(charter.classId)) return false;
  charter.goodId = good.id;
  if (!hasId(clients, charter.clientId))
    charter.clientId = assertDefined(clients[0], 'clients[0]').id;
  if (!hasId(charterKinds, charter.kindId))
    charter.kindId = assertDefined(charterKinds[0], 'charterKinds[0]').id;
  if (!hasId(shortages, charter.shortageId)) charter.shortageId = null;
  if (charter.condition?.kind === 'hold' && !hasId(holdKinds, charter.condition.holdKindId))
    charter.condition = null;
  return rules.ports.has(charter.originId) && rules.ports.has(charter.destinationId);
}

/** Drops stops at removed ports. Returns false if fewer than two remain. */
function reconcileLine(rules: Rules, line: ShippingLine): boolean {
  const { colors, maxStops } = rules.tuning.lines;
  if (!hasId(colors, line.colorId)) line.colorId = assertDefined(colors[0], 'lines.colors[0]').id;
  const stops = line.stops.filter(({ portId }) => rules.ports.has(portId)).slice(0, maxStops);
  line.stops = stops.filter(
    ({ portId }, index) => portId !== stops[(index + 1) % stops.length]?.portId,
  );
  for (const stop of line.stops)
    stop.waitMinutes = Math.min(stop.waitMinutes, getMaxWaitMinutes(rules));
  return line.stops.length >= 2;
}

/** Adapts charters and lines to the current content. Cargo in flight keeps its pay. */
export function reconcileChartersAndLines(rules: Rules, state: State): void {
  state.charterOffers = state.charterOffers.filter((offer) => reconcileCharter(rules, offer));
  state.charters = state.charters.filter((charter) => reconcileCharter(rules, charter));
  state.lines = state.lines.filter((line) => reconcileLine(rules, line));
  for (const pilot of state.pilots) {
    if (!state.lines.some(({ id }) => id === pilot.line?.lineId)) pilot.line = null;
  }
}
