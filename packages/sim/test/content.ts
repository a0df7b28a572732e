import type { Content, Goal, GoalCondition, Port, ShipModel } from '@deadhead/content';

// Test content, independent of the shipped values so that retuning does not break these tests.

const createLabels = <Id extends string>(id: Id) => ({ id, name: id, blurb: id });

export function createPort(
  id: string,
  fields: Omit<Port, 'id' | 'name' | 'blurb' | 'inSentence' | 'arrival'>,
): Port {
  return { ...createLabels(id), inSentence: id, arrival: id, ...fields };
}

export function createModel(
  id: string,
  fields: Omit<ShipModel, 'id' | 'name' | 'blurb' | 'landing'>,
): ShipModel {
  return { ...createLabels(id), landing: 'atmospheric', ...fields };
}

export function createGoal(
  id: string,
  when: GoalCondition,
  reward: Goal['reward'] = { credits: 10 },
): Goal {
  return { id, chapterId: 'all', title: id, hint: id, when, reward, link: { screen: 'bridge' } };
}

const createStage = (id: string, portId: string) => ({ ...createLabels(id), story: id, portId });
const createAptitude = (id: string) => ({ ...createLabels(id), suits: id });
const createEvent = (id: string) => ({ id, title: id, text: id });
const text = 'So it went.';

