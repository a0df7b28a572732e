import { describe, expect, test } from 'vitest';
import * as queries from '../../src/queries/index.ts';
import { addCharter, addLine, createLineCrew } from '../charter-setup.ts';
import {
  buyShip,
  createFlatRules,
  executeOrThrow,
  hirePilot,
  leaseBay,
  setCredits,
} from '../setup.ts';

/** The Lighter carries only Heavy cargo, and the Bulk Hauler lands only in vacuum. */
const rules = createFlatRules(({ ships }) => {
  ships.find(({ id }) => id === 'lighter').classIds = ['heavy'];
  ships.find(({ id }) => id === 'bulk-hauler').landing = 'vacuum';
});

/** One Freighter, and a crewed ship of each of `modelIds`. */
function createFleet(...modelIds: string[]) {
  const company = createLineCrew({ rules });
  const { game } = company;
  setCredits(game, 1_000_000_000);
  game.state.reputation.guild = 100;
  for (const modelId of modelIds) {
    leaseBay(game, 'moon');
    const ship = buyShip(game, modelId, 'moon');
    const pilot = hirePilot(game, 'moon');
    expect(pilot.shipId).toBe(ship.id);
  }
  return company;
}

const planLine = (game, portIds: string[], pilotIds: number[] | null = null) =>
  queries.planLineEdit(game, { ...queries.createLineEdit(undefined, portIds), pilotIds });

const HOP = ['earth', 'moon'];
const HOP_TERMS = { destinationId: 'moon' };
const getCapacity = (game) =>
  planLine(game, HOP).candidates.find(({ ship }) => ship.modelId === 'freighter').capacityTPerHour;

describe('the number of ships that a line has cargo for', () => {
  test('follows its busiest leg', () => {
    const { game } = createFleet('freighter', 'freighter', 'freighter');
    addCharter(game, { ...HOP_TERMS, supplyTPerHour: Math.round(3 * getCapacity(game)) });
    addCharter(game, { originId: 'moon', destinationId: 'earth', supplyTPerHour: 1 });
    const { suppliedCount, crew } = planLine(game, HOP);
    expect([suppliedCount, crew.length]).toEqual([3, 3]);
  });

  test('is not limited by the fleet', () => {
    const { game } = createFleet();
    addCharter(game, { ...HOP_TERMS, supplyTPerHour: Math.round(4 * getCapacity(game)) });
    const { suppliedCount, crew } = planLine(game, HOP);
    expect([suppliedCount, crew.length]).toEqual([4, 1]);
  });

  test('ignores a chosen ship that cannot carry the cargo', () => {
    const { game } = createFleet('freighter', 'lighter');
    addCharter(game, { ...HOP_TERMS, supplyTPerHour: Math.round(2 * getCapacity(game)) });
    expect(planLine(game, HOP, [game.state.pilots.at(-1).id]).suppliedCount).toBe(2);
  });
});

test('each model says what keeps it off a line, or from its cargo, and has its own stepper', () => {
  const { game, pilot } = createFleet('bulk-hauler', 'lighter');
  const charter = addCharter(game, HOP_TERMS);
  const plan = planLine(game, HOP);
  const models = queries.listLineModels(game, plan);
  expect(models).toMatchObject([
    {
      modelId: 'lighter',
      crewCount: 0,
      uncarried: [{ charter, refusal: { code: 'cargo-class' } }],
    },
    { modelId: 'freighter', crewCount: 1, refusal: undefined, uncarried: [] },
    { modelId: 'bulk-hauler', candidates: [], refusal: { code: 'landing' } },
  ]);
  expect(queries.stepModelCrew(plan, models[0], 1)).toEqual([
    pilot.id,
    game.state.pilots.at(-1).id,
  ]);
  expect(queries.stepModelCrew(plan, models[1], -1)).toEqual([]);
});

test('extra ships are proposed only for the cargo that a line leaves behind', () => {
  const { game, pilot } = createFleet('freighter', 'freighter', 'freighter');
  const supplyTPerHour = Math.round(getCapacity(game));
  const first = addCharter(game, { ...HOP_TERMS, supplyTPerHour });
  const line = addLine(game, HOP, [pilot]);
  expect(queries.proposeExtraShips(game, first)).toBeUndefined();

  const second = addCharter(game, { ...HOP_TERMS, supplyTPerHour: 2 * supplyTPerHour });
  const { draft, addedCount } = queries.proposeExtraShips(game, second);
  expect([draft.lineId, addedCount]).toEqual([line.id, 2]);
  executeOrThrow(game, { type: 'saveLine', ...draft });
  expect(queries.proposeExtraShips(game, second)).toBeUndefined();
});

test('extra ships can join a line on which a pilot has sold their ship', () => {
  const { game, ship, pilot } = createFleet('freighter');
  const charter = addCharter(game, HOP_TERMS);
  addLine(game, HOP, [pilot]);
  executeOrThrow(game, { type: 'sellShip', shipId: ship.id });
  executeOrThrow(game, { type: 'saveLine', ...queries.proposeExtraShips(game, charter).draft });
  expect(queries.getCharterProgress(game, charter).shipCount).toBe(1);
});

test('a charter is loaded by hand only into a ship whose pilot has the skill', () => {
  const { game, ship, pilot } = createFleet();
  const charter = addCharter(game, { ...HOP_TERMS, goodId: 'art', classId: 'high-value', tier: 1 });
  expect(queries.findCharterLoader(game, charter)).toMatchObject({
    refusal: { code: 'cargo-skill' },
  });
  pilot.skills['expensive-cargo'] = 1;
  expect(queries.findCharterLoader(game, charter)).toEqual({ ship });
});
