import type { CargoClass, Content, Good, Port, ProjectStage } from '@deadhead/content';
import { applyPercentChange } from '../utilities/units.ts';
import type { PortState } from './state.ts';

/** A port's figures after the effects of its built project stages and public works. */
export interface PortTerms {
  readonly port: Port;
  /** Hundredths of a credit a unit. */
  readonly fuelCents: number;
  readonly launchFactor: number;
  readonly refitTimeFactor: number;
  readonly payFactor: number;
  readonly extraSlots: number;
  readonly exports: readonly { cargoClass: CargoClass; goods: readonly Good[] }[];
  /** In content order. */
  readonly builtStages: readonly ProjectStage[];
  /** The first unbuilt stage in content order. */
  readonly nextStage: ProjectStage | undefined;
}

/** One port's terms for each state that it has been seen in. */
export interface TermsCache {
  readonly port: Port;
  readonly termsByKey: Map<string, PortTerms>;
  /** The latest look-up. `stageIds` is a copy, so that a mutation of the state is detected. */
  last: { stageIds: readonly string[]; workCount: number; terms: PortTerms } | undefined;
}

export function listProjectStages(content: Content, portId: string): ProjectStage[] {
  return content.projects.filter((stage) => stage.portId === portId);
}

export function listGoodsFrom(content: Content, portId: string, classId: string): Good[] {
  const ofClass = content.goods.filter((good) => good.classId === classId);
  const local = ofClass.filter((good) => good.originIds.includes(portId));
  return local.length > 0 ? local : ofClass;
}

/** The rise in a port's pay from `workCount` public works. It stays below `works.maxPayPct`. */
export function getWorksPayPct({ works }: Content, workCount: number): number {
  return works ? (works.maxPayPct * workCount) / (workCount + works.halfwayCount) : 0;
}

function buildPortTerms(
  content: Content,
  port: Port,
  builtStageIds: readonly string[],
  workCount: number,
): PortTerms {
  const stages = listProjectStages(content, port.id);
  const builtStages = stages.filter(({ id }) => builtStageIds.includes(id));
  const effects = builtStages.map((stage) => stage.effect);
  const compoundEffects = (
    start: number,
    key: 'fuelPricePct' | 'launchPct' | 'refitTimePct' | 'payPct',
  ): number => effects.reduce((value, effect) => applyPercentChange(value, effect[key]), start);
  const exportIds = [...port.produces, ...effects.map((effect) => effect.exportClassId)];
  return {
    port,
    fuelCents: Math.max(1, Math.round(compoundEffects(port.fuelPrice * 100, 'fuelPricePct'))),
    launchFactor: compoundEffects(port.launchFactor, 'launchPct'),
    refitTimeFactor: compoundEffects(1, 'refitTimePct'),
    payFactor: compoundEffects(
      applyPercentChange(applyPercentChange(1, port.payPct), getWorksPayPct(content, workCount)),
      'payPct',
    ),
    extraSlots: effects.reduce((sum, effect) => sum + (effect.extraSlots ?? 0), 0),
    exports: content.classes
      .filter(({ id }) => exportIds.includes(id))
      .map((cargoClass) => ({
        cargoClass,
        goods: listGoodsFrom(content, port.id, cargoClass.id),
      })),
    builtStages,
    nextStage: stages.find((stage) => !builtStages.includes(stage)),
  };
}

export function createTermsCache(port: Port): TermsCache {
  return { port, termsByKey: new Map(), last: undefined };
}

function areIdsEqual(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function lookUpPortTerms(
  content: Content,
  cache: TermsCache,
  portState: PortState | undefined,
): PortTerms {
  const stageIds = portState?.builtStageIds ?? [];
  const workCount = portState?.workCount ?? 0;
  const { last } = cache;
  if (last?.workCount === workCount && areIdsEqual(last.stageIds, stageIds)) return last.terms;
  const key = JSON.stringify([stageIds, workCount]);
  let terms = cache.termsByKey.get(key);
  if (!terms) {
    terms = buildPortTerms(content, cache.port, stageIds, workCount);
    cache.termsByKey.set(key, terms);
  }
  cache.last = { stageIds: [...stageIds], workCount, terms };
  return terms;
}
