import { getRandomInt, pickRandom, rollPercent } from '../../src/index.ts';
import {
  createLineDraft,
  createShuttleDraft,
  findHqInRange,
  findNextGoal,
  getPortState,
  getShipSpec,
  getTankRoom,
  listCandidates,
  listHqs,
  listOpenCalls,
  listOwnerJobs,
} from '../../src/queries/index.ts';
import type { Command, CommandType, Game, Rng, Ship, ShipOrderRequest } from '../../src/index.ts';

const BAD_NUMBERS = [-1, 0, -0, 0.5, 1e18, NaN, Infinity];
const BAD_IDS = ['', 'pluto', 'constructor', '__proto__', 'earth:0:0', ':'];
const NAMES = ['Ada', ' =1+1 ', '<b>🚀</b>', 'שלום', '', '\n', '\ud800', 'x'.repeat(99)];

// prettier-ignore
export const WEIGHTS: Record<CommandType, number> = {
  setLivery: 1,
  dispatch: 30, deadhead: 5, tow: 1, answerCall: 3, buyFuel: 3, setRefuelPolicy: 2, buyShip: 7,
  sellShip: 1, refit: 3, hire: 3, dismiss: 1, assign: 3, train: 12, setMode: 4, setOrders: 2,
  specialise: 2,
  leaseBay: 6, fundProject: 2, endowWork: 1, buyOffice: 2, setSpendingFloor: 1, takeLoan: 3, repayLoan: 1,
  claimGoal: 4, renameCompany: 1, renameShip: 1, renamePilot: 1, backToWork: 1, scoop: 2,
  replaceShip: 1, queueShipOrder: 4, cancelShipOrders: 3,
  setStandingAnswer: 2, hireVeteran: 1,
  acceptCharter: 3, abandonCharter: 1, saveLine: 4, deleteLine: 1, setLine: 2,
};
const TYPES = Object.entries(WEIGHTS).flatMap(([type, weight]) =>
  Array<CommandType>(weight).fill(type as CommandType),
);

/**
 * Returns a random command: usually valid, sometimes refused in this state, and occasionally
 * malformed.
 */
