import { Session } from 'node:inspector/promises';
import { content, type Content } from '@deadhead/content';
import { findStateProblem, type State } from '@deadhead/sim';
import type { Bench } from '../support/bench.ts';
import {
  checkMaxRatio,
  createInfoFigure,
  measureMedians,
  type Figure,
} from '../support/figures.ts';
import { runWithProfiler } from '../support/profile.ts';
import { replayState } from '../support/replay.ts';
import { WEEK_MS } from '../support/saves.ts';

const SCALE_FACTOR = 10;

function createScaledContent(): Content {
  const scaled = structuredClone(content);
  const { company, contracts, pilots } = scaled.tuning;
  company.maxBays *= SCALE_FACTOR;
  pilots.maxPilots *= SCALE_FACTOR;
  // Each bay after the first already adds one slot.
  contracts.slots = SCALE_FACTOR * (contracts.slots - 1) + 1;
  for (const { effect } of scaled.projects)
    if (effect.extraSlots) effect.extraSlots *= SCALE_FACTOR;
  return scaled;
}

/** Duplicates every ship and its pilot. The copies diverge once they compete for jobs. */
function createScaledState(original: State): State {
  const state = structuredClone(original);
  for (const port of Object.values(state.ports)) port.bays *= SCALE_FACTOR;
  for (let copy = 1; copy < SCALE_FACTOR; copy++) {
    for (const ship of structuredClone(original.ships)) {
      const pilot = structuredClone(original.pilots.find(({ id }) => id === ship.pilotId));
      if (!pilot) throw new Error(`${ship.name} has no pilot to copy`);
      pilot.avatar = false;
      ship.id = pilot.shipId = state.nextShipId++;
      pilot.id = ship.pilotId = state.nextPilotId++;
      if (ship.trip) ship.trip.id = state.nextTripId++;
      for (const contract of ship.trip?.contracts ?? []) contract.id += `.${copy}`;
      state.ships.push(ship);
      state.pilots.push(pilot);
    }
  }
  const problem = findStateProblem(state);
  if (problem) throw new Error(`The larger company is not valid: ${problem}`);
  return state;
}

/** Heap retained by the game, its rules and its logbook entries after a week's catch-up. */
async function measureRetainedHeap(
  state: State,
  gameContent: Content,
): Promise<{ mb: number; entries: number }> {
  const inspector = new Session();
  inspector.connect();
  const getHeapMb = async (): Promise<number> => {
    await inspector.post('HeapProfiler.collectGarbage');
    return process.memoryUsage().heapUsed / 1e6;
  };
  const games = [replayState(state, WEEK_MS, gameContent).game];
  const heapWithGameMb = await getHeapMb();
  const entries = games.pop()?.entries.length ?? 0;
  const mb = heapWithGameMb - (await getHeapMb());
  inspector.disconnect();
  return { mb, entries };
}

export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const { state } = bench.getSave();
  const large = { state: createScaledState(state), content: createScaledContent() };
  // Uses the median because V8 sometimes retains an unreferenced game, which gives a reading of
  // zero.
  const { bigEntries, smallEntries, ...heaps } = await measureMedians(5, async () => {
    const [big, small] = [
      await measureRetainedHeap(large.state, large.content),
      await measureRetainedHeap(state, content),
    ];
    return {
      measured: big.mb,
      baseline: small.mb,
      bigEntries: big.entries,
      smallEntries: small.entries,
    };
  });
  const times = await runWithProfiler(bench, 'growth', () =>
    measureMedians(7, () => ({
      measured: replayState(large.state, WEEK_MS, large.content).cpuMs,
      baseline: replayState(state, WEEK_MS).cpuMs,
    })),
  );
  const what = `${large.state.ships.length} ships / ${state.ships.length}`;
  return [
    checkMaxRatio(12, { what: `${what}, time`, unit: 'ms', ...times }),
    checkMaxRatio(12, { what: `${what}, memory`, unit: 'MB', ...heaps }),
    createInfoFigure({
      what: `${what}, entries`,
      unit: '',
      measured: bigEntries,
      baseline: smallEntries,
    }),
  ];
}
