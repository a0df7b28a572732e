import { getPortState, getPortTerms, incrementCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { checkHq } from '../rules/company/hqs.ts';
import { listMissingPrerequisites } from '../rules/company/projects.ts';
import { findUnlockedWorks, getWorkPrice } from '../rules/company/works.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { acceptIfAffordable } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planFundProject(game: Game, { portId }: { portId: string }): CommandPlan<Priced> {
  const refusal = checkHq(game, portId);
  if (refusal) return rejectCommand(refusal);
  const port = getPortState(game, portId);
  const stage = getPortTerms(game, portId).nextStage;
  if (!stage) return rejectCommand({ code: 'projects-complete', portId });
  if (port.project) return rejectCommand({ code: 'project-funded', portId });
  const stagesLeft = listMissingPrerequisites(game, stage.id).length;
  if (stagesLeft > 0) return rejectCommand({ code: 'finale-waits', stagesLeft });
  return acceptIfAffordable(game.state.credits, { price: stage.price }, () => {
    port.project = { stageId: stage.id, price: stage.price, deliveredT: 0 };
    incrementCounter(game, 'projectsFunded');
    appendLogbookEntry(game, { kind: 'funding', credits: -stage.price, portId, stageId: stage.id });
  });
}

export function planEndowWork(game: Game, { portId }: { portId: string }): CommandPlan<Priced> {
  const refusal = checkHq(game, portId);
  if (refusal) return rejectCommand(refusal);
  const works = findUnlockedWorks(game);
  if (!works) return rejectCommand({ code: 'works-locked' });
  const port = getPortState(game, portId);
  const price = getWorkPrice(works, port.workCount);
  return acceptIfAffordable(game.state.credits, { price }, () => {
    appendLogbookEntry(game, { kind: 'work', credits: -price, portId, index: port.workCount++ });
  });
}
