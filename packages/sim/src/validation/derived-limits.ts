import type { Path, Problem, ShipModel } from '@deadhead/content';
import type { Rules, ShipSpec } from '../model/content-index.ts';
import { getWorksPayPct, listProjectStages } from '../model/port-terms.ts';
import { getShipSpec, getStockFitting, getTripMs } from '../model/ship-spec.ts';
import { getBilledMkm, getPayPerTonne } from '../rules/contracts/tariff.ts';
import { applyPercentChange, DAY_MS, KM_PER_MKM, MINUTE_MS } from '../utilities/units.ts';
import { checkRule } from './check-rule.ts';
import { MAX_CONTENT_AMOUNT, MAX_DURATION_DAYS } from './field-limits.ts';

/** A save keeps the totals of every day, so it must hold the pay of very many loads. */
const MAX_LOAD_AMOUNT = MAX_CONTENT_AMOUNT / 10;

/** One field's multiplier in a product, and that field's usual order of magnitude. */
type Factor = readonly [path: Path, value: number, usualValue?: number];

/** The spec of `modelId` with no refits, and with every refit. */
export function listExtremeSpecs(rules: Rules, modelId: string): ShipSpec[] {
  const fitting = getStockFitting(modelId);
  const refits = { ...fitting.refits };
  for (const { id, levels } of rules.content.refits) refits[id] = levels.length;
  return [getShipSpec(rules, fitting), getShipSpec(rules, { modelId, refits })];
}

function findLargest(factors: readonly Factor[]): Factor {
  const getWeight = ([, value, usualValue = 1]: Factor): number => value / usualValue;
  return factors.reduce((largest, each) => (getWeight(each) > getWeight(largest) ? each : largest));
}

/** Reports the most unusual of `factors` if their product exceeds `limit`. */
function checkProduct(
  factors: readonly Factor[],
  limit: number,
  describe: (value: string) => string,
): Problem[] {
  const product = factors.reduce((result, [, value]) => result * value, 1);
  const rule = `${describe(product.toPrecision(3))}, and a save allows at most ${limit}`;
  return checkRule(product <= limit, findLargest(factors)[0], rule);
}

function getMaxPortPayFactor({ content }: Rules): Factor {
  return findLargest(
    content.ports.map((port, index) => {
      const pcts = [
        port.payPct,
        getWorksPayPct(content, MAX_CONTENT_AMOUNT),
        ...listProjectStages(content, port.id).map(({ effect }) => effect.payPct),
      ];
      return [
        ['ports', index, 'payPct'],
        pcts.reduce<number>((factor, pct) => applyPercentChange(factor, Math.max(0, pct ?? 0)), 1),
        4,
      ];
    }),
  );
}

function checkModel(rules: Rules, model: ShipModel, index: number): Problem[] {
  const { content, tuning } = rules;
  const { contracts, charters, fuel, pilots, ownerJobs } = tuning;
  const getPath = (field: keyof ShipModel): Path => ['ships', index, field];
  const specs = listExtremeSpecs(rules, model.id);
  const getMax = (getValue: (spec: ShipSpec) => number): number => Math.max(...specs.map(getValue));
  const longestKm = Math.max(
    ...content.ports.flatMap((from) =>
      content.ports.map((to) => rules.sky.getFarthestKm(from.id, to.id)),
    ),
  );
  const rangeKm = Math.min(
    longestKm,
    getMax((spec) => spec.rangeKm),
  );
  const getTripDays = (distanceKm: number): number =>
    getMax((spec) => getTripMs(rules, spec, distanceKm)) / DAY_MS;
  const refitTimeFactor = Math.max(
    0,
    ...content.refits.flatMap(({ levels }) => levels.map(({ timeFactor }) => timeFactor)),
  );
  return [
    // A tow can cover any route, whatever the range.
    ...checkProduct(
      [
        [getPath('speedMkmPerHour'), getTripDays(longestKm)],
        [['tuning', 'fuel', 'towTimeFactor'], Math.max(1, fuel.towTimeFactor), 2],
      ],
      MAX_DURATION_DAYS,
      (days) => `lets a trip or tow of the ${model.name} take ${days} real days`,
    ),
    ...checkProduct(
      [
        [getPath('refitMinutes'), (model.refitMinutes * MINUTE_MS) / DAY_MS, 0.01],
        [['refits'], refitTimeFactor, 10],
      ],
      MAX_DURATION_DAYS,
      (days) => `lets a refit of the ${model.name} take ${days} real days`,
    ),
    ...checkProduct(
      [
        [getPath('holdT'), getMax((spec) => spec.holdT), 1_000],
        [getPath('rangeMkm'), getBilledMkm(rules, rangeKm), 20],
        findLargest(
          content.classes.map((each, classIndex) => [
            ['classes', classIndex],
            getPayPerTonne(each, each.skillId ? pilots.maxRank : 0, 1),
            500,
          ]),
        ),
        getMaxPortPayFactor(rules),
        findLargest([
          [['tuning', 'contracts', 'firstContactPayFactor'], contracts.firstContactPayFactor],
          [
            ['tuning', 'contracts', 'priorityPremiumPct'],
            applyPercentChange(1, contracts.priorityPremiumPct),
          ],
          [['tuning', 'charters', 'payFactor'], charters.payFactor],
          [['tuning', 'charters', 'hopPayFactor'], charters.hopPayFactor],
          [
            ['tuning', 'charters', 'defaultEarningsPct'],
            (charters.payFactor * charters.defaultEarningsPct) / 100,
          ],
          [['tuning', 'ownerJobs', 'marginPct'], ownerJobs.marginPct / 100],
        ]),
      ],
      MAX_LOAD_AMOUNT,
      (credits) => `lets one load of the ${model.name} pay ${credits} cr`,
    ),
    ...checkProduct(
      [
        [getPath('tank'), getMax((spec) => spec.tank), 1_000_000],
        findLargest(
          content.ports.map(({ fuelPrice }, portIndex) => [
            ['ports', portIndex, 'fuelPrice'],
            fuelPrice,
          ]),
        ),
        [['tuning', 'fuel'], Math.max(fuel.emergencyPriceFactor, fuel.towPriceFactor)],
      ],
      MAX_LOAD_AMOUNT,
      (credits) => `lets one tank of the ${model.name} cost ${credits} cr`,
    ),
    ...checkProduct(
      [
        findLargest([
          [['tuning', 'pilots', 'xpPerMkm'], (pilots.xpPerMkm * rangeKm) / KM_PER_MKM],
          [['tuning', 'pilots', 'xpPerDelivery'], pilots.xpPerDelivery * contracts.maxCombined],
          [
            ['tuning', 'pilots', 'xpPerTier'],
            pilots.xpPerTier * pilots.maxRank * contracts.maxCombined,
          ],
        ]),
      ],
      MAX_CONTENT_AMOUNT / 1_000,
      (xp) => `lets one load of the ${model.name} earn ${xp} XP`,
    ),
  ];
}

/** Bounds the durations and amounts that several fields multiply into. Reports one model at most. */
export function findDerivedLimitProblems(rules: Rules): Problem[] {
  const problemsByModel = rules.content.ships.map((model, index) =>
    checkModel(rules, model, index),
  );
  return problemsByModel.find((problems) => problems.length > 0) ?? [];
}
