import type { Aptitude, FlightEffect, ShipModel } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import type { Contract } from '../../model/state.ts';
import { applyPercentChange } from '../../utilities/units.ts';

/** The fields of a pilot or a candidate that determine their effects. */
export type PilotProfile = Readonly<Record<'traitIds' | 'specialityIds', readonly string[]>>;

/** An effect's conditions on a flight, apart from its cargo. Every field is present, for speed. */
interface FlightFilter {
  readonly route: RouteKind | undefined;
  readonly modelIds: readonly string[] | undefined;
  readonly portIds: readonly string[] | undefined;
}

type RouteKind = 'hop' | 'long';

/** The total changes that a pilot makes to one flight, in percent. */
export interface FlightModifiers {
  readonly timePct: number;
  readonly fuelPct: number;
  /** By `classId`. Undefined if the pilot changes no pay on this flight. */
  readonly payPcts: ReadonlyMap<string, Readonly<Record<'board' | 'charter', number>>> | undefined;
  /** At least 1, and at least the factor by which `payPcts` multiplies any board job's pay. */
  readonly maxBoardPayFactor: number;
}

/** The sum of a list of traits and specialities. Pilots with the same list share one instance. */
export interface PilotEffects {
  readonly aptitudes: readonly Aptitude[];
  readonly sharePct: number;
  readonly restMs: number;
  readonly flightEffects: readonly FlightEffect[];
  /** Lazy cache of the same list with one more id. */
  readonly extensions: Map<string, PilotEffects>;
  /** One for each of `flightEffects`. */
  readonly filters: readonly FlightFilter[];
  readonly modifiers: ModifiersNode;
}

/** A lazy binary trie over the results of `PilotEffects.filters`, with modifiers at its leaves. */
interface ModifiersNode {
  readonly matches: readonly boolean[];
  ifMatch: ModifiersNode | undefined;
  otherwise: ModifiersNode | undefined;
  modifiers: FlightModifiers | undefined;
}

/** The lower bound of a sum of percentages, which keeps the changed value positive. */
const MIN_TOTAL_PCT = -90;
const NO_MODIFIERS: FlightModifiers = {
  timePct: 0,
  fuelPct: 0,
  payPcts: undefined,
  maxBoardPayFactor: 1,
};

const baseEffectsByRules = new WeakMap<Rules, PilotEffects>();

function sumPercentages<T>(
  items: readonly T[],
  getPct: (item: T, index: number) => number | undefined,
): number {
  return Math.max(
    MIN_TOTAL_PCT,
    items.reduce((sum, item, index) => sum + (getPct(item, index) ?? 0), 0),
  );
}

function createNode(matches: readonly boolean[]): ModifiersNode {
  return { matches, ifMatch: undefined, otherwise: undefined, modifiers: undefined };
}

function createEffects(rules: Rules, aptitudes: readonly Aptitude[]): PilotEffects {
  const sharePct = rules.tuning.pilots.sharePct + sumPercentages(aptitudes, (a) => a.sharePoints);
  const restPct = sumPercentages(aptitudes, (aptitude) => aptitude.restPct);
  const flightEffects = aptitudes.flatMap(({ effects = [] }) => effects);
  return {
    aptitudes,
    sharePct: Math.min(100, Math.max(0, sharePct)),
    restMs: Math.ceil(applyPercentChange(rules.restMs, restPct)),
    flightEffects,
    extensions: new Map(),
    filters: flightEffects.map(({ when }) => ({
      route: when?.route,
      modelIds: when?.modelIds,
      portIds: when?.portIds,
    })),
    modifiers: createNode([]),
  };
}

/** An `id` that the content no longer has adds nothing. */
function extendEffects(rules: Rules, effects: PilotEffects, id: string): PilotEffects {
  let extended = effects.extensions.get(id);
  if (extended) return extended;
  const aptitude = rules.traits.get(id) ?? rules.specialities.get(id);
  if (!aptitude || effects.aptitudes.includes(aptitude)) return effects;
  effects.extensions.set(id, (extended = createEffects(rules, [...effects.aptitudes, aptitude])));
  return extended;
}

