import type { ScenarioPermission } from '@deadhead/content';
import * as z from 'zod/mini';
import type { Command, CommandOf, CommandType } from '../commands/execute.ts';
import {
  createListSchema,
  flagSchema,
  idSchema,
  nameSchema,
  nonNegativeIntSchema as intSchema,
} from '../model/field-schemas.ts';
import { ordersSchema, refuelPolicySchema, shipSchema } from '../model/state-schema.ts';

type Fields<Type extends CommandType> = Omit<CommandOf<Type>, 'type'>;

interface CommandSpec<Type extends CommandType> {
  /** Omitted if every scenario allows the command. */
  permission?: ScenarioPermission;
  /** A schema for every field, including the optional ones. */
  fields: { [Key in keyof Required<Fields<Type>>]: z.ZodMiniType<Fields<Type>[Key]> };
}

const intsSchema = createListSchema(intSchema);
const shipId = intSchema;
const pilotId = intSchema;
const portId = idSchema;
const part = z.keyof(shipSchema.shape.refits);
const crewFields = {
  shipId,
  pilotId,
  emergencyFuel: z.optional(flagSchema),
  isLineLeg: z.optional(flagSchema),
};

/**
 * A new command, or a new field of one, does not compile until it is listed here. Null marks a
 * command that no scenario allows.
 */
const commandSpecs: { [Type in CommandType]: CommandSpec<Type> | null } = {
  dispatch: {
    permission: 'flying',
    fields: {
      ...crewFields,
      contractIds: createListSchema(idSchema),
      charterLoads: z.optional(
        createListSchema(z.object({ charterId: intSchema, massT: intSchema })),
      ),
      quotedPayout: z.optional(intSchema),
    },
  },
  deadhead: { fields: { ...crewFields, toId: portId } },
  tow: { fields: { shipId } },
  answerCall: { fields: { tripId: intSchema, choiceId: idSchema } },
  setStandingAnswer: { fields: { callId: idSchema, choiceId: z.nullable(idSchema) } },
  hireVeteran: { permission: 'hiring', fields: { veteranId: idSchema, portId } },
  scoop: null,
  buyFuel: { fields: { shipId, units: intSchema } },
  setRefuelPolicy: { fields: { shipIds: intsSchema, policy: refuelPolicySchema } },
  buyShip: { permission: 'shipyard', fields: { portId, modelId: idSchema } },
  sellShip: { permission: 'shipyard', fields: { shipId } },
  refit: { permission: 'shipyard', fields: { shipId, part } },
  replaceShip: { permission: 'shipyard', fields: { shipId, modelId: idSchema } },
  queueShipOrder: {
    fields: {
      shipId,
      order: z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('refit'), part, level: z.optional(intSchema) }),
        z.object({ kind: z.literal('sell') }),
        z.object({ kind: z.literal('replace'), modelId: idSchema }),
        z.object({ kind: z.literal('crew'), pilotId }),
        z.object({ kind: z.literal('hold-in-port') }),
      ]),
    },
  },
  cancelShipOrders: {
    fields: {
      shipId,
      kind: z.optional(z.enum(['refit', 'sell', 'replace', 'crew', 'hold-in-port'])),
      part: z.optional(part),
    },
  },
  hire: { permission: 'hiring', fields: { portId, candidateId: z.optional(idSchema) } },
  specialise: { permission: 'training', fields: { pilotId, specialityId: idSchema } },
  setLivery: null,
  dismiss: { permission: 'hiring', fields: { pilotId } },
  assign: { fields: { pilotId, shipId } },
  train: { permission: 'training', fields: { pilotId, skillId: idSchema } },
  setMode: { fields: { pilotIds: intsSchema, mode: z.enum(['manual', 'independent']) } },
  setOrders: { fields: { pilotIds: intsSchema, orders: ordersSchema } },
  leaseBay: { permission: 'building', fields: { portId } },
  fundProject: { permission: 'building', fields: { portId } },
  endowWork: null,
  buyOffice: null,
  setSpendingFloor: null,
  takeLoan: null,
  repayLoan: { fields: { amount: intSchema } },
  claimGoal: null,
  renameCompany: null,
  renameShip: { fields: { shipId, name: nameSchema } },
  renamePilot: { fields: { pilotId, name: nameSchema } },
  acceptCharter: { fields: { charterId: intSchema } },
  abandonCharter: { fields: { charterId: intSchema } },
  saveLine: {
    fields: {
      lineId: z.optional(intSchema),
      name: nameSchema,
      colorId: idSchema,
      stops: createListSchema(z.object({ portId, waitMinutes: intSchema })),
      fliesWithoutCharters: flagSchema,
      pilotIds: intsSchema,
    },
  },
  deleteLine: { fields: { lineId: intSchema } },
  setLine: { fields: { pilotIds: intsSchema, lineId: z.nullable(intSchema) } },
  backToWork: null,
};

const schemasByType = new Map<unknown, z.ZodMiniType>(
  Object.entries(commandSpecs).flatMap(([type, spec]) =>
    spec ? [[type, z.object({ type: z.literal(type), ...spec.fields })] as const] : [],
  ),
);

/** Returns a copy of `value` without unknown fields, or undefined if it is not a scenario command. */
export function parseCommand(value: unknown): Command | undefined {
  const { type } = Object(value) as { type?: unknown };
  return schemasByType.get(type)?.safeParse(value).data as Command | undefined;
}

export function isCommandAllowed(
  permissions: readonly ScenarioPermission[],
  command: Command,
): boolean {
  const spec = commandSpecs[command.type];
  const isShipyardOrder =
    command.type === 'queueShipOrder' && !['crew', 'hold-in-port'].includes(command.order.kind);
  const permission = isShipyardOrder ? 'shipyard' : spec?.permission;
  return !!spec && (!permission || permissions.includes(permission));
}
