import type { Command, Game } from '@deadhead/sim';
import {
  listCandidates,
  listCompanyWork,
  listHqs,
  listVeteransForHire,
  rankWork,
} from '@deadhead/sim/queries';

/** A candidate must beat the agency's pilot by this much on the best work for the ship. */
const MIN_CANDIDATE_FIT = 0.01;
/** A candidate may cost this multiple of the agency's pilot. */
const MAX_PRICE_FACTOR = 2.5;

/**
 * Replaces a `hire` of the agency's pilot with the candidate or veteran, at most one level
 * lower, who best fits the uncrewed ship. Returns any other command unchanged.
 */
export function chooseHireCommand(game: Game, command: Command): Command {
  const { rules, state } = game;
  if (command.type !== 'hire') return command;
  const port = rules.ports.get(command.portId);
  const ship = state.ships.findLast(({ pilotId }) => pilotId === null);
  if (!port || !ship) return command;
  const budget = Math.min(state.credits - state.spendingFloor, port.hirePrice * MAX_PRICE_FACTOR);
  const works = listCompanyWork(game).filter(({ model }) => model.id === ship.modelId);
  const candidates = listHqs(game).flatMap(({ id: portId }) =>
    listCandidates(game, portId).map((candidate) => ({
      ...candidate,
      command: { type: 'hire', portId, candidateId: candidate.id } as const,
    })),
  );
  const veterans = listVeteransForHire(game).map(({ id, level, traitIds = [], hire }) => ({
    level,
    traitIds,
    price: hire.price,
    command: { type: 'hireVeteran', veteranId: id, portId: port.id } as const,
  }));
  const [best] = [...veterans, ...candidates]
    .filter(({ level, price }) => level >= port.hireLevel - 1 && price <= budget)
    .map((option) => ({
      command: option.command,
      fit: rankWork(game, works, { traitIds: option.traitIds, specialityIds: [] })[0]?.fit ?? 0,
    }))
    .sort((a, b) => b.fit - a.fit);
  return best && best.fit >= MIN_CANDIDATE_FIT ? best.command : command;
}
