import type { Contract, PortState } from '../../model/state.ts';

/** An index of one board, so that job choice does not scan every contract. It is not saved. */
interface BoardIndex {
  readonly source: readonly Contract[];
  count: number;
  readonly byDestination: Map<string, Contract[]>;
}

const boardIndexes = new WeakMap<PortState, BoardIndex>();

export function getMaxPayout({ payout, priority }: Contract): number {
  return priority ? payout + priority.premium : payout;
}

/**
 * Only `takeContract` removes contracts, so any other mutation changes the array's identity or
 * length.
 */
function findValidIndex(board: PortState): BoardIndex | undefined {
  const boardIndex = boardIndexes.get(board);
  const { contracts } = board;
  return boardIndex?.source === contracts && boardIndex.count === contracts.length
    ? boardIndex
    : undefined;
}

function buildIndex(board: PortState): BoardIndex {
  const byDestination = new Map<string, Contract[]>();
  for (const contract of board.contracts) {
    const jobs = byDestination.get(contract.destinationId);
    if (jobs) jobs.push(contract);
    else byDestination.set(contract.destinationId, [contract]);
  }
  for (const jobs of byDestination.values())
    if (jobs.length > 1) jobs.sort((a, b) => getMaxPayout(b) - getMaxPayout(a));
  const boardIndex = { source: board.contracts, count: board.contracts.length, byDestination };
  boardIndexes.set(board, boardIndex);
  return boardIndex;
}

/** Each destination's jobs, sorted by descending `getMaxPayout`. */
export function getJobsByDestination(board: PortState): ReadonlyMap<string, readonly Contract[]> {
  return (findValidIndex(board) ?? buildIndex(board)).byDestination;
}

/** Those of the ids that are on the board, in the board's order. */
export function findContracts({ contracts }: PortState, ids: readonly string[]): Contract[] {
  const [id] = ids;
  if (id !== undefined && ids.length === 1) {
    // An id ends in its slot, and numbers compare far faster than strings.
    const slot = Number(id.slice(id.lastIndexOf(':') + 1));
    const candidate = contracts.find((contract) => contract.slot === slot);
    if (candidate?.id === id) return [candidate];
  }
  return contracts.filter((contract) => ids.includes(contract.id));
}

export function takeContract(board: PortState, contract: Contract): void {
  const boardIndex = findValidIndex(board);
  board.contracts.splice(board.contracts.indexOf(contract), 1);
  if (!boardIndex) return void boardIndexes.delete(board);
  const jobs = boardIndex.byDestination.get(contract.destinationId);
  jobs?.splice(jobs.indexOf(contract), 1);
  boardIndex.count--;
}
