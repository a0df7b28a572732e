import { expect, it } from 'vitest';
import { advance, HOUR_MS } from '../src/index.ts';
import { chooseJob, getLongHaulRank } from '../src/queries/index.ts';
import { listLanes } from '../src/rules/contracts/lanes.ts';
import {
  buyShip,
  clearBoards,
  createCompany,
  createFlatRules,
  hirePilot,
  leaseBay,
  liveRules,
} from './setup.ts';

it('requires a port’s firstContactRank only until it is discovered', () => {
  const rules = createFlatRules(({ ports }) => {
    ports.find(({ id }) => id === 'mars').firstContactRank = 4;
  });
  const { game } = createCompany({ rules });
  const findMarsLane = () =>
    listLanes(game, 'earth', game.state.nowMs).find(({ to }) => to.id === 'mars');
  game.state.ports.mars.discovered = false;
  expect(findMarsLane().longHaul).toBe(4);
  game.state.ports.mars.discovered = true;
  expect(findMarsLane().longHaul).toBe(getLongHaulRank(rules, 200e6));
});

it('sends a pilot whose home is out of range to the HQ in range that is nearest to it', () => {
  // Jupiter is 845 Mkm from Earth, 819 from Mars and 375 from Ceres.
  const { game } = createCompany({ rules: liveRules, nowMs: Date.UTC(2027, 0, 18, 16) });
  for (const portId of ['mars', 'ceres', 'jupiter']) leaseBay(game, portId);
  const ship = buyShip(game, 'freighter', 'jupiter');
  const pilot = hirePilot(game, 'jupiter');
  advance(game, game.state.nowMs + HOUR_MS / 2);
  clearBoards(game);
  pilot.orders.homeId = 'earth';
  pilot.emptyPeriods = 3;
  pilot.lastEmptyPeriod = Math.floor(game.state.nowMs / HOUR_MS);
  expect(chooseJob(game, pilot, ship)).toEqual({ action: 'deadhead-home', toId: 'ceres' });
});
