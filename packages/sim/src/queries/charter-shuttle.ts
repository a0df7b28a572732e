import type { LineDraft } from '../commands/lines.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Charter } from '../model/state.ts';
import { appraiseCharter } from './charter-appraisal.ts';
import { listRouteLines } from './charter-progress.ts';
import { listLineCandidates } from './line-crew.ts';
import type { LineCandidate, LineRoute } from './line-crew.ts';
import { createShuttleDraft, createStops, toLineDraft } from './line-drafts.ts';
import { allocateSupply } from './line-supply.ts';

export type ShuttleProposal =
  | { kind: 'ready'; draft: LineDraft }
  /** No hired pilot has a ship. */
  | { kind: 'no-pilots' }
  /** Every pilot who could carry the cargo is on a line that has a charter. */
  | { kind: 'busy' }
  /** No hired pilot's ship and skills suit the cargo. */
  | { kind: 'unable'; refusal: Refusal }
  /** A ship suits it at some point of the term, but not on a lap that starts now. */
  | { kind: 'not-now' };

export interface ExtraShipsProposal {
  /** An existing line, with its crew and the added pilots. */
  draft: LineDraft;
  addedCount: number;
}

function createShuttleRoute(game: Game, { originId, destinationId }: Charter): LineRoute {
  return { stops: createStops(game, [originId, destinationId]) };
}

function listCarriers(game: Game, charter: Charter): LineCandidate[] {
  return listLineCandidates(game, createShuttleRoute(game, charter)).filter(({ lap }) =>
    lap.some(({ charters }) => charters.includes(charter)),
  );
}

/** How many of the hired pilots' ships this charter alone would fill as a shuttle. It need not be held. */
export function countShipsFed(game: Game, charter: Charter): number {
  const alone = { ...game, state: { ...game.state, charters: [charter], lines: [] } };
  return allocateSupply(listCarriers(alone, charter)).supplied.length;
}

/** The one-tap shuttle for a held charter, or the reason that there is none. */
export function proposeShuttle(game: Game, charter: Charter): ShuttleProposal {
  const { state } = game;
  const draft = createShuttleDraft(game, charter.id);
  if (draft) return { kind: 'ready', draft };
  const hired = state.pilots.filter(({ avatar, shipId }) => !avatar && shipId !== null);
  if (hired.length === 0) return { kind: 'no-pilots' };
  if (listCarriers(game, charter).length > 0) return { kind: 'busy' };
  const ships = state.ships.filter(({ pilotId }) => hired.some(({ id }) => id === pilotId));
  const { refusal } = appraiseCharter({ ...game, state: { ...state, ships } }, charter);
  return refusal ? { kind: 'unable', refusal } : { kind: 'not-now' };
}

/**
 * Free pilots for a line that already has a leg on the charter's route, as many as the cargo that the
 * crews of all such lines leave behind. Undefined if there is no such line, cargo or pilot.
 */
export function proposeExtraShips(game: Game, charter: Charter): ExtraShipsProposal | undefined {
  const lines = listRouteLines(game, charter).map((line) => {
    const draft = toLineDraft(game, line);
    const candidates = listLineCandidates(game, draft);
    return {
      draft,
      candidates,
      crew: candidates.filter(({ pilot }) => draft.pilotIds.includes(pilot.id)),
    };
  });
  const crews = lines.flatMap(({ crew }) => crew);
  for (const { draft, candidates } of lines) {
    const free = candidates.filter(
      (each) =>
        !each.isBusy &&
        !crews.includes(each) &&
        each.lap.some(({ charters }) => charters.includes(charter)),
    );
    const added = allocateSupply([...crews, ...free]).supplied.filter((each) =>
      free.includes(each),
    );
    const pilotIds = [...draft.pilotIds, ...added.map(({ pilot }) => pilot.id)];
    if (added.length > 0) return { draft: { ...draft, pilotIds }, addedCount: added.length };
  }
  return undefined;
}
