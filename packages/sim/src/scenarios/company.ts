import type { Scenario } from '@deadhead/content';
import { foundCompany } from '../commands/found-company.ts';
import type { Rules } from '../model/content-index.ts';
import { getAvatar, getPortState, takeEntries } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { Pilot } from '../model/state.ts';
import { postBoards } from '../rules/contracts/board.ts';
import { createShip } from '../rules/fleet/shipyard.ts';
import { appendLogbookEntry } from '../rules/logbook/entries.ts';
import { getXpForLevel } from '../rules/pilots/experience.ts';
import { assignPilot, createDefaultOrders, createPilot } from '../rules/pilots/roster.ts';
import { schedulePilotDecision } from '../rules/pilots/scheduling.ts';
import { assertDefined } from '../utilities/assert.ts';
import { createRng, deriveSeed, shuffleItems } from '../utilities/random.ts';
import { DAY_MS } from '../utilities/units.ts';

type Company = Scenario['company'];
type FleetGroup = Company['fleet'][number];

/** Books the opening balance on the previous day and drops its entry, so the logbook starts empty. */
function addOpeningBalance(game: Game, credits: number): void {
  const { state } = game;
  state.nowMs -= DAY_MS;
  appendLogbookEntry(game, { kind: 'goal', credits, goalId: 'opening-balance' });
  state.nowMs += DAY_MS;
  takeEntries(game);
  state.nextEntrySeq = 0;
}

function openHqs(game: Game, { hqs, fleet }: Company): void {
  for (const { id } of game.rules.content.ports) getPortState(game, id).bays = 0;
  for (const { portId, bays, builtStageIds = [] } of hqs) {
    const shipCount = fleet.reduce(
      (sum, group) => sum + (group.portId === portId ? group.count : 0),
      0,
    );
    const port = getPortState(game, portId);
    port.discovered = true;
    port.bays = bays ?? Math.max(1, shipCount);
    port.builtStageIds = [...builtStageIds];
  }
}

/** Sets `skills`, and the lowest level that allows them. */
function setSkills({ rules, state }: Game, pilot: Pilot, skills: Record<string, number>): void {
  const ranks = Object.values(skills);
  const pointCount = ranks.reduce((sum, rank) => sum + rank, 0);
  const { pointsPerLevel } = rules.tuning.pilots;
  const level = Math.max(...ranks, pointsPerLevel && Math.ceil(pointCount / pointsPerLevel));
  pilot.xp = Math.ceil(assertDefined(getXpForLevel(rules, level), 'level', level));
  pilot.skills = { ...skills };
  for (const [skillId, rank] of Object.entries(skills))
    state.bestRanks[skillId] = Math.max(rank, state.bestRanks[skillId] ?? 0);
}

/** The name at `index` in a seeded order of `names`, which repeats only when they run out. */
function pickName({ state }: Game, names: readonly string[], label: string, index: number): string {
  const shuffled = shuffleItems(createRng(state.seed, `scenario-names:${label}`), names);
  return assertDefined(shuffled[index % shuffled.length], 'name index', index);
}

function createHiredPilot(game: Game, { portId, traitIds }: FleetGroup): Pilot {
  const { given, family } = game.rules.content.names;
  const { seed, nextPilotId: index } = game.state;
  const name = `${pickName(game, given, 'given', index)} ${pickName(game, family, 'family', index)}`;
  const portraitSeed = deriveSeed(seed, `scenario-portrait:${index}`);
  return createPilot(game, { name, level: 0, portraitSeed, traitIds }, portId);
}

function addCrewedShip(game: Game, group: FleetGroup): void {
  const { rules, state } = game;
  const { modelId, portId, crew = 'independent', skills = {} } = group;
  const name = pickName(game, rules.content.names.ships, 'ships', state.nextShipId);
  const ship = createShip(game, modelId, name, portId);
  ship.invested = assertDefined(rules.models.get(modelId), 'modelId', modelId).price;
  if (!state.everOwnedModelIds.includes(modelId)) state.everOwnedModelIds.push(modelId);
  const pilot = crew === 'player' ? getAvatar(game) : createHiredPilot(game, group);
  setSkills(game, pilot, skills);
  assignPilot(pilot, ship);
  if (crew === 'independent') pilot.mode = crew;
  schedulePilotDecision(game, pilot);
}

export function foundScenarioCompany(
  rules: Rules,
  { id, seed, company }: Scenario,
  nowMs: number,
): Game {
  const game = foundCompany(rules, {
    companyId: `scenario-${id}`,
    name: company.name,
    seed,
    nowMs,
  });
  const { state } = game;
  const { portId: homeId } = assertDefined(company.hqs[0], 'company.hqs[0]');
  // Removes the tutorial's loaned ship, and skips the trip ids that have scripted calls.
  state.ships = [];
  Object.assign(getAvatar(game), {
    shipId: null,
    portId: homeId,
    orders: createDefaultOrders(homeId),
  });
  state.nextTripId = rules.tuning.tutorial.flightsWithCalls + 1;
  state.officeLevel = rules.tuning.independents.office.length;
  state.spendingFloor = 0;
  addOpeningBalance(game, company.credits);
  openHqs(game, company);
  for (const group of company.fleet)
    for (let index = 0; index < group.count; index++) addCrewedShip(game, group);
  postBoards(game, nowMs);
  return game;
}
