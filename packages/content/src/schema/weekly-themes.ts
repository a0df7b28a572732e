import type { Scenario } from './scenarios.ts';

export interface WeeklyFleet {
  modelId: string;
  shipCount: { min: number; max: number };
  /** The ports that its charters are drawn between. No two may be a hop apart. */
  portIds: string[];
  /** If set, the fleet's loop stops here. */
  requiredPortId?: string;
  skills: Record<string, number>;
  /** The cargo classes of its offers, each with the `payPct` of an offer on its loop. */
  payPctByClassId: Record<string, number>;
  /** The company's starting credits for each ship. */
  creditsPerShip: number;
}

/** One kind of weekly challenge. Weeks take the themes in rotation, and one item from each list. */
export interface WeeklyTheme {
  stories: Pick<Scenario, 'title' | 'summary' | 'brief'>[];
  companyNames: string[];
  difficulty: number;
  durationsHours: number[];
  /** `emptyLegs` suits only ships that the boards cannot fill. `tonnes` counts charter cargo. */
  goalKinds: ('profit' | 'tonnes' | 'emptyLegs')[];
  fleets: WeeklyFleet[];
}

/** The inputs from which a week's challenge is generated. Ranges are inclusive. */
export interface WeeklyContent {
  themes: WeeklyTheme[];
  maxLoopStops: number;
  /** A fleet's loop is one of this many with the shortest legs. */
  loopChoiceCount: number;
  /** Of the loop's offers. `supplyPct` is a percentage of what the fleet can carry on the loop. */
  loop: OfferRanges;
  /** Of each fleet's other offers, which pay more and mostly do not join up. */
  decoys: OfferRanges & { count: Range };
  /** Between the scores of doing nothing and of flying the loops. */
  medals: Scenario['medals'];
  /** `minSupplyPct` is the percentage of the loops' supply that a medal needs. */
  emptyLegs: { medals: Scenario['medals']; minSupplyPct: number };
}

interface Range {
  min: number;
  max: number;
}

export interface OfferRanges {
  /** Of the fleet's `payPctByClassId`. */
  payPct: Range;
  supplyPct: Range;
}
