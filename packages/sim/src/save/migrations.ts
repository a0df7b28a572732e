// Migrations take plain JSON and import no rules, so a later rule change cannot alter their output.
// `faces.ts` is the exception: what a portrait seed decodes to is part of the save format.
import { createPortraitPicker, getFace, getFaceDistance, TWIN_DISTANCE } from '../model/faces.ts';
import type { Face } from '../model/faces.ts';

export type Json = Record<string, unknown>;

interface Migration {
  readonly name: string;
  migrate(save: Json): Json;
}

function addIndependentPilots(save: Json): Json {
  const state = save.state as Json;
  const pilots = (state.pilots as Json[]).map((pilot) => ({
    ...pilot,
    mode: 'manual',
    orders: {
      destinationIds: null,
      classIds: null,
      takePriority: true,
      minProfit: 0,
      homeId: 'earth',
    },
    decideAtMs: null,
    emptyPeriods: 0,
    lastEmptyPeriod: 0,
  }));
  return {
    ...save,
    state: { ...state, pilots, officeLevel: 0, spendingFloor: 500, lastDecisionMs: state.nowMs },
  };
}

function addFinds(save: Json): Json {
  return { ...save, state: { ...(save.state as Json), findIds: [], lastFindMs: 0 } };
}

function addChartersAndLines(save: Json): Json {
  const state = save.state as Json;
  const pilots = (state.pilots as Json[]).map((pilot) => ({ ...pilot, line: null }));
  const day = Math.floor(((state.nowMs as number) + (state.dayOffsetMs as number)) / 86_400_000);
  const added = {
    lastOfferDay: day - 1,
    charterOffers: [],
    charters: [],
    reputation: {},
    nextLineId: 0,
    lines: [],
  };
  return { ...save, state: { ...state, pilots, ...added } };
}

/** The stages of save version 3, by port, in build order, each with its price. */
// prettier-ignore
const VERSION_3_STAGES = new Map<string, readonly (readonly [id: string, price: number])[]>([
  ['earth', [['fuel-depot', 120_000], ['launch-loop', 7_000_000], ['space-elevator', 120_000_000]]],
  ['moon', [['polar-ice-mine', 40_000], ['shipworks', 1_500_000], ['mass-driver', 45_000_000]]],
  ['mars', [['methane-plant', 500_000], ['greenhouse-domes', 22_000_000], ['orbital-mirror', 90_000_000]]],
  ['ceres-station', [['ice-refinery', 3_000_000], ['deep-mine', 35_000_000], ['drydock-ring', 70_000_000]]],
  ['jupiter-cloud-platform', [['scoop-array', 14_000_000], ['cloud-city', 150_000_000], ['far-beacon', 300_000_000]]],
]);

/** Replaces each port's stage count with stage ids, and `endedMs` with a list of endings. */
function addStageIds(save: Json): Json {
  const { endedMs, ...state } = save.state as Json;
  const ports = Object.entries(state.ports as Record<string, Json>).map(
    ([portId, { stagesBuilt, projectT, ...port }]) => {
      if (typeof stagesBuilt !== 'number' || !Number.isInteger(stagesBuilt) || stagesBuilt < 0)
        throw new TypeError(`ports.${portId}.stagesBuilt must be a non-negative integer`);
      const stages = VERSION_3_STAGES.get(portId) ?? [];
      const funded = projectT === null ? undefined : stages[stagesBuilt];
      const added = {
        builtStageIds: stages.slice(0, stagesBuilt).map(([id]) => id),
        project: funded ? { stageId: funded[0], price: funded[1], deliveredT: projectT } : null,
        workCount: 0,
      };
      return [portId, { ...port, ...added }] as const;
    },
  );
  const endings = endedMs === null ? [] : [{ stageId: 'far-beacon', atMs: endedMs }];
  return { ...save, state: { ...state, ports: Object.fromEntries(ports), endings } };
}

function addLivery(save: Json): Json {
  const livery = { liveryId: 'factory', patternId: 'plain' };
  return { ...save, state: { ...(save.state as Json), livery } };
}

function addPilotProfiles(save: Json): Json {
  const state = save.state as Json;
  const pilots = (state.pilots as Json[]).map((pilot) => ({
    ...pilot,
    traitIds: [],
    specialityIds: [],
    record: { sinceMs: state.nowMs, deliveries: 0, massT: 0, flownMs: 0, profit: 0 },
  }));
  return { ...save, state: { ...state, pilots, hiredCandidateIds: [] } };
}

function addShipOrders(save: Json): Json {
  const state = save.state as Json;
  const ships = (state.ships as Json[]).map((ship) => ({ ...ship, queuedOrders: [] }));
  return { ...save, state: { ...state, ships, shipOrdersDueMs: null } };
}

function addCallsAndOwnerJobs(save: Json): Json {
  const added = {
    callRecords: {},
    standingAnswers: {},
    hiredVeteranIds: [],
    ownerJobs: [],
    ownerJobDraws: 0,
  };
  return { ...save, state: { ...(save.state as Json), ...added } };
}

const ROSA_PORTRAIT_SEED = 39;
/** Bounds the search for an edited save with a longer roster. */
const VERSION_3_MAX_PILOTS = 50;

/** Gives a new face to each pilot who is the twin of one hired earlier. */
function replaceTwinPortraits(save: Json): Json {
  const state = save.state as Json;
  const oldPilots = state.pilots as (Json & { portraitSeed: number })[];
  const seeds = oldPilots.slice(0, VERSION_3_MAX_PILOTS).map(({ portraitSeed }) => portraitSeed);
  const pickPortrait = createPortraitPicker('agency', seeds);
  const keptFaces: Face[] = [];
  const pilots = oldPilots.map((pilot, index) => {
    if (index >= VERSION_3_MAX_PILOTS || pilot.avatar || pilot.portraitSeed === ROSA_PORTRAIT_SEED)
      return pilot;
    const face = getFace(pilot.portraitSeed);
    if (keptFaces.some((kept) => getFaceDistance(face, kept) <= TWIN_DISTANCE))
      return { ...pilot, portraitSeed: pickPortrait(pilot.id as number) };
    keptFaces.push(face);
    return pilot;
  });
  return { ...save, state: { ...state, pilots, reservedPortraits: [] } };
}

/** The steps from version 3 to 4, in order. */
const version4Steps = [
  addChartersAndLines,
  addStageIds,
  addLivery,
  replaceTwinPortraits,
  addPilotProfiles,
  addShipOrders,
  addCallsAndOwnerJobs,
];

/** The one at index n takes version n + 1 to n + 2. */
export const migrations: readonly Migration[] = [
  { name: 'Independent pilots', migrate: addIndependentPilots },
  { name: 'Finds', migrate: addFinds },
  {
    name: 'Charters and lines',
    migrate: (save) => version4Steps.reduce((json, step) => step(json), save),
  },
];

export const SAVE_VERSION = migrations.length + 1;
