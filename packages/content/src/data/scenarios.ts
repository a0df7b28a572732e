import type { Scenario } from '../schema/scenarios.ts';
import { byReturn } from './scenarios/by-return.ts';
import { closingWindow } from './scenarios/closing-window.ts';
import { deadhead } from './scenarios/deadhead.ts';
import { enckeRush } from './scenarios/encke-rush.ts';
import { fillHerUp } from './scenarios/fill-her-up.ts';
import { firstLoop } from './scenarios/first-loop.ts';
import { lastTwoMinutes } from './scenarios/last-two-minutes.ts';
import { nextDoor } from './scenarios/next-door.ts';
import { pars } from './scenarios/pars.ts';
import { smallPrint } from './scenarios/small-print.ts';
import { tightFit } from './scenarios/tight-fit.ts';
import { twoLanders } from './scenarios/two-landers.ts';
import { wedding } from './scenarios/wedding.ts';
import { wrongEnvelopes } from './scenarios/wrong-envelopes.ts';

/** In the order of the list screen. */
export const scenarios: Scenario[] = [
  firstLoop,
  tightFit,
  wedding,
  nextDoor,
  closingWindow,
  wrongEnvelopes,
  byReturn,
  twoLanders,
  deadhead,
  smallPrint,
  fillHerUp,
  lastTwoMinutes,
  enckeRush,
].map((scenario) => ({ ...scenario, par: pars[scenario.id] }));
