import type { Rules } from '../model/content-index.ts';
import { getPortState, openGame } from '../model/game.ts';
import type { Entry, State } from '../model/state.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { assertDefined } from '../utilities/assert.ts';

/** Files each built stage under the port that the content now gives it, once. */
function reconcileBuiltStages(rules: Rules, state: State): void {
  const built = Object.entries(state.ports).flatMap(([portId, port]) =>
    port.builtStageIds.splice(0).map((stageId) => ({ portId, stageId })),
  );
  const seenIds = new Set<string>();
  for (const { portId, stageId } of built) {
    if (seenIds.has(stageId)) continue;
    seenIds.add(stageId);
    const targetId = rules.stages.get(stageId)?.portId ?? portId;
    assertDefined(state.ports[targetId], 'portId', targetId).builtStageIds.push(stageId);
  }
}

/** Adapts stages to the current content, and refunds a funded one that its port no longer has. */
export function reconcileProjects(rules: Rules, state: State): Entry[] {
  reconcileBuiltStages(rules, state);
  const game = openGame(rules, state);
  for (const portId of Object.keys(state.ports).sort()) {
    const port = getPortState(game, portId);
    if (!port.project) continue;
    const { stageId, price } = port.project;
    if (rules.stages.get(stageId)?.portId === portId && !port.builtStageIds.includes(stageId))
      continue;
    port.project = null;
    appendLogbookEntry(game, { kind: 'refund', credits: price, portId, stageId });
  }
  return game.entries;
}
