import { checkLineShip } from '../commands/lines.ts';
import { findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Charter } from '../model/state.ts';
import { listLegCharters } from '../rules/lines/legs.ts';
import { checkCharterCrew } from '../rules/lines/loading.ts';
import type { LineCandidate } from './line-crew.ts';
import type { LinePlan } from './line-edit.ts';

/** What the hired pilots' ships of one model can do on a line. */
export interface LineModel {
  modelId: string;
  /** In the order that they join. Empty if none of them can fly the line. */
  candidates: LineCandidate[];
  crewCount: number;
  /** Why none of them can fly the line. */
  refusal: Refusal | undefined;
  /** True if one of `candidates` can carry one of the line's charters. */
  carriesCharter: boolean;
  /** The line's charters that none of `candidates` can carry, with the first one's reason. */
  uncarried: { charter: Charter; refusal: Refusal }[];
}

function listUncarried(game: Game, candidates: readonly LineCandidate[]): LineModel['uncarried'] {
  const [first] = candidates;
  const carried = new Set(candidates.flatMap(({ lap }) => lap.flatMap(({ charters }) => charters)));
  return (first?.lap ?? []).flatMap((lapLeg) =>
    listLegCharters(game, lapLeg).flatMap((charter) => {
      if (!first || carried.has(charter)) return [];
      const refusal = checkCharterCrew(game, first.ship, first.pilot, charter, lapLeg.leg);
      return refusal ? { charter, refusal } : [];
    }),
  );
}

/** One item for each model that a hired pilot flies. Those that can fly `plan` come first. */
export function listLineModels(game: Game, plan: LinePlan): LineModel[] {
  const ships = game.state.pilots.flatMap(({ avatar, shipId }) =>
    avatar ? [] : (findShip(game, shipId) ?? []),
  );
  return game.rules.content.ships
    .flatMap(({ id: modelId }): LineModel | [] => {
      const ship = ships.find((each) => each.modelId === modelId);
      if (!ship) return [];
      const candidates = plan.candidates.filter((each) => each.ship.modelId === modelId);
      return {
        modelId,
        candidates,
        crewCount: candidates.filter((each) => plan.crew.includes(each)).length,
        refusal: candidates.length > 0 ? undefined : checkLineShip(game, ship, plan.draft.stops),
        carriesCharter: candidates.some(({ lap }) =>
          lap.some(({ charters }) => charters.length > 0),
        ),
        uncarried: listUncarried(game, candidates),
      };
    })
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
}

/** The crew's ids after the best free ship of `model` joins, or its last ship leaves. */
export function stepModelCrew({ crew }: LinePlan, model: LineModel, step: 1 | -1): number[] {
  const changed =
    step > 0
      ? model.candidates.find((each) => !crew.includes(each))
      : crew.findLast((each) => model.candidates.includes(each));
  const others = crew.filter((each) => each !== changed);
  return (changed && step > 0 ? [...others, changed] : others).map(({ pilot }) => pilot.id);
}
