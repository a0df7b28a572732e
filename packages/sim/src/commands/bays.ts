import type { Port } from '@deadhead/content';
import { findLoanedShip, getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { rejectCommand } from '../model/refusal.ts';
import type { Priced } from '../model/transaction.ts';
import { getBayPrice, getMaxBays } from '../rules/company/hqs.ts';
import { openBoard } from '../rules/contracts/board.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { acceptIfAffordable, rejectUnknownId } from './plan.ts';
import type { CommandPlan } from './plan.ts';

export function addBay(game: Game, port: Port): void {
  const credits = 0 - getBayPrice(game, port);
  const bays = ++getPortState(game, port.id).bays;
  appendLogbookEntry(game, { kind: 'bay', credits, portId: port.id, bays });
  if (bays === 1 && !findLoanedShip(game)) openBoard(game, port.id);
}

export function planLeaseBay(game: Game, { portId }: { portId: string }): CommandPlan<Priced> {
  const port = game.rules.ports.get(portId);
  if (!port) return rejectUnknownId(portId);
  const { discovered, bays } = getPortState(game, portId);
  const max = getMaxBays(game.rules, port);
  if (!discovered) return rejectCommand({ code: 'undiscovered', portId });
  if (bays >= max) return rejectCommand({ code: 'port-full', portId, max });
  return acceptIfAffordable(game.state.credits, { price: getBayPrice(game, port) }, () =>
    addBay(game, port),
  );
}
