import type { Problem } from '@deadhead/content';
import { getBilledMkm } from '../rules/contracts/tariff.ts';
import type { Rules } from '../model/content-index.ts';
import { getBurnUnits, getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import type { Fitting } from '../model/ship-spec.ts';
import { checkRule } from './check-rule.ts';

function listFittings(rules: Rules, modelId: string): Fitting[] {
  return rules.content.refits.reduce(
    (fittings, { id, levels }) =>
      fittings.flatMap(({ refits }) =>
        Array.from({ length: levels.length + 1 }, (_, level) => ({
          modelId,
          refits: { ...refits, [id]: level },
        })),
      ),
    [getStockFitting(modelId)],
  );
}

/** A full tank must cover the range at every refit level. */
export function findTankProblems(rules: Rules): Problem[] {
  const launchFactor = Math.max(...rules.content.ports.map((port) => port.launchFactor));
  return rules.content.ships.flatMap((model, index) => {
    const requiredTanks = listFittings(rules, model.id).map((fitting) => {
      const spec = getShipSpec(rules, fitting);
      const units = getBurnUnits(spec, getBilledMkm(rules, spec.rangeKm), launchFactor);
      return units > spec.tank ? Math.ceil((model.tank * units) / spec.tank) + 1 : 0;
    });
    const minTank = Math.max(...requiredTanks);
    return checkRule(
      minTank === 0,
      ['ships', index, 'tank'],
      `must be ${minTank} or more, to cover the ship's range from every port at every refit level`,
    );
  });
}
