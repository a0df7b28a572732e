import type {
  CargoClass,
  Content,
  Goal,
  Good,
  Port,
  ProjectStage,
  ShipModel,
  Skill,
  Speciality,
  Trait,
  TripEvent,
  Tuning,
} from '@deadhead/content';
import { createSky } from '../sky/sky.ts';
import type { Sky } from '../sky/sky.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../utilities/units.ts';
import { createEventIndex } from './event-index.ts';
import type { EventIndex } from './event-index.ts';
import { createTermsCache } from './port-terms.ts';
import type { TermsCache } from './port-terms.ts';
import { listPrerequisites } from './stage-requirements.ts';

/**
 * Content indexed by id, with durations converted to real milliseconds. An unknown id returns
 * `undefined`.
 */
export interface Rules {
  readonly content: Content;
  readonly tuning: Tuning;
  readonly sky: Sky;
  readonly ports: ReadonlyMap<string, Port>;
  readonly models: ReadonlyMap<string, ShipModel>;
  readonly classes: ReadonlyMap<string, CargoClass>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly traits: ReadonlyMap<string, Trait>;
  readonly specialities: ReadonlyMap<string, Speciality>;
  /** In ascending order of level. */
  readonly specialitiesByLevel: ReadonlyMap<number, readonly Speciality[]>;
  readonly goods: ReadonlyMap<string, Good>;
  readonly events: ReadonlyMap<string, TripEvent>;
  readonly eventIndex: EventIndex;
  readonly goals: ReadonlyMap<string, Goal>;
  readonly stages: ReadonlyMap<string, ProjectStage>;
  /** By stage id, every stage that must be built first. */
  readonly prerequisites: ReadonlyMap<string, readonly ProjectStage[]>;
  /** Lazy cache of each port's `PortTerms`. */
  readonly portTerms: ReadonlyMap<string, TermsCache>;
  /** Lazy cache of each model's `ShipSpec`, keyed by refit levels. */
  readonly specs: ReadonlyMap<string, Map<number, ShipSpec>>;
  readonly gameHourMs: number;
  readonly periodMs: number;
  readonly firstLookMs: number;
  readonly turnaroundMs: number;
  readonly dutyLimitMs: number;
  readonly restMs: number;
  readonly windowHorizonMs: number;
  /** Set in a scenario: which commands the player may give, and when it ends. */
  readonly scenario?: {
    readonly isAllowed: (command: { type: string }) => boolean;
    readonly endMs: number;
  };
}

function indexById<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

function groupByLevel(specialities: readonly Speciality[]): Map<number, Speciality[]> {
  const levels = specialities.map(({ level }) => level).sort((a, b) => a - b);
  return new Map(
    levels.map((level) => [level, specialities.filter((each) => each.level === level)]),
  );
}

export function createRules(content: Content): Rules {
  const { tuning } = content;
  const gameHourMs = HOUR_MS / tuning.clock.gameSpeed;
  return {
    content,
    tuning,
    sky: createSky(content),
    ports: indexById(content.ports),
    models: indexById(content.ships),
    classes: indexById(content.classes),
    skills: indexById(content.skills),
    traits: indexById(content.traits),
    specialities: indexById(content.specialities),
    specialitiesByLevel: groupByLevel(content.specialities),
    goods: indexById(content.goods),
    events: indexById<TripEvent>([...content.incidents, ...content.calls]),
    eventIndex: createEventIndex(content),
    goals: indexById(content.goals),
    stages: indexById(content.projects),
    prerequisites: new Map(
      content.projects.map((stage) => [stage.id, listPrerequisites(content, stage)]),
    ),
    portTerms: new Map(content.ports.map((port) => [port.id, createTermsCache(port)])),
    specs: new Map(content.ships.map((model) => [model.id, new Map()])),
    gameHourMs,
    periodMs: tuning.contracts.periodMinutes * MINUTE_MS,
    firstLookMs: Math.round(tuning.independents.firstLookMinutes * MINUTE_MS),
    turnaroundMs: Math.ceil((tuning.independents.turnaroundGameMinutes * gameHourMs) / 60),
    dutyLimitMs: Math.round(tuning.pilots.dutyLimitHours * gameHourMs),
    restMs: Math.ceil(tuning.pilots.restHours * gameHourMs),
    windowHorizonMs: tuning.windows.horizonDays * DAY_MS,
  };
}

/**
 * A model's figures with refits applied. Ships with the same model and refits share one instance.
 */
export interface ShipSpec {
  readonly model: ShipModel;
  readonly holdT: number;
  readonly speedMkmPerHour: number;
  readonly overheadHours: number;
  readonly rangeKm: number;
  readonly fuelPerBilledMkm: number;
  readonly tank: number;
  readonly hull: number;
}
