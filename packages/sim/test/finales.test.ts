import { content } from '@deadhead/content';
import { describe, expect, it } from 'vitest';
import { createRules, plan } from '../src/index.ts';
import {
  findWorkOffer,
  getHonours,
  getPortTerms,
  listLatestWorks,
  listMilestones,
  listPrerequisitePorts,
} from '../src/queries/index.ts';
import { openReleasedSave } from './released-saves.ts';
import {
  createCompany,
  executeOrThrow,
  getRefusal,
  listEntries,
  reloadGame,
  setCredits,
} from './setup.ts';

const rules = createRules(content);
const FIRST_PORT_IDS = ['earth', 'moon', 'mars', 'ceres-station', 'jupiter-cloud-platform'];

describe('the finales', () => {
  it('the Far Beacon requires the other stages of the first five ports, and no more', () => {
    const stages = rules.prerequisites.get('far-beacon');
    expect(stages).toHaveLength(14);
    expect([...new Set(stages.map(({ portId }) => portId))]).toEqual(FIRST_PORT_IDS);
  });

  it('the Return Berth requires every other stage', () => {
    expect(rules.prerequisites.get('return-berth')).toHaveLength(content.projects.length - 1);
  });

  it('a released company that has ended still has the second finale before it', () => {
    const { game, state } = openReleasedSave('ending');
    const fund = { type: 'fundProject', portId: 'titan' };
    setCredits(game, 1e11);
    Object.assign(state.ports.titan, { discovered: true, bays: 1 });
    for (const { id, portId } of rules.prerequisites.get('return-berth'))
      if (!FIRST_PORT_IDS.includes(portId) && id !== 'parasol')
        state.ports[portId].builtStageIds.push(id);
    expect(getRefusal(game, fund)).toEqual({ code: 'finale-waits', stagesLeft: 1 });
    expect(listPrerequisitePorts(game, game.rules.stages.get('return-berth'))).toMatchObject([
      { port: { id: 'venus' }, stageCount: 1 },
    ]);
    state.ports.venus.builtStageIds.push('parasol');
    expect(plan(game, fund).ok).toBe(true);
    state.ports.titan.builtStageIds.push('return-berth');
    expect(
      listMilestones(game)
        .slice(-2)
        .map(({ key }) => key),
    ).toEqual(['stage:far-beacon', 'stage:return-berth']);
  });
});

describe('public works', () => {
  const endow = { type: 'endowWork', portId: 'moon' };

  function createEndedCompany() {
    const company = createCompany();
    company.state.ports.earth.builtStageIds.push('elevator');
    return company;
  }

  it('need their stage and an HQ', () => {
    const { game } = createCompany();
    expect(getRefusal(game, endow).code).toBe('works-locked');
    expect(findWorkOffer(game, 'moon')).toBeUndefined();
    expect(getRefusal(createEndedCompany().game, { ...endow, portId: 'mars' }).code).toBe('no-bay');
  });

  it('rise in price, raise their own port’s pay, and earn honours', () => {
    const { game } = createEndedCompany();
    for (let count = 0; count < 3; count++) executeOrThrow(game, endow);
    expect(listEntries(game, 'work').map(({ credits }) => credits)).toEqual([
      -1_000, -2_000, -4_000,
    ]);
    expect(getPortTerms(game, 'moon').payFactor).toBeCloseTo(1.15);
    expect(findWorkOffer(game, 'earth')).toMatchObject({
      price: 1_000,
      payRise: 0,
      nextPayRise: 0.1,
    });
    expect(listLatestWorks(game, 'moon', 5).map(({ name, number }) => `${name} ${number}`)).toEqual(
      ['Pond 2', 'Bench 1', 'Pond 1'],
    );
    expect(getHonours(game)).toMatchObject({
      earned: [{ title: 'Friend' }],
      next: { title: 'Patron' },
    });
    expect(listMilestones(game).at(-1).key).toBe('honour:2');
  });

  it('are never exhausted, and their price and effect stay bounded', () => {
    const { game, state } = createEndedCompany();
    state.ports.moon.workCount = 1e12;
    setCredits(game, 1e9);
    expect(executeOrThrow(game, endow).price).toBe(1e9);
    expect(getPortTerms(game, 'moon').payFactor).toBeLessThan(1.2);
    expect(reloadGame(game).state.ports.moon.workCount).toBe(1e12 + 1);
  });
});
