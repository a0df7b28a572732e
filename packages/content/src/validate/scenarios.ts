import * as z from 'zod';
import type { Content } from '../schema/content.ts';
import { isIncreasing } from '../schema/fields.ts';
import { scenarioSchema, type Scenario } from '../schema/scenarios.ts';
import {
  checkReference,
  checkReferences,
  checkRule,
  formatProblem,
  listIds,
  type Problem,
} from './problem.ts';
import { validateSchema } from './schema.ts';
import { findDuplicateIds } from './unique-ids.ts';

function listHqIds({ company }: Scenario): string[] {
  return company.hqs.map(({ portId }) => portId);
}

function validateHqs(scenario: Scenario, { ports, projects }: Content): Problem[] {
  return scenario.company.hqs.flatMap(({ portId, builtStageIds }, index) => {
    const path = ['company', 'hqs', index];
    const stageIds = listIds(projects.filter((stage) => stage.portId === portId));
    return [
      ...checkReference(portId, [...path, 'portId'], listIds(ports)),
      ...checkRule(
        listHqIds(scenario).indexOf(portId) === index,
        [...path, 'portId'],
        'must be unique',
      ),
      ...checkReferences(builtStageIds, [...path, 'builtStageIds'], stageIds),
    ];
  });
}

function validateFleet(scenario: Scenario, { ships, skills, traits, tuning }: Content): Problem[] {
  const { fleet } = scenario.company;
  const { maxRank } = tuning.pilots;
  const playerGroup = fleet.find(({ crew }) => crew === 'player');
  return fleet.flatMap((group, index) => {
    const path = ['company', 'fleet', index];
    return [
      ...checkReference(group.modelId, [...path, 'modelId'], listIds(ships)),
      ...checkReferences(group.traitIds, [...path, 'traitIds'], listIds(traits)),
      ...checkReference(group.portId, [...path, 'portId'], listHqIds(scenario)),
      ...checkRule(
        group.crew !== 'player' || (group === playerGroup && group.count === 1),
        [...path, 'crew'],
        'the player can fly only one ship',
      ),
      ...checkRule(
        group.crew !== 'player' || !!scenario.permissions?.includes('flying'),
        [...path, 'crew'],
        'needs "flying" in permissions',
      ),
      ...Object.entries(group.skills ?? {}).flatMap(([skillId, rank]) => [
        ...checkReference(skillId, [...path, 'skills'], listIds(skills)),
        ...checkRule(rank <= maxRank, [...path, 'skills', skillId], `must be at most ${maxRank}`),
      ]),
    ];
  });
}

function validateOffers(scenario: Scenario, content: Content): Problem[] {
  const hqIds = listHqIds(scenario);
  const { maxRank } = content.tuning.pilots;
  return scenario.offers.flatMap((offer, index) => {
    const {
      originId,
      condition,
      tier = 0,
      opensHour = 0,
      expiresHour = scenario.durationHours,
    } = offer;
    const path = ['offers', index];
    return [
      ...checkReference(offer.clientId, [...path, 'clientId'], listIds(content.clients)),
      ...checkReference(offer.goodId, [...path, 'goodId'], listIds(content.goods)),
      ...checkReference(offer.shortageId, [...path, 'shortageId'], listIds(content.shortages)),
      ...checkReference(originId, [...path, 'originId'], hqIds),
      ...checkReference(
        offer.destinationId,
        [...path, 'destinationId'],
        hqIds.filter((id) => id !== originId),
      ),
      ...checkReference(
        condition?.kind === 'hold' ? condition.holdKindId : undefined,
        [...path, 'condition', 'holdKindId'],
        listIds(content.holdKinds),
      ),
      ...checkRule(tier <= maxRank, [...path, 'tier'], `must be at most ${maxRank}`),
      ...checkRule(
        opensHour < expiresHour,
        [...path, 'opensHour'],
        `must be below ${expiresHour}, when the offer expires`,
      ),
    ];
  });
}

function validateGoal(scenario: Scenario, { ports }: Content): Problem[] {
  const { goal, medals, portId } = scenario;
  const { basis, bronze, silver, gold } = medals;
  const isDecreasing = basis === 'score' && goal.kind === 'emptyLegs';
  return [
    ...checkReference(portId, ['portId'], listIds(ports)),
    ...checkReference(
      goal.kind === 'tonnes' ? goal.portId : undefined,
      ['goal', 'portId'],
      listIds(ports),
    ),
    ...checkRule(
      isIncreasing(isDecreasing ? [gold, silver, bronze] : [0, bronze, silver, gold]),
      ['medals'],
      isDecreasing
        ? 'must strictly decrease from bronze to gold'
        : 'must be above 0 and strictly increase from bronze to gold',
    ),
    ...checkRule(basis === 'score' || gold <= 100, ['medals', 'gold'], 'must be at most 100'),
    ...checkRule(
      basis === 'score' || !!scenario.par,
      ['par'],
      'is needed when medals.basis is "par"',
    ),
  ];
}

/** Validates a list of scenarios against valid `content`. Messages are as `validateContent` gives. */
export function validateScenarios(candidate: unknown, content: Content): string[] {
  const root = { scenarios: candidate };
  const parsed = validateSchema(z.object({ scenarios: z.array(scenarioSchema) }), root);
  const scenarios = parsed.content?.scenarios ?? [];
  const problems = scenarios.flatMap((scenario, index) =>
    [validateHqs, validateFleet, validateOffers, validateGoal]
      .flatMap((validate) => validate(scenario, content))
      .map(({ path, rule }) => ({ path: ['scenarios', index, ...path], rule })),
  );
  return [...parsed.problems, ...findDuplicateIds([['scenarios'], scenarios]), ...problems].map(
    (problem) => formatProblem(root, problem),
  );
}
