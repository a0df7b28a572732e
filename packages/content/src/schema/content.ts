import * as z from 'zod';
import { charterKindSchema, clientSchema, holdKindSchema, shortageSchema } from './charters.ts';
import { liveryPatternSchema, liverySchema } from './looks.ts';
import {
  chapterSchema,
  findSchema,
  goalSchema,
  incidentSchema,
  namesSchema,
  radioCallSchema,
  veteranSchema,
} from './story.ts';
import { specialitySchema, traitSchema } from './pilots.ts';
import { tuningSchema } from './tuning.ts';
import {
  cargoClassSchema,
  goodSchema,
  portSchema,
  projectStageSchema,
  refitSchema,
  shipModelSchema,
  skillSchema,
} from './world.ts';
import { renameSchema } from './renames.ts';
import { worksSchema } from './works.ts';

/** Each key is a file of the same name in `data/`. */
export const contentSchema = z.strictObject({
  tuning: tuningSchema,
  ports: z.array(portSchema).min(2),
  ships: z.array(shipModelSchema).min(1),
  refits: z.array(refitSchema),
  liveries: z.array(liverySchema).min(1),
  liveryPatterns: z.array(liveryPatternSchema).min(1),
  classes: z.array(cargoClassSchema).min(1),
  skills: z.array(skillSchema).min(1),
  traits: z.array(traitSchema),
  specialities: z.array(specialitySchema),
  goods: z.array(goodSchema).min(1),
  projects: z.array(projectStageSchema),
  works: worksSchema.optional(),
  incidents: z.array(incidentSchema),
  calls: z.array(radioCallSchema),
  finds: z.array(findSchema),
  chapters: z.array(chapterSchema),
  goals: z.array(goalSchema),
  veterans: z.array(veteranSchema),
  names: namesSchema,
  clients: z.array(clientSchema).min(1),
  charterKinds: z.array(charterKindSchema).min(1),
  holdKinds: z.array(holdKindSchema),
  shortages: z.array(shortageSchema),
  renames: z.array(renameSchema).optional(),
});

export type { Scenario, ScenarioPermission } from './scenarios.ts';
export type { OfferRanges, WeeklyContent, WeeklyFleet, WeeklyTheme } from './weekly-themes.ts';
export type Content = z.infer<typeof contentSchema>;
export type Tuning = Content['tuning'];
export type Port = Content['ports'][number];
export type Orbit = Port['orbit'];
export type Landing = Port['landing'];
export type Requirement = NonNullable<Port['requires']>[number];
export type ShipModel = Content['ships'][number];
export type PortLook = NonNullable<Port['look']>;
export type HullId = NonNullable<ShipModel['look']>['hull'];
export type GoodLook = NonNullable<Good['look']>;
export type ClassLook = NonNullable<CargoClass['look']>;
export type VeteranFace = Omit<Extract<Veteran['look'], { kind: 'face' }>, 'kind'>;
export type Livery = Content['liveries'][number];
export type LiveryPattern = Content['liveryPatterns'][number];
export type Refit = Content['refits'][number];
export type RefitPartId = Refit['id'];
export type CargoClass = Content['classes'][number];
export type Skill = Content['skills'][number];
export type Trait = Content['traits'][number];
export type Speciality = Content['specialities'][number];
export type Aptitude = Trait | Speciality;
export type FlightEffect = NonNullable<Aptitude['effects']>[number];
export type Good = Content['goods'][number];
export type ProjectStage = Content['projects'][number];
export type Works = NonNullable<Content['works']>;
export type Honour = Works['honours'][number];
export type Incident = Content['incidents'][number];
export type RadioCall = Content['calls'][number];
export type TripEvent = Incident | RadioCall;
export type Resolution = Pick<Incident, 'outcome' | 'risk'>;
export type Outcome = Incident['outcome'];
export type Find = Content['finds'][number];
export type Chapter = Content['chapters'][number];
export type Goal = Content['goals'][number];
export type GoalCondition = Goal['when'];
export type Counter = Extract<GoalCondition, { kind: 'count' }>['counter'];
export type Veteran = Content['veterans'][number];
export type Names = Content['names'];
export type Client = Content['clients'][number];
export type CharterKind = Content['charterKinds'][number];
export type HoldKind = Content['holdKinds'][number];
export type Shortage = Content['shortages'][number];
export type Rename = NonNullable<Content['renames']>[number];
export type IdTable = Rename['table'];
/** The ids of each table. A choice is listed as `<call id>/<choice id>`. */
export type IdLists = Partial<Record<IdTable, readonly string[]>>;