/** Allocates only on the first call for a list of ids. Without a `profile`, nothing is changed. */
export function getPilotEffects(rules: Rules, profile?: PilotProfile): PilotEffects {
  let effects = baseEffectsByRules.get(rules);
  if (!effects) baseEffectsByRules.set(rules, (effects = createEffects(rules, [])));
  if (!profile) return effects;
  for (const id of profile.traitIds) effects = extendEffects(rules, effects, id);
  for (const id of profile.specialityIds) effects = extendEffects(rules, effects, id);
  return effects;
}

/** `matches` says which of `effects` apply to the flight. */
function createModifiers(
  rules: Rules,
  effects: readonly FlightEffect[],
  matches: readonly boolean[],
): FlightModifiers {
  const changes = effects.map((each, index) => (matches[index] ? each : each.otherwise));
  const sumPayPct = (classId: string, source: 'board' | 'charter'): number =>
    sumPercentages(effects, (effect, index) => {
      const { when } = effect;
      const isMatch =
        matches[index] &&
        when?.classIds?.includes(classId) !== false &&
        (when?.source ?? source) === source;
      return (isMatch ? effect : effect.otherwise)?.payPct;
    });
  const payPcts = new Map(
    rules.content.classes.map(({ id }) => [
      id,
      { board: sumPayPct(id, 'board'), charter: sumPayPct(id, 'charter') },
    ]),
  );
  const pcts = [...payPcts.values()];
  return {
    timePct: sumPercentages(changes, (change) => change?.timePct),
    fuelPct: sumPercentages(changes, (change) => change?.fuelPct),
    payPcts: pcts.some(({ board, charter }) => board !== 0 || charter !== 0) ? payPcts : undefined,
    maxBoardPayFactor: 1 + Math.max(0, ...pcts.map(({ board }) => board)) / 100,
  };
}

export function getFlightModifiers(
  rules: Rules,
  { flightEffects, filters, modifiers }: PilotEffects,
  model: ShipModel,
  fromId: string,
  toId: string,
  route: RouteKind,
): FlightModifiers {
  if (flightEffects.length === 0) return NO_MODIFIERS;
  let node = modifiers;
  for (const filter of filters) {
    const { modelIds, portIds } = filter;
    const isMatch =
      (filter.route ?? route) === route &&
      (!modelIds || modelIds.includes(model.id)) &&
      (!portIds || portIds.includes(fromId) || portIds.includes(toId));
    node = isMatch
      ? (node.ifMatch ??= createNode([...node.matches, true]))
      : (node.otherwise ??= createNode([...node.matches, false]));
  }
  return (node.modifiers ??= createModifiers(rules, flightEffects, node.matches));
}

/** `amount` changed by `pct`, as an integer. */
export function applyModifier(amount: number, pct: number): number {
  return pct === 0 ? amount : Math.round(applyPercentChange(amount, pct));
}

export function getPayPct(
  modifiers: FlightModifiers | undefined,
  classId: string,
  isCharter: boolean,
): number {
  const pcts = modifiers?.payPcts?.get(classId);
  if (!pcts) return 0;
  return isCharter ? pcts.charter : pcts.board;
}

/** What `contract` pays this pilot's flight, without its Priority premium. */
export function getModifiedPayout(
  { payout, classId, charterId }: Contract,
  modifiers: FlightModifiers | undefined,
): number {
  return applyModifier(payout, getPayPct(modifiers, classId, charterId !== undefined));
}

/** `load` with the pilot's pay written into each contract, so that a trip lands at its quoted pay. */
export function applyPayModifiers(load: Contract[], modifiers: FlightModifiers): Contract[] {
  if (!modifiers.payPcts) return load;
  return load.map((contract) => ({ ...contract, payout: getModifiedPayout(contract, modifiers) }));
}