// prettier-ignore
export const testContent: Content = {
  tuning: {
    clock: { realEpoch: '2026-01-01T00:00:00Z', gameEpoch: '2100-01-01T00:00:00Z', gameSpeed: 60, planetsMove: true },
    company: { startPortId: 'earth', maxBays: 8, bayPriceFactor: 4, resalePct: 60, maxNameLength: 32, logbookEntries: 20_000 },
    fuel: { emergencyPriceFactor: 2, towTimeFactor: 2, towPriceFactor: 3 },
    contracts: {
      periodMinutes: 60, slots: 8, minMassT: 5, maxMassT: 400, hopMaxMkm: 1, hopMaxMassT: 50,
      tariffBands: [{ fromMkm: 0, billedPct: 100 }, { fromMkm: 1, billedPct: 2 }, { fromMkm: 100, billedPct: 1.5 }],
      longHaulSkillId: 'long-haul', longHaulCutoffsMkm: [100, 250, 400, 600, 800],
      newAbilityJobs: 2, firstContactPct: 10, firstContactPayFactor: 2,
      priorityPct: 15, priorityPremiumPct: 50, priorityGraceMinutes: 30,
      maxCombined: 4, fullHoldPct: 90, fullHoldBonusPct: 25,
    },
    pilots: {
      maxPilots: 50, sharePct: 20, xpPerDelivery: 10, xpPerMkm: 1, xpPerTier: 5,
      levelXp: [40, 250, 1_500, 4_500, 8_000, 11_500, 15_000, 18_500, 22_000, 26_000],
      pointsPerLevel: 2, maxRank: 5, dutyLimitHours: 240, restHours: 120,
    },
    hiring: { candidatesPerPort: 3, secondTraitPct: 50, priceFactor: 1.5, extraLevelPct: 25, extraLevelPriceFactor: 2 },
    independents: {
      firstLookMinutes: 3, turnaroundGameMinutes: 15, emptyPeriodsBeforeHome: 3, wayBackPeriods: 4,
      defaultSpendingFloor: 500, catchUpLimitHours: 168, forecastHours: 8,
      office: [
        { name: 'Office', blurb: text, price: 18_000, awakeHours: 24 },
        { name: 'Desk', blurb: text, price: 400_000, awakeHours: 72 },
        { name: 'Floor', blurb: text, price: 4_000_000, awakeHours: 168 },
      ],
    },
    events: { hopPct: 10, longPct: 35, earliestPct: 5, latestPct: 30, deadlinePct: 85, callPct: 50, answeredSkipCount: 2, chainGapHours: 18 },
    ownerJobs: { count: 5, minHoldPct: 20, maxHoldPct: 70, destinationCount: 3, marginPct: 100, hopMarginPctPerShip: 25, minGainPct: 10 },
    finds: { afterLaunchSeconds: 10, gapSeconds: 20, gapGrowthSeconds: 5, inLoaner: 2 },
    tutorial: { modelId: 'courier', firstShipPrice: 4_000, farPortId: 'moon', slots: 40, maxMassT: 20, employerPct: 50, firstCallId: 'first-flight', firstCallAfterSeconds: 6, flightsWithCalls: 1, laterCallsAtPct: 45 },
    young: { untilDeliveries: 40, leastJobs: 3, callEveryRounds: 2 },
    loan: { afterRuns: 2, feePct: 10, instalmentPct: 25 },
    charters: {
      maxOffersPerDay: 5,
      offerDays: 3,
      termHours: { min: 48, max: 96 },
      maxLoopLegs: 4,
      flowDays: 10,
      windowDraws: 3,
      offersPerHq: 1,
      windowPayPct: 0,
      backlogPct: 0,
      minSupplyDistancePct: 100,
      aboveRankPct: 15,
      payFactor: 2,
      defaultEarningsPct: 45,
      paySpreadPct: 12,
      shipsSupplied: { min: 4, max: 8 },
      maxFleetPct: 30,
      hopPayFactor: 1.3,
      hopHoldsPerHour: 2,
      initialStockHours: 1,
      maxStockHours: 12,
      quotaPct: 50,
      bonusPct: 15,
      baseSlots: 2,
      slotReputation: [1, 2, 4, 6, 9, 12, 16, 20],
      endWarningHours: 8,
      shortage: { everyDays: 7, noticeDays: { min: 1, max: 2 }, offers: 3, payPct: 40 },
    },
    lines: {
      maxLines: 12,
      maxStops: 6,
      maxBoardJobs: 4,
      departurePct: 75,
      waitMinutes: [0, 15, 30, 60, 120, 240],
      defaultWaitMinutes: 60,
      minPayToFuel: 2,
      forecastHours: 24,
      colors: [{ id: 'coral', name: 'Coral', color: '#ff7a6b' }, { id: 'sky', name: 'Sky', color: '#5cc8ff' }],
    },
    windows: { horizonDays: 14, nearPct: 20 },
  },
  ports: [
    createPort('earth', { orbit: { kind: 'body', body: 'Earth' }, landing: 'atmospheric', launchFactor: 3, firstBayPrice: 1_000, fuelPrice: 1, produces: ['standard', 'high-value'], demands: ['heavy', 'dangerous'], hireLevel: 0, hirePrice: 2_000 }),
    createPort('moon', { orbit: { kind: 'body', body: 'Earth', offsetKm: 384_000 }, landing: 'vacuum', launchFactor: 0.5, firstBayPrice: 800, fuelPrice: 1.2, produces: ['standard', 'heavy'], demands: ['high-value'], hireLevel: 0, hirePrice: 2_000 }),
    createPort('mars', { orbit: { kind: 'body', body: 'Mars' }, landing: 'atmospheric', launchFactor: 1.5, firstBayPrice: 20_000, fuelPrice: 1.1, produces: ['standard', 'high-value'], demands: ['heavy', 'dangerous'], hireLevel: 2, hirePrice: 25_000 }),
    createPort('ceres', { orbit: { kind: 'circle', radiusAu: 2.7675, periodDays: 1_680.5, longitudeAtJ2000Deg: 160 }, landing: 'vacuum', launchFactor: 0.3, firstBayPrice: 40_000, fuelPrice: 1.4, produces: ['heavy'], demands: ['high-value'], hireLevel: 3, hirePrice: 250_000 }),
    createPort('jupiter', { orbit: { kind: 'body', body: 'Jupiter' }, landing: 'atmospheric', launchFactor: 2, firstBayPrice: 80_000, fuelPrice: 0.5, produces: ['dangerous'], demands: ['high-value'], hireLevel: 4, hirePrice: 1_500_000 }),
  ],
  ships: [
    createModel('courier', { price: 4_000, holdT: 20, speedMkmPerHour: 3, overheadHours: 2, rangeMkm: 5, fuelPerBilledMkm: 200, tank: 1_500, hull: 1, refitMinutes: 2 }),
    createModel('lighter', { price: 20_000, holdT: 50, speedMkmPerHour: 2, overheadHours: 3, rangeMkm: 5, fuelPerBilledMkm: 300, tank: 2_500, hull: 1, refitMinutes: 4 }),
    createModel('freighter', { price: 100_000, holdT: 100, speedMkmPerHour: 2, overheadHours: 4, rangeMkm: 650, fuelPerBilledMkm: 400, tank: 15_000, hull: 2, refitMinutes: 8 }),
    createModel('bulk-hauler', { price: 400_000, holdT: 400, speedMkmPerHour: 1.2, overheadHours: 8, rangeMkm: 1_000, fuelPerBilledMkm: 800, tank: 45_000, hull: 3, refitMinutes: 15 }),
  ],
  refits: [
    { ...createLabels('engines'), levels: [{ pricePct: 20, timeFactor: 1, speedPct: 25, overheadPct: -10 }, { pricePct: 60, timeFactor: 3, speedPct: 50, overheadPct: -20 }] },
    { ...createLabels('hold'), levels: [{ pricePct: 20, timeFactor: 1, holdPct: 15 }, { pricePct: 60, timeFactor: 3, holdPct: 30 }] },
    { ...createLabels('tanks'), levels: [{ pricePct: 10, timeFactor: 1, tankPct: 20, rangePct: 15 }] },
    { ...createLabels('hull'), levels: [{ pricePct: 10, timeFactor: 1, hull: 1, burnPct: -10 }] },
  ],
  classes: [
    { id: 'standard', name: 'Standard', skillId: null, rate: 100, tierFactor: 1 },
    { id: 'heavy', name: 'Heavy', skillId: 'heavy-cargo', rate: 140, tierFactor: 1.2 },
    { id: 'high-value', name: 'High-Value', skillId: 'expensive-cargo', rate: 180, tierFactor: 1.25 },
    { id: 'dangerous', name: 'Dangerous', skillId: 'dangerous-cargo', rate: 200, tierFactor: 1.3 },
  ],
  skills: ['long-haul', 'heavy-cargo', 'expensive-cargo', 'dangerous-cargo'].map(createLabels),
  traits: [
    { ...createAptitude('quick'), group: 'pace', effects: [{ timePct: -20, fuelPct: 50 }] },
    { ...createAptitude('sleepless'), group: 'pace', restPct: -50, sharePoints: 10 },
    { ...createAptitude('miner'), group: 'cargo', effects: [{ when: { classIds: ['heavy'] }, payPct: 30, otherwise: { payPct: -10 } }] },
    { ...createAptitude('regular'), group: 'source', effects: [{ when: { source: 'charter' }, payPct: 20, otherwise: { payPct: -20 } }] },
    { ...createAptitude('martian'), group: 'port', effects: [{ when: { portIds: ['mars'], route: 'long' }, payPct: 25, otherwise: { timePct: 10 } }] },
  ],
  specialities: [
    { ...createAptitude('purser'), level: 2, effects: [{ when: { classIds: ['high-value'] }, payPct: 20 }] },
    { ...createAptitude('hopper'), level: 2, effects: [{ when: { route: 'hop' }, payPct: 10 }] },
    { ...createAptitude('trader'), level: 5, effects: [{ when: { source: 'board' }, payPct: 10 }] },
    { ...createAptitude('bargee'), level: 5, effects: [{ when: { modelIds: ['bulk-hauler'] }, timePct: -25, fuelPct: -50 }] },
  ],
  goods: [
    { id: 'mail', name: 'Mail', classId: 'standard', originIds: ['earth', 'moon', 'mars'] },
    { id: 'socks', name: 'Socks', classId: 'standard', originIds: ['earth'] },
    { id: 'ore', name: 'Ore', classId: 'heavy', originIds: ['moon', 'ceres'] },
    { id: 'art', name: 'Art', classId: 'high-value', originIds: ['earth', 'mars'] },
    { id: 'helium', name: 'Helium', classId: 'dangerous', originIds: ['jupiter'] },
  ],
  projects: [
    { ...createStage('mine', 'moon'), price: 30_000, cargo: { classId: 'standard', massT: 30 }, effect: { fuelPricePct: -50, launchPct: -50, refitTimePct: -50, payPct: 10, extraSlots: 2, exportClassId: 'dangerous' } },
    { ...createStage('dome', 'mars'), price: 100_000, cargo: { classId: 'standard', massT: 100 }, effect: { extraSlots: 1 } },
    { ...createStage('elevator', 'earth'), price: 1_000_000, cargo: { classId: 'standard', massT: 20 }, effect: { launchPct: -60 }, finale: true },
  ],
  works: {
    afterStageId: 'elevator', firstPrice: 1_000, priceGrowthPct: 100, maxPrice: 1_000_000_000, maxPayPct: 20, halfwayCount: 1,
    kinds: [{ name: 'Bench', story: text }, { name: 'Pond', story: text }],
    honours: [{ workCount: 2, title: 'Friend', story: text }, { workCount: 4, title: 'Patron', story: text }],
  },
  incidents: [
    { ...createEvent('headwind'), outcome: { text, timePct: 20, fuelPct: 50 } },
    { ...createEvent('tailwind'), route: 'long', outcome: { text, timePct: -90, fuelPct: -50 } },
    { ...createEvent('spill'), classIds: ['heavy'], portIds: ['moon'], outcome: { text, payPct: -10 } },
  ],
  calls: [
    { ...createEvent('first-flight'), defaultChoiceId: 'steady', choices: [
      { id: 'steady', label: text, outcome: { text } },
      { id: 'gently', label: text, outcome: { text, payPct: 30 } },
    ] },
    { ...createEvent('debris'), defaultChoiceId: 'around', choices: [
      { id: 'around', label: text, outcome: { text, timePct: 10 } },
      { id: 'net', label: text, outcome: { text, payPct: 50, xpPct: 100 } },
      { id: 'through', label: text, outcome: { text, timePct: -40 }, risk: { by: 'hull', basePct: 40, perRankPct: 10, failure: { text, timePct: 20 } } },
    ] },
    { ...createEvent('signal'), defaultChoiceId: 'ignore', choices: [
      { id: 'ignore', label: text, outcome: { text } },
      { id: 'follow', label: text, outcome: { text, timePct: 10 } },
    ] },
    { ...createEvent('castaway'), after: [{ callId: 'signal' }], defaultChoiceId: 'wave', choices: [
      { id: 'wave', label: text, outcome: { text } },
      { id: 'rescue', label: text, outcome: { text, timePct: -10 } },
    ] },
  ],
  finds: [
    ...['spanner', 'glove', 'kettle'].map((id) => ({ ...createLabels(id), fee: 10, portId: 'moon' })),
    ...['wheel', 'flag'].map((id) => ({ ...createLabels(id), fee: 500, portId: 'mars' })),
  ],
  chapters: [{ id: 'all', title: text, blurb: text }],
  goals: [
    createGoal('first-delivery', { kind: 'count', counter: 'deliveries', atLeast: 1 }, { credits: 40 }),
    createGoal('rosa', { kind: 'count', counter: 'deliveries', atLeast: 3 }, { credits: 0, veteranId: 'rosa' }),
    createGoal('to-mars', { kind: 'deliveredTo', portId: 'mars', atLeast: 1 }),
    createGoal('heavy', { kind: 'deliveredClass', classId: 'heavy', atLeast: 1 }),
    createGoal('two-ships', { kind: 'ships', atLeast: 2 }),
    createGoal('freighter', { kind: 'ships', modelId: 'freighter', atLeast: 1 }),
    createGoal('three-bays', { kind: 'bays', atLeast: 3 }),
    createGoal('moon-bay', { kind: 'bays', portId: 'moon', atLeast: 1 }),
    createGoal('project', { kind: 'projects', atLeast: 1 }),
    createGoal('skill', { kind: 'skill', atLeast: 1 }),
    createGoal('level', { kind: 'level', atLeast: 2 }),
    createGoal('independent', { kind: 'independents', atLeast: 1 }),
    createGoal('office', { kind: 'office', atLeast: 1 }),
    createGoal('debt-free', { kind: 'debtFree' }),
  ],
  veterans: [{ id: 'rosa', name: 'Rosa', level: 2, portraitSeed: 1, greeting: text },
    { id: 'ben', name: 'Ben', level: 3, portraitSeed: 2, greeting: text, hire: { afterCallIds: ['castaway'], price: 5_000, blurb: text } }],
  clients: [{ id: 'guild', name: 'guild', blurb: 'guild', mark: { path: 'M0 0', color: '#ffffff' }, classIds: ['standard'], pitches: [text], thanks: text, story: [] }],
  charterKinds: [
    { id: 'regular', name: 'regular', weight: 3 },
    { id: 'express', name: 'express', weight: 1, condition: { kind: 'transit', slackPct: 10 } },
    { id: 'wholesale', name: 'wholesale', weight: 1, condition: { kind: 'lot', holdPct: 75 } },
  ],
  liveries: [{ id: 'factory', name: 'factory', hull: '#ffffff' }, { id: 'red', name: 'red', hull: '#ff0000' }],
  liveryPatterns: [{ id: 'plain', name: 'plain' }, { id: 'tiger', name: 'tiger' }],
  holdKinds: [],
  shortages: [],
  names: {
    lines: ['First', 'Second'], avatar: 'You', loaner: 'Loaner', employer: 'Employer', given: ['Ada', 'Bo', 'Cy'], family: ['Day', 'Eze'], ships: ['Swift', 'Tern'] },
};

/** Adds an early goal with a large reward, so that random play reaches the late game. */
export function addLargeReward(content: Content): Content {
  const when = { kind: 'count', counter: 'deliveries', atLeast: 2 } as const;
  return {
    ...content,
    goals: [createGoal('patron', when, { credits: 300_000_000 }), ...content.goals],
  };
}
