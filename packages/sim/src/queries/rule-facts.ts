import type { Game } from '../model/game.ts';

/** The constants of the rules that screens quote. Rates are fractions, and durations are real milliseconds. */
export interface RuleFacts {
  gameSpeed: number;
  periodMs: number;
  firstLookMs: number;
  maxCombinedJobs: number;
  fullHoldRate: number;
  fullHoldBonusRate: number;
  emergencyFuelFactor: number;
  instalmentRate: number;
  resaleRate: number;
  pilotShareRate: number;
  pointsPerLevel: number;
  maxRank: number;
  longHaulSkillId: string;
  dutyLimitMs: number;
  restMs: number;
  windowHorizonDays: number;
}

export function getRuleFacts({ rules }: Game): RuleFacts {
  const { clock, company, contracts, fuel, loan, pilots, windows } = rules.tuning;
  return {
    gameSpeed: clock.gameSpeed,
    periodMs: rules.periodMs,
    firstLookMs: rules.firstLookMs,
    maxCombinedJobs: contracts.maxCombined,
    fullHoldRate: contracts.fullHoldPct / 100,
    fullHoldBonusRate: contracts.fullHoldBonusPct / 100,
    emergencyFuelFactor: fuel.emergencyPriceFactor,
    instalmentRate: loan.instalmentPct / 100,
    resaleRate: company.resalePct / 100,
    pilotShareRate: pilots.sharePct / 100,
    pointsPerLevel: pilots.pointsPerLevel,
    maxRank: pilots.maxRank,
    longHaulSkillId: contracts.longHaulSkillId,
    dutyLimitMs: rules.dutyLimitMs,
    restMs: rules.restMs,
    windowHorizonDays: windows.horizonDays,
  };
}

export function getStartPortId({ rules }: Pick<Game, 'rules'>): string {
  return rules.tuning.company.startPortId;
}
