import type { Content, Scenario } from '@deadhead/content';
import type { Command } from '../commands/execute.ts';
import { createRules } from '../model/content-index.ts';
import type { Rules } from '../model/content-index.ts';
import type { Game } from '../model/game.ts';
import { HOUR_MS } from '../utilities/units.ts';
import { isCommandAllowed } from './command-schema.ts';
import { foundScenarioCompany } from './company.ts';
import { hashWithoutText } from './hash.ts';
import { postScenarioOffers } from './offers.ts';

/** A scenario, ready to be played any number of times. */
export interface ScenarioSetup {
  readonly scenario: Scenario;
  /** The start. Never mutate it: use `copyGame`. */
  readonly game: Game;
  readonly startMs: number;
  readonly durationMs: number;
  /** Changes with any content, other than text and medals, that could affect a replay. */
  readonly rulesVersion: string;
}

/** Longer than any scenario plus any forecast. */
const AWAKE_HOURS = 10_000;

/** The game's own rules, with no goals, finds, early game or fleet sleep. */
function createScenarioContent(content: Content, { company, permissions }: Scenario): Content {
  const { tuning } = content;
  // Without training, pilots earn no points or specialities that the screens would prompt for.
  const hasTraining = permissions?.includes('training');
  return {
    ...content,
    goals: [],
    chapters: [],
    finds: [],
    specialities: hasTraining ? content.specialities : [],
    tuning: {
      ...tuning,
      pilots: hasTraining ? tuning.pilots : { ...tuning.pilots, pointsPerLevel: 0 },
      young: { ...tuning.young, untilDeliveries: 0 },
      charters: { ...tuning.charters, baseSlots: company.charterSlots, slotReputation: [] },
      independents: {
        ...tuning.independents,
        catchUpLimitHours: AWAKE_HOURS,
        office: tuning.independents.office.map((level) => ({ ...level, awakeHours: AWAKE_HOURS })),
      },
    },
  };
}

/** `scenario` must pass `validateScenarios`, apart from the format of its id. */
export function createSetup(baseContent: Content, scenario: Scenario): ScenarioSetup {
  const content = createScenarioContent(baseContent, scenario);
  const startMs = Date.parse(scenario.startsAt);
  const durationMs = scenario.durationHours * HOUR_MS;
  const { permissions = [], hasEvents = false, goal } = scenario;
  const rules: Rules = {
    ...createRules(content),
    scenario: {
      isAllowed: (command) => isCommandAllowed(permissions, command as Command),
      endMs: startMs + durationMs,
    },
  };
  const game = foundScenarioCompany(rules, scenario, startMs);
  postScenarioOffers(game, scenario);
  return {
    scenario,
    game: { ...game, suppressesEvents: !hasEvents },
    startMs,
    durationMs,
    rulesVersion: hashWithoutText([content, game.state, durationMs, permissions, hasEvents, goal]),
  };
}
