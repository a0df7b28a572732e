import type { Path, Problem } from '@deadhead/content';
import { execute } from '../commands/execute.ts';
import type { Command } from '../commands/execute.ts';
import { foundCompany } from '../commands/found-company.ts';
import type { Rules } from '../model/content-index.ts';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { canCarry, canLand, getShipSpec, getStockFitting } from '../model/ship-spec.ts';
import { canShipWork, listLanes } from '../rules/contracts/lanes.ts';
import { getLongHaulRank } from '../rules/contracts/tariff.ts';
import { importSave, toSave } from '../save/save.ts';
import { advance } from '../simulation/advance.ts';
import { assertDefined } from '../utilities/assert.ts';
import { KM_PER_MKM } from '../utilities/units.ts';
import { checkRule } from './check-rule.ts';

/** More deliveries than this repeat the same two flights. */
const MAX_FLIGHT_COUNT = 4;
const PROBE_TIME_MS = Date.UTC(2027, 0, 1);

export function createProbeCompany(rules: Rules): Game {
  return foundCompany(rules, { companyId: 'probe', name: 'Probe', seed: 1, nowMs: PROBE_TIME_MS });
}

/** The conditions under which every tutorial job can be flown, on any date and with any seed. */
function checkTutorialRoute(rules: Rules): Problem[] {
  const { content, tuning, sky } = rules;
  const { modelId, farPortId, maxMassT } = tuning.tutorial;
  const { startPortId } = tuning.company;
  const spec = getShipSpec(rules, getStockFitting(modelId));
  const getModelPath = (field: string): Path => ['ships', content.ships.indexOf(spec.model), field];
  const classId = assertDefined(
    content.classes.find(({ skillId }) => skillId === null),
    'cargo class with skillId null',
  ).id;
  const distanceKm = sky.getFarthestKm(startPortId, farPortId);
  const reason = 'or the tutorial cannot be flown';
  return [
    ...content.ports.flatMap((port, index) =>
      port.id === startPortId || port.id === farPortId
        ? [
            ...checkRule(
              canLand(spec, port),
              getModelPath('landing'),
              `must be enough to land at ${port.id}, which is ${port.landing}, ${reason}`,
            ),
            ...checkRule(
              !port.requires,
              ['ports', index, 'requires'],
              `must be omitted, ${reason}`,
            ),
            ...checkRule(!port.season, ['ports', index, 'season'], `must be omitted, ${reason}`),
          ]
        : [],
    ),
    ...checkRule(
      spec.rangeKm >= distanceKm,
      getModelPath('rangeMkm'),
      `must be at least ${distanceKm / KM_PER_MKM}, the distance from ${startPortId} to ${farPortId}, ${reason}`,
    ),
    ...checkRule(
      spec.holdT >= maxMassT,
      getModelPath('holdT'),
      `must be at least tuning.tutorial.maxMassT, which is ${maxMassT}, ${reason}`,
    ),
    ...checkRule(
      canCarry(spec, classId),
      getModelPath('classIds'),
      `must include ${classId}, ${reason}`,
    ),
    ...checkRule(
      !spec.model.requires,
      getModelPath('requires'),
      'must be omitted, because this model is the first ship',
    ),
    ...checkRule(
      getLongHaulRank(rules, distanceKm) === 0,
      ['tuning', 'contracts', 'longHaulCutoffsMkm'],
      `must start above ${distanceKm / KM_PER_MKM}, the distance from ${startPortId} to ${farPortId}, or a new company has no job`,
    ),
  ];
}

/** Plays the tutorial through the starter loan. Returns why it failed, or undefined. */
function playTutorial(game: Game): string | undefined {
  const { rules, state } = game;
  const { afterRuns } = rules.tuning.loan;
  const run = (command: Command): string | undefined => {
    const result = execute(game, command);
    return result.ok ? undefined : `${command.type} is refused: ${JSON.stringify(result.refusal)}`;
  };
  const ship = assertDefined(state.ships[0], 'state.ships[0]');
  for (let flight = 0; flight < Math.min(afterRuns, MAX_FLIGHT_COUNT); flight++) {
    const contractIds = getPortState(game, ship.portId)
      .contracts.slice(0, 1)
      .map(({ id }) => id);
    const failure = run({ type: 'dispatch', shipId: ship.id, pilotId: 0, contractIds });
    if (failure) return failure;
    while (ship.trip) advance(game, ship.trip.arrivalMs);
  }
  state.counters.deliveries = afterRuns;
  const failure = run({ type: 'takeLoan' });
  if (failure) return failure;
  const opened = importSave(rules, JSON.stringify(toSave(rules, state, game.entries)));
  return opened.ok ? undefined : `its save does not reopen: ${JSON.stringify(opened.problem)}`;
}

/** Proves that the tutorial can be flown, and that the first ship then has work that pays. */
export function findTutorialProblems(rules: Rules): Problem[] {
  const problems = checkTutorialRoute(rules);
  if (problems.length > 0) return problems;
  const game = createProbeCompany(rules);
  const failure = playTutorial(game);
  if (failure)
    return [{ path: ['tuning', 'tutorial'], rule: `the tutorial cannot be finished: ${failure}` }];
  const { modelId, farPortId } = rules.tuning.tutorial;
  const { startPortId } = rules.tuning.company;
  const spec = getShipSpec(rules, getStockFitting(modelId));
  const hasWork = listLanes(game, startPortId, game.state.nowMs).some(
    (lane) =>
      lane.to.id === farPortId &&
      lane.cargoClass.skillId === null &&
      canShipWork(rules, spec, lane),
  );
  return checkRule(
    hasWork,
    ['ships', rules.content.ships.indexOf(spec.model), 'fuelPerBilledMkm'],
    `the first ship needs a job from ${startPortId} to ${farPortId} that takes no skill and pays for its fuel; also check that port's produces, fuelPrice and launchFactor`,
  );
}
