import { content } from '@deadhead/content';
import { expect, test } from 'vitest';
import { createRules, DAY_MS } from '../../src/index.ts';
import {
  findSupplyPlan,
  getPortState,
  listProjectStages,
  sumInboundCargoT,
} from '../../src/queries/index.ts';
import {
  advanceBy,
  buyShip,
  createCompany,
  createIndependentCrew,
  executeOrThrow,
  hirePilot,
  leaseBay,
} from '../setup.ts';

const rules = createRules(content);
const JUPITER = 'jupiter-cloud-platform';
const getFirstStage = (portId) => listProjectStages(content, portId)[0];
const listNeeds = (game, portId) => findSupplyPlan(game, getFirstStage(portId)).needs;

test('a project gets no cargo while a need remains, and gets it once none does', () => {
  const { game, pilot, ship } = createIndependentCrew({ rules });
  const setOrders = (classIds) =>
    executeOrThrow(game, {
      type: 'setOrders',
      pilotIds: [pilot.id],
      orders: { ...pilot.orders, classIds },
    });
  executeOrThrow(game, { type: 'fundProject', portId: 'earth' });
  expect(listNeeds(game, 'earth')).toEqual([{ kind: 'skill', skillId: 'heavy-cargo', rank: 1 }]);

  pilot.xp = 1_000;
  setOrders(['standard']);
  executeOrThrow(game, { type: 'train', pilotId: pilot.id, skillId: 'heavy-cargo' });
  expect(listNeeds(game, 'earth')).toEqual([{ kind: 'orders' }]);
  advanceBy(game, DAY_MS / 4);
  expect(getPortState(game, 'earth').project.deliveredT).toBe(0);

  setOrders(null);
  expect(findSupplyPlan(game, getFirstStage('earth'))).toMatchObject({
    origin: { id: 'moon' },
    pilot: { id: pilot.id },
    needs: [],
  });
  const hasInboundCargo = () => sumInboundCargoT(game, getFirstStage('earth')) > 0;
  for (let minute = 0; minute < 600 && !hasInboundCargo(); minute++) advanceBy(game, 60_000);
  expect(sumInboundCargoT(game, getFirstStage('earth'))).toBe(ship.trip.contracts[0].massT);
});

test('a distant project needs Long Haul, and a ship with the range', () => {
  const { game, pilot } = createCompany({ rules, bays: ['earth', 'moon', JUPITER] });
  const [skillNeed, shipNeed] = listNeeds(game, JUPITER);
  expect(skillNeed).toMatchObject({ kind: 'skill', skillId: 'long-haul' });
  expect(skillNeed.rank).toBeGreaterThanOrEqual(4);
  expect(shipNeed.kind).toBe('ship');

  const ship = buyShip(game, shipNeed.modelId);
  pilot.skills['long-haul'] = skillNeed.rank;
  expect(listNeeds(game, JUPITER)).toEqual([{ kind: 'crew', ship }]);
  hirePilot(game).skills['long-haul'] = skillNeed.rank;
  expect(listNeeds(game, JUPITER)).toEqual([{ kind: 'load', ship }]);
});

test('a supplier with no board needs a bay', () => {
  const { game, pilot, ship } = createCompany({ rules, bays: ['earth'] });
  pilot.skills['heavy-cargo'] = 1;
  getPortState(game, 'moon').discovered = false;
  expect(listNeeds(game, 'earth')).toEqual([{ kind: 'discovery' }]);
  getPortState(game, 'moon').discovered = true;
  expect(listNeeds(game, 'earth')).toEqual([{ kind: 'bay' }]);
  leaseBay(game, 'moon');
  expect(listNeeds(game, 'earth')).toEqual([{ kind: 'load', ship }]);
});

test('the plan names a pilot who can train the missing skill now', () => {
  const { game, pilot } = createIndependentCrew({ rules });
  pilot.xp = 1_000;
  expect(findSupplyPlan(game, getFirstStage('earth')).pilot).toBe(pilot);
});
