import type { ProjectStage } from '@deadhead/content';
import { getPortState, getPortTerms } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import type { Contract } from '../../model/state.ts';
import { appendLogbookEntry } from '../logbook/entries.ts';

/** The stages built at `portId` or, if it is omitted, at all ports. */
export function countStagesBuilt(game: Game, portId?: string): number {
  if (portId !== undefined) return getPortTerms(game, portId).builtStages.length;
  return game.rules.content.ports.reduce((sum, { id }) => sum + countStagesBuilt(game, id), 0);
}

export function isStageBuilt(game: Game, { id, portId }: ProjectStage): boolean {
  return getPortState(game, portId).builtStageIds.includes(id);
}

export function listMissingPrerequisites(game: Game, stageId: string): ProjectStage[] {
  return (game.rules.prerequisites.get(stageId) ?? []).filter(
    (stage) => !isStageBuilt(game, stage),
  );
}

/** The stage that is paid for and awaits its cargo. */
export function findFundedStage(game: Game, portId: string): ProjectStage | undefined {
  const { project } = getPortState(game, portId);
  return project ? game.rules.stages.get(project.stageId) : undefined;
}

/** The funded stage, or else the next one to fund. */
export function findCurrentStage(game: Game, portId: string): ProjectStage | undefined {
  return findFundedStage(game, portId) ?? getPortTerms(game, portId).nextStage;
}

/** Counts a delivery towards the funded stage at its destination. */
export function addProjectCargo(game: Game, portId: string, contracts: readonly Contract[]): void {
  const port = getPortState(game, portId);
  const stage = findFundedStage(game, portId);
  if (!port.project || !stage) return;
  for (const { classId, massT } of contracts) {
    if (classId === stage.cargo.classId) port.project.deliveredT += massT;
  }
  if (port.project.deliveredT < stage.cargo.massT) return;
  port.project = null;
  port.builtStageIds.push(stage.id);
  if (stage.finale) game.state.endings.push({ stageId: stage.id, atMs: game.state.nowMs });
  appendLogbookEntry(game, { kind: 'built', credits: 0, portId, stageId: stage.id });
}
