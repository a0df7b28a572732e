import { describe, expect, it } from 'vitest';
import { content, validateContent } from '../src/index.ts';

const { calls, incidents, goals, goods, ports, projects, names, refits, ships, tuning } = content;

describe('the shipped content', () => {
  it('is valid', () => {
    expect(validateContent(content)).toEqual([]);
  });

  it('has the minimum number of goods, events, goals and projects', () => {
    expect(goods.length).toBeGreaterThanOrEqual(40);
    expect(calls.length).toBeGreaterThanOrEqual(100);
    expect(incidents.length).toBeGreaterThanOrEqual(12);
    expect(tuning.events.callPct).toBe(50);
    expect(goals.length).toBeGreaterThanOrEqual(75);
    expect(projects.length).toBeGreaterThanOrEqual(33);
    expect(projects.filter((stage) => stage.finale)).toHaveLength(2);
  });

  it.each(ports)('gives $id three stages, and three goods for each export', (port) => {
    const stages = projects.filter((stage) => stage.portId === port.id);
    const exports = [
      ...port.produces,
      ...stages.flatMap((stage) => stage.effect.exportClassId ?? []),
    ];
    expect(stages).toHaveLength(3);
    expect(new Set(exports).size).toBe(exports.length);
    for (const classId of exports) {
      const localGoods = goods.filter(
        (good) => good.classId === classId && good.originIds.includes(port.id),
      );
      expect(localGoods.length, classId).toBeGreaterThanOrEqual(3);
    }
  });

  it.each(['hop', 'long'])('has at least 6 calls and 6 incidents for any %s trip', (route) => {
    for (const events of [calls, incidents]) {
      const generic = events.filter(
        (event) =>
          event.id !== tuning.tutorial.firstCallId &&
          (event.route ?? route) === route &&
          !event.portIds &&
          !event.classIds,
      );
      expect(generic.length).toBeGreaterThanOrEqual(6);
    }
  });

  it('gives default choices no pay or fuel effect, and at most a 5% delay', () => {
    for (const call of calls) {
      const { outcome } = call.choices.find((choice) => choice.id === call.defaultChoiceId);
      expect(outcome.payPct ?? 0, call.id).toBe(0);
      expect(outcome.fuelPct ?? 0, call.id).toBe(0);
      expect(outcome.timePct ?? 0, call.id).toBeLessThanOrEqual(5);
    }
  });

  it('has a goal for each port and model that must be unlocked, after the Office and the HQs that it requires', () => {
    const findIndex = (fields) =>
      goals.findIndex(({ when }) =>
        Object.entries(fields).every(([key, value]) => when[key] === value),
      );
    const lockables = [
      ...ports.map(({ id, requires }) => ({ requires, when: { kind: 'deliveredTo', portId: id } })),
      ...ships.map(({ id, requires }) => ({ requires, when: { kind: 'ships', modelId: id } })),
    ];
    for (const { requires = [], when } of lockables) {
      if (requires.length === 0) continue;
      const hqGoals = requires.flatMap(({ portId }) => (portId ? { kind: 'bays', portId } : []));
      for (const earlier of [{ kind: 'office' }, ...hqGoals]) {
        expect(findIndex(earlier), JSON.stringify(earlier)).toBeGreaterThan(0);
        expect(findIndex(when), JSON.stringify(when)).toBeGreaterThan(findIndex(earlier));
      }
    }
  });

  it('has finds for every port but the first', () => {
    expect(new Set(content.finds.map(({ portId }) => portId)).size).toBe(ports.length - 1);
  });

  it('quotes the current prices of the first two ships in their goal hints', () => {
    const getHint = (id) => goals.find((goal) => goal.id === id).hint;
    const { modelId, firstShipPrice } = tuning.tutorial;
    const { price } = ships.find(({ id }) => id === modelId);
    expect(getHint('first-ship')).toContain(` ${firstShipPrice.toLocaleString('en-US')}\u00a0cr`);
    expect(getHint('second-ship')).toContain(` ${price.toLocaleString('en-US')}\u00a0cr`);
  });

  it('keeps each purchase goal’s reward below the resale loss', () => {
    const getResaleLoss = (price) => (price * (100 - tuning.company.resalePct)) / 100;
    const getReward = (id) => goals.find((goal) => goal.id === id).reward.credits;
    const [courier, ...laterModels] = ships;
    const minRefitPct = Math.min(...refits.map(({ levels }) => levels[0].pricePct));
    expect(getReward('first-ship')).toBeLessThan(getResaleLoss(tuning.tutorial.firstShipPrice));
    expect(getReward('second-ship')).toBeLessThan(getResaleLoss(courier.price));
    expect(getReward('third-ship')).toBeLessThan(getResaleLoss(courier.price));
    expect(getReward('refit')).toBeLessThan(getResaleLoss((courier.price * minRefitPct) / 100));
    for (const { id, price } of laterModels) {
      for (const goal of goals.filter(({ when }) => when.modelId === id))
        expect(goal.reward.credits, goal.id).toBeLessThan(getResaleLoss(price));
    }
  });

  it('has unique names within maxNameLength', () => {
    const getMaxLength = (list) => Math.max(...list.map((name) => name.length));
    for (const list of [names.given, names.family, names.ships]) {
      expect(new Set(list).size).toBe(list.length);
    }
    const limit = tuning.company.maxNameLength;
    expect(getMaxLength(names.ships)).toBeLessThanOrEqual(limit);
    expect(getMaxLength(names.given) + 1 + getMaxLength(names.family)).toBeLessThanOrEqual(limit);
  });

  it('uses curly quotes', () => {
    expect(JSON.stringify(content)).not.toMatch(/'|\\"/);
  });
});
