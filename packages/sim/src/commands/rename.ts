import type { Rules } from '../model/content-index.ts';
import { findPilot, findShip } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Refusal } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { isBlankName, normalizeName } from '../utilities/names.ts';
import { acceptFree, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function checkName(rules: Rules, input: string): Refusal | undefined {
  const name = normalizeName(input);
  const { length } = [...name];
  const max = rules.tuning.company.maxNameLength;
  if (isBlankName(name)) return { code: 'name-empty' };
  return length > max ? { code: 'name-too-long', length, max } : undefined;
}

function planRename(game: Game, target: { name: string }, input: string): CommandPlan<Priced> {
  const refusal = checkName(game.rules, input);
  if (refusal) return rejectCommand(refusal);
  return acceptFree(() => {
    target.name = normalizeName(input);
  });
}

export function planRenameCompany(game: Game, { name }: { name: string }): CommandPlan<Priced> {
  return planRename(game, game.state, name);
}

export function planRenameShip(
  game: Game,
  { shipId, name }: { shipId: number; name: string },
): CommandPlan<Priced> {
  const ship = findShip(game, shipId);
  if (!ship) return rejectUnknownId(shipId);
  return ship.loaned ? rejectCommand({ code: 'loaner' }) : planRename(game, ship, name);
}

export function planRenamePilot(
  game: Game,
  { pilotId, name }: { pilotId: number; name: string },
): CommandPlan<Priced> {
  const pilot = findPilot(game, pilotId);
  return pilot ? planRename(game, pilot, name) : rejectUnknownId(pilotId);
}
