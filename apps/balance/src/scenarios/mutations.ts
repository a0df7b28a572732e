import { getRandomInt, pickRandom, rollPercent, shuffleItems } from '@deadhead/sim';
import type { Game, Pilot, Rng } from '@deadhead/sim';
import { findPilotModelId, listHiredPilots } from '@deadhead/sim/queries';
import type { ScenarioSetup } from '@deadhead/sim/scenarios';
import type { Phase, Plan } from './plan.ts';
import type { RouteRanker } from './route-ranking.ts';

export interface MutationContext {
  setup: ScenarioSetup;
  rng: Rng;
  rankRoutes: RouteRanker;
  maxStops: number;
}

/** Makes one random change to `plan`, in place. */
export type Mutation = (plan: Plan, context: MutationContext) => void;

/** These keep a plan within what a player would enter by hand. */
const MAX_PHASES = 3;
const MAX_LINES = 3;
const PHASE_STEP_HOURS = 3;

function pickPhase({ phases }: Plan, rng: Rng): Phase {
  if (phases.length === 0) phases.push({ atHour: 0, lines: [] });
  return pickRandom(rng, phases);
}

/** Favours the routes that rank highest. Undefined if the scenario has none. */
function pickRoute(
  { rng, rankRoutes, maxStops }: MutationContext,
  { atHour }: Phase,
): string[] | undefined {
  const routes = rankRoutes(atHour).filter(({ length }) => length <= maxStops);
  return routes[Math.floor(rng() ** 2 * routes.length)];
}

export function groupPilotIdsByModel(game: Game): number[][] {
  const groups = Map.groupBy(listHiredPilots(game), (pilot) => findPilotModelId(game, pilot));
  return [...groups.values()].map((pilots) => pilots.map(({ id }) => id));
}

/** The pilots of one model: all of them, or a random number. */
function pickPilotIds({ setup: { game }, rng }: MutationContext): number[] {
  const pilotIds = pickRandom(rng, groupPilotIdsByModel(game));
  return rollPercent(rng, 50)
    ? pilotIds
    : shuffleItems(rng, pilotIds).slice(0, getRandomInt(rng, 1, Math.ceil(pilotIds.length / 2)));
}

/** Moves `pilotIds` to the line through `portIds`, creating it if needed, and drops lines with no pilots. */
export function assignPilots(phase: Phase, portIds: string[], pilotIds: number[]): void {
  const key = portIds.join();
  if (!phase.lines.some((line) => line.portIds.join() === key))
    phase.lines.push({ portIds, pilotIds: [] });
  for (const line of phase.lines) {
    const otherIds = line.pilotIds.filter((id) => !pilotIds.includes(id));
    line.pilotIds =
      line.portIds.join() === key ? [...otherIds, ...pilotIds].sort((a, b) => a - b) : otherIds;
  }
  phase.lines = phase.lines.filter((line) => line.pilotIds.length > 0).slice(-MAX_LINES);
}

export function changeLines(plan: Plan, context: MutationContext): void {
  const { rng } = context;
  const phase = pickPhase(plan, rng);
  const route = pickRoute(context, phase);
  if (!route) return;
  if (phase.lines.length === 0) return assignPilots(phase, route, pickPilotIds(context));
  const { portIds, pilotIds } = pickRandom(rng, phase.lines);
  const [targetIds, movedIds] = pickRandom(rng, [
    [route, pilotIds],
    [route, pickPilotIds(context)],
    [route, pickPilotIds(context)],
    [portIds, pickPilotIds(context)],
  ] as [string[], number[]][]);
  assignPilots(phase, targetIds, movedIds);
}

export function changePhases(plan: Plan, context: MutationContext): void {
  const { setup, rng } = context;
  const { durationHours } = setup.scenario;
  const phase = pickPhase(plan, rng);
  if (phase.atHour > 0 && rollPercent(rng, 60)) {
    phase.atHour += PHASE_STEP_HOURS * pickRandom(rng, [-3, -2, -1, 1, 2, 3]);
  } else {
    const atHour = PHASE_STEP_HOURS * getRandomInt(rng, 1, durationHours / PHASE_STEP_HOURS);
    const added: Phase = { atHour, lines: [] };
    // Inserting before an existing phase keeps that phase's lines for the later period.
    if (rollPercent(rng, 35)) [added.atHour, phase.atHour] = [phase.atHour, atHour];
    const route = pickRoute(context, added);
    const pilotIds = listHiredPilots(setup.game).map(({ id }) => id);
    if (route) assignPilots(added, route, pilotIds);
    plan.phases.push(added);
  }
  plan.phases = plan.phases
    .filter(({ atHour }) => atHour >= 0 && atHour < durationHours)
    .filter(
      (each, index, all) => all.findLastIndex(({ atHour }) => atHour === each.atHour) === index,
    )
    .sort((a, b) => a.atHour - b.atHour);
  if (plan.phases.length > MAX_PHASES) plan.phases.splice(getRandomInt(rng, 1, MAX_PHASES), 1);
}

/** Every plan that is `plan` without one of its phases, its replacements or its fuel policy. */
export function listSimplerPlans(plan: Plan): Plan[] {
  return [
    ...plan.phases.map((_, index) => ({ ...plan, phases: plan.phases.toSpliced(index, 1) })),
    ...(plan.replacements ?? []).map((_, index, all) => ({
      ...plan,
      replacements: all.toSpliced(index, 1),
    })),
    { ...plan, fuelPortId: undefined },
  ];
}

export function swapCrews(plan: Plan, { setup: { game }, rng }: MutationContext): void {
  const pilots = listHiredPilots(game);
  const pilot = pickRandom(rng, pilots);
  const isUnlike = (other: Pilot): boolean =>
    findPilotModelId(game, other) !== findPilotModelId(game, pilot) &&
    other.traitIds.join() !== pilot.traitIds.join();
  const [other] = shuffleItems(rng, pilots.filter(isUnlike));
  if (!other) return;
  const kept = plan.crewSwaps?.filter((ids) => !ids.includes(pilot.id) && !ids.includes(other.id));
  plan.crewSwaps = [...(kept ?? []), [pilot.id, other.id]];
}

export function replaceShip(plan: Plan, { setup: { game }, rng }: MutationContext): void {
  const { id: pilotId } = pickRandom(rng, listHiredPilots(game));
  const { replacements = [] } = plan;
  const modelIds =
    replacements.length > 0 && rollPercent(rng, 50)
      ? replacements.map(({ modelId }) => modelId)
      : [...game.rules.models.keys()];
  plan.replacements = [
    ...replacements.filter((each) => each.pilotId !== pilotId),
    { pilotId, modelId: pickRandom(rng, modelIds) },
  ];
}

export function changeFuelPort(plan: Plan, { setup, rng }: MutationContext): void {
  plan.fuelPortId = pickRandom(rng, setup.scenario.company.hqs).portId;
}

export function packOwnShip(plan: Plan): void {
  plan.loading = 'packed';
}
