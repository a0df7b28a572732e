import type { Entry, Totals } from '../../model/state.ts';

export function createTotals(): Totals {
  return {
    net: 0,
    payouts: 0,
    shares: 0,
    fuel: 0,
    invested: 0,
    rewards: 0,
    borrowed: 0,
    profit: 0,
    deliveries: 0,
    deadheads: 0,
    rests: 0,
    events: 0,
    xp: 0,
  };
}

/** The profit of a flight or a charter's bonus; 0 for any other entry. */
export function getEntryProfit(entry: Entry): number {
  if (entry.kind === 'delivery') return entry.payout - entry.share - entry.fuelCost;
  if (entry.kind === 'charter') return entry.credits;
  return entry.kind === 'deadhead' ? 0 - entry.fuelCost : 0;
}

export function addToTotals(totals: Totals, entry: Entry): void {
  totals.net += entry.credits;
  totals.profit += getEntryProfit(entry);
  switch (entry.kind) {
    case 'delivery':
      totals.payouts += entry.payout;
      totals.shares += entry.share;
      totals.borrowed -= entry.instalment;
      totals.xp += entry.xp;
      totals.deliveries++;
      break;
    case 'charter':
      totals.payouts += entry.credits;
      break;
    case 'deadhead':
      totals.deadheads++;
      break;
    case 'fuel':
      totals.fuel -= entry.credits;
      break;
    case 'rest':
      totals.rests++;
      break;
    case 'event':
      totals.events++;
      break;
    case 'find':
    case 'goal':
      totals.rewards += entry.credits;
      break;
    case 'loan':
      totals.borrowed += entry.credits;
      break;
    default:
      totals.invested -= entry.credits;
  }
}

export function sumEntries(entries: Iterable<Entry>): Totals {
  const totals = createTotals();
  for (const entry of entries) addToTotals(totals, entry);
  return totals;
}
