import type { RadioCall } from '../schema/content.ts';
import { cargoCalls } from './calls/cargo.ts';
import { chainCalls } from './calls/chains.ts';
import { charterCalls } from './calls/charters.ts';
import { farPortCalls } from './calls/far-ports.ts';
import { hopCalls } from './calls/hops.ts';
import { longHaulCalls } from './calls/long-haul.ts';
import { openingCalls } from './calls/opening.ts';
import { portCalls } from './calls/ports.ts';
import { shipCalls } from './calls/ships.ts';
import { veteranCalls } from './calls/veterans.ts';

// Placeholders: {pilot}, {ship}, {good} and {port} (the destination). {pilot} may expand to "You",
// so the text is written as radio speech. A call with no `classIds`, `payPct` or `xpPct` can occur
// on an empty ship, so it cannot use {good}. Tuning: the best choice adds 40–50% to a long trip's
// hourly profit, and the default choice has no risk.
export const calls: RadioCall[] = [
  ...openingCalls,
  ...hopCalls,
  ...longHaulCalls,
  ...cargoCalls,
  ...portCalls,
  ...farPortCalls,
  ...shipCalls,
  ...charterCalls,
  ...chainCalls,
  ...veteranCalls,
];