export function createRandomCommand(game: Game, rng: Rng): Command {
  const {
    state,
    rules: { content },
  } = game;
  const fuzzNumber = (validValue: number): number =>
    rollPercent(rng, 3) ? pickRandom(rng, BAD_NUMBERS) : validValue;
  const fuzzId = (validValue: string): string =>
    rollPercent(rng, 3) ? pickRandom(rng, BAD_IDS) : validValue;
  const pickId = (items: readonly { id: string }[]): string => fuzzId(pickRandom(rng, items).id);
  const pickIds = (items: readonly { id: string }[]): string[] | null =>
    rollPercent(rng, 70)
      ? null
      : items.filter(() => rollPercent(rng, 70)).map((item) => fuzzId(item.id));

  const idle = state.ships.filter((each) => !each.trip && !each.shop);
  const ship: Ship = pickRandom(rng, idle.length > 0 && rollPercent(rng, 85) ? idle : state.ships);
  const shipId = fuzzNumber(ship.id);
  const pilotId = fuzzNumber(pickRandom(rng, state.pilots).id);
  const crew = {
    shipId,
    pilotId: rollPercent(rng, 95) ? (ship.pilotId ?? pilotId) : pilotId,
    emergencyFuel: rollPercent(rng, 50),
  };

  function pickContractIds(): string[] {
    const portId = rollPercent(rng, 95) ? ship.portId : pickRandom(rng, content.ports).id;
    const ownerJobs = rollPercent(rng, 5) ? state.ownerJobs : listOwnerJobs(game, portId, ship);
    const contracts = [...ownerJobs, ...getPortState(game, portId).contracts];
    if (contracts.length === 0) return [];
    const firstContact = contracts.find((contract) => contract.firstContact);
    const first = firstContact && rollPercent(rng, 50) ? firstContact : pickRandom(rng, contracts);
    const extraCount = rollPercent(rng, 25) ? getRandomInt(rng, 1, 4) : 0;
    return [
      fuzzId(first.id),
      ...Array.from({ length: extraCount }, () => pickRandom(rng, contracts).id),
    ];
  }

  const pickNumericId = (items: readonly { id: number }[]): number =>
    fuzzNumber(items.length > 0 ? pickRandom(rng, items).id : 0);

  function pickCharterLoads() {
    const charters = state.charters.filter(({ originId }) => originId === ship.portId);
    if (charters.length === 0 || rollPercent(rng, 70)) return undefined;
    return [{ charterId: pickNumericId(charters), massT: fuzzNumber(getRandomInt(rng, 1, 40)) }];
  }

  function pickLineDraft() {
    const shuttle = rollPercent(rng, 50) && createShuttleDraft(game, pickNumericId(state.charters));
    if (shuttle) return shuttle;
    const hqs = listHqs(game);
    const stops = Array.from({ length: getRandomInt(rng, 1, 4) }, () => ({
      portId: pickId(hqs.length > 0 ? hqs : content.ports),
      waitMinutes: fuzzNumber(pickRandom(rng, [0, 0, 15, 240])),
    }));
    return {
      ...createLineDraft(game, []),
      lineId: rollPercent(rng, 40) ? pickNumericId(state.lines) : undefined,
      name: rollPercent(rng, 70) ? 'Loop' : pickRandom(rng, NAMES),
      stops,
      fliesWithoutCharters: rollPercent(rng, 30),
      pilotIds: [pilotId, pickNumericId(state.pilots)],
    };
  }

  function pickShipOrder(): ShipOrderRequest {
    const level = rollPercent(rng, 50) ? fuzzNumber(getRandomInt(rng, 1, 3)) : undefined;
    const refit = { kind: 'refit', part: pickRandom(rng, content.refits).id, level } as const;
    if (rollPercent(rng, 40)) return refit;
    if (rollPercent(rng, 10)) return { kind: 'sell' };
    return pickRandom<ShipOrderRequest>(rng, [
      { kind: 'replace', modelId: pickId(content.ships) },
      { kind: 'crew', pilotId },
      { kind: 'hold-in-port' },
    ]);
  }

  const type = pickRandom(rng, TYPES);
  switch (type) {
    case 'dispatch': {
      const charterLoads = pickCharterLoads();
      const contractIds = charterLoads && rollPercent(rng, 60) ? [] : pickContractIds();
      return { type, ...crew, contractIds, charterLoads };
    }
    case 'acceptCharter':
      return { type, charterId: pickNumericId(state.charterOffers) };
    case 'abandonCharter':
      // Mostly refused, so that some charters run to their end.
      return {
        type,
        charterId: pickNumericId(rollPercent(rng, 10) ? state.charters : state.charterOffers),
      };
    case 'saveLine':
      return { type, ...pickLineDraft() };
    case 'deleteLine':
      return { type, lineId: pickNumericId(state.lines) };
    case 'setLine':
      return {
        type,
        pilotIds: [pilotId],
        lineId: rollPercent(rng, 70) ? pickNumericId(state.lines) : null,
      };
    case 'deadhead':
      return { type, ...crew, toId: pickId(content.ports) };
    case 'tow': {
      const stranded = idle.find(
        (each) => !findHqInRange(game, getShipSpec(game.rules, each), each.portId),
      );
      return { type, shipId: stranded?.id ?? shipId };
    }
    case 'sellShip':
      return { type, shipId };
    case 'replaceShip':
      return { type, shipId, modelId: pickId(content.ships) };
    case 'queueShipOrder':
      return { type, shipId: pickNumericId(state.ships), order: pickShipOrder() };
    case 'cancelShipOrders': {
      const ordered = state.ships.filter(({ queuedOrders }) => queuedOrders.length > 0);
      const kind = rollPercent(rng, 50) ? undefined : pickShipOrder().kind;
      return { type, shipId: pickNumericId(ordered), kind };
    }
    case 'answerCall': {
      const [open] = listOpenCalls(game);
      return {
        type,
        tripId: fuzzNumber(open?.trip.id ?? 0),
        choiceId: open ? pickId(open.call.choices) : '',
      };
    }
    case 'setStandingAnswer': {
      const call = pickRandom(rng, content.calls);
      const choiceId = rollPercent(rng, 50) ? pickId(call.choices) : null;
      return { type, callId: fuzzId(call.id), choiceId };
    }
    case 'hireVeteran':
      return { type, veteranId: pickId(content.veterans), portId: ship.portId };
    case 'buyFuel':
      return {
        type,
        shipId,
        units: fuzzNumber(getRandomInt(rng, 1, getTankRoom(game, ship) + 50)),
      };
    case 'setRefuelPolicy': {
      const kind = pickRandom(rng, ['manual', 'arrival', 'cheap'] as const);
      const policy =
        kind === 'cheap' ? { kind, maxCents: fuzzNumber(getRandomInt(rng, 40, 150)) } : { kind };
      return { type, shipIds: [shipId], policy };
    }
    case 'buyShip':
      return { type, portId: pickId(content.ports), modelId: pickId(content.ships) };
    case 'refit':
      return { type, shipId, part: pickRandom(rng, content.refits).id };
    case 'specialise':
      return { type, pilotId, specialityId: pickId(content.specialities) };
    case 'hire': {
      const portId = pickId(content.ports);
      const candidates = game.rules.ports.has(portId) ? listCandidates(game, portId) : [];
      const isAgency = candidates.length === 0 || rollPercent(rng, 20);
      return isAgency ? { type, portId } : { type, portId, candidateId: pickId(candidates) };
    }
    case 'leaseBay':
    case 'fundProject':
    case 'endowWork':
      return { type, portId: pickId(content.ports) };
    case 'dismiss':
      return { type, pilotId };
    case 'assign':
      return { type, pilotId, shipId };
    case 'train':
      return { type, pilotId, skillId: pickId(content.skills) };
    case 'setMode':
      return {
        type,
        pilotIds: [pilotId],
        mode: rollPercent(rng, 80) ? 'independent' : 'manual',
      };
    case 'setOrders': {
      const orders = {
        destinationIds: pickIds(content.ports),
        classIds: pickIds(content.classes),
        takePriority: rollPercent(rng, 70),
        minProfit: fuzzNumber(pickRandom(rng, [0, 0, 300, 20_000])),
        homeId: pickId(content.ports),
      };
      return { type, pilotIds: [pilotId], orders };
    }
    case 'setSpendingFloor': {
      const nearBalance = Math.max(0, state.credits - getRandomInt(rng, 0, 3_000));
      return { type, amount: fuzzNumber(pickRandom(rng, [0, 500, nearBalance])) };
    }
    case 'repayLoan':
      return { type, amount: fuzzNumber(getRandomInt(rng, 1, state.loan + 100)) };
    case 'claimGoal':
      return {
        type,
        goalId: (rollPercent(rng, 70) && findNextGoal(game)?.goal.id) || pickId(content.goals),
      };
    case 'setLivery':
      return {
        type,
        liveryId: pickId(content.liveries),
        patternId: pickId(content.liveryPatterns),
      };
    case 'renameCompany':
    case 'renameShip':
    case 'renamePilot':
      return { type, shipId, pilotId, name: pickRandom(rng, NAMES) } as Command;
    case 'buyOffice':
    case 'takeLoan':
    case 'scoop':
    case 'backToWork':
      return { type };
  }
}
