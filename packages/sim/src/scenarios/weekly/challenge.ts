import type { Scenario, WeeklyContent, WeeklyTheme } from '@deadhead/content';
import type { Rules } from '../../model/content-index.ts';
import { roundFigure } from '../../rules/charters/offer-terms.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { createRng, deriveSeed, pickRandom, shuffleItems } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { DAY_MS, getPercentage } from '../../utilities/units.ts';
import { listFleetLegs } from './loops.ts';
import { drawFleet } from './offers.ts';
import type { DrawnFleet } from './offers.ts';

export interface WeeklyChallenge {
  /** Has no `par`. */
  scenario: Scenario;
  /** For each model, the ids of the offers that form its loop, in order. */
  loops: { modelId: string; offerIds: number[] }[];
}

type Story = WeeklyTheme['stories'][number];

function getCyclicItem<T>(items: readonly T[], index: number): T {
  return assertDefined(items[index % items.length], 'index', index);
}

/**
 * The themes to try in a week, each with its story. Themes and their stories are used in rotation, and
 * a substitute theme is taken from half a rotation away, so consecutive weeks differ.
 */
function listWeekThemes({ themes }: WeeklyContent, startMs: number): [WeeklyTheme, Story][] {
  const weekIndex = Math.floor(startMs / (7 * DAY_MS));
  const offsets = [0, ...themes.map((_, index) => Math.floor(themes.length / 2) + index)];
  return offsets.map((offset) => {
    const theme = getCyclicItem(themes, weekIndex + offset);
    const rotationCount = Math.floor((weekIndex + offset) / themes.length);
    return [theme, getCyclicItem(theme.stories, rotationCount + Math.sign(offset))];
  });
}

/** Undefined if one of the theme's fleets has no loop under this sky. No two offers share a leg. */
function drawFleets(
  rules: Rules,
  weekly: WeeklyContent,
  rng: Rng,
  { fleets }: WeeklyTheme,
  startMs: number,
  durationHours: number,
): DrawnFleet[] | undefined {
  const drawnFleets: DrawnFleet[] = [];
  for (const fleet of fleets) {
    const offers = drawnFleets.flatMap((each) => [...each.loopOffers, ...each.decoyOffers]);
    const legs = listFleetLegs(rules, fleet, startMs, durationHours).filter((leg) =>
      offers.every(
        ({ originId, destinationId }) =>
          originId !== leg.originId || destinationId !== leg.destinationId,
      ),
    );
    const drawn = drawFleet(rules, weekly, rng, fleet, legs);
    if (!drawn) return undefined;
    drawnFleets.push(drawn);
  }
  return drawnFleets;
}

/** Divides the ships between the first two stops of their loop. */
function listFleetGroups(drawn: DrawnFleet): Scenario['company']['fleet'] {
  const { modelId, skills } = drawn.fleet;
  return drawn.loopOffers.slice(0, 2).map(({ originId: portId }, index) => {
    const count = Math.floor((drawn.shipCount + index) / 2);
    return { modelId, count, portId, skills };
  });
}

function drawGoal(
  { medals, emptyLegs }: WeeklyContent,
  rng: Rng,
  { goalKinds }: WeeklyTheme,
  loopSupplyT: number,
): Pick<Scenario, 'goal' | 'medals'> {
  const kind = pickRandom(rng, goalKinds);
  if (kind === 'profit') return { goal: { kind }, medals };
  if (kind === 'tonnes') return { goal: { kind, isCharterOnly: true }, medals };
  const minCharterT = roundFigure(getPercentage(loopSupplyT, emptyLegs.minSupplyPct), 2);
  return { goal: { kind, minCharterT }, medals: emptyLegs.medals };
}

/**
 * Generates the challenge of the week `weekId`, which starts at `startMs`, under that week's sky. It
 * runs no simulation.
 */
export function createWeeklyChallenge(
  rules: Rules,
  weekly: WeeklyContent,
  weekId: string,
  startMs: number,
): WeeklyChallenge {
  const seed = deriveSeed(0, weekId);
  const rng = createRng(seed, 'weekly-challenge');
  for (const [theme, story] of listWeekThemes(weekly, startMs)) {
    const durationHours = pickRandom(rng, theme.durationsHours);
    const fleets = drawFleets(rules, weekly, rng, theme, startMs, durationHours);
    if (!fleets) continue;
    const loopOffers = fleets.flatMap((each) => each.loopOffers);
    const offers = shuffleItems(rng, [
      ...loopOffers,
      ...fleets.flatMap((each) => each.decoyOffers),
    ]);
    const hqIds = new Set(offers.flatMap((offer) => [offer.originId, offer.destinationId]));
    const supplyTPerHour = loopOffers.reduce((sum, offer) => sum + offer.supplyTPerHour, 0);
    const scenario: Scenario = {
      id: weekId,
      ...story,
      difficulty: theme.difficulty,
      portId: theme.fleets[0]?.requiredPortId ?? assertDefined(offers[0], 'offers[0]').originId,
      startsAt: new Date(startMs).toISOString(),
      durationHours,
      seed,
      company: {
        name: pickRandom(rng, theme.companyNames),
        credits: fleets.reduce((sum, each) => sum + each.shipCount * each.fleet.creditsPerShip, 0),
        charterSlots: loopOffers.length,
        hqs: [...hqIds].map((portId) => ({ portId })),
        fleet: fleets.flatMap(listFleetGroups),
      },
      offers,
      ...drawGoal(weekly, rng, theme, supplyTPerHour * durationHours),
    };
    const loops = fleets.map((each) => ({
      modelId: each.fleet.modelId,
      offerIds: each.loopOffers.map((offer) => offers.indexOf(offer)),
    }));
    return { scenario, loops };
  }
  throw new Error(`No theme in weekly.themes has a loop in week ${weekId}`);
}
