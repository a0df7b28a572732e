import { findPilot } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { postForNewRanks } from '../rules/contracts/new-ability-jobs.ts';
import { getPeriod } from '../rules/contracts/tariff.ts';
import { countUnspentPoints, getLevel, getRank } from '../rules/pilots/experience.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function planTrain(
  game: Game,
  { pilotId, skillId }: { pilotId: number; skillId: string },
): CommandPlan<Priced> {
  const { rules, state } = game;
  const pilot = findPilot(game, pilotId);
  if (!pilot) return rejectUnknownId(pilotId);
  if (!rules.skills.has(skillId)) return rejectUnknownId(skillId);
  const rank = getRank(pilot, skillId) + 1;
  const level = getLevel(rules, pilot.xp);
  const max = rules.tuning.pilots.maxRank;
  if (rank > max) return rejectCommand({ code: 'max-rank', skillId, max });
  if (countUnspentPoints(rules, pilot) === 0) return rejectCommand({ code: 'no-points', pilotId });
  if (rank > level) return rejectCommand({ code: 'rank-above-level', pilotId, needs: rank, level });
  return acceptFree(() => {
    pilot.skills[skillId] = rank;
    if (rank <= (state.bestRanks[skillId] ?? 0)) return;
    state.bestRanks[skillId] = rank;
    state.unusedRanks.push({
      pilotId: pilot.id,
      skillId,
      rank,
      period: getPeriod(rules, state.nowMs),
    });
    postForNewRanks(game, pilot);
  });
}
