// Everything that a screen needs to know about the tutorial, in which the player flies a loaned ship.

import type { Port, ShipModel } from '@deadhead/content';
import { plan } from '../commands/execute.ts';
import { quoteStarter } from '../commands/loan.ts';
import type { StarterQuote } from '../commands/loan.ts';
import { findLoanedShip, getCounter } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import type { OpenCall } from '../rules/trips/calls.ts';
import { assertDefined } from '../utilities/assert.ts';

export type TutorialStep = 'welcome' | 'firstFlight' | 'wayBack' | 'secondFlight';

/** The terms of the loaned ship, and of the offer that replaces it. Rates are fractions. */
export interface StarterOffer extends StarterQuote {
  model: ShipModel;
  port: Port;
  farPortId: string;
  employerName: string;
  employerRate: number;
  feeRate: number;
  isAvailable: boolean;
  deliveryCount: number;
  requiredDeliveryCount: number;
}

export function isTutorial(game: Game): boolean {
  return findLoanedShip(game) !== undefined;
}

/** The step to coach; undefined once the starter loan is offered. */
export function findTutorialStep(game: Game): TutorialStep | undefined {
  const ship = findLoanedShip(game);
  const deliveryCount = getCounter(game, 'deliveries');
  const remaining = game.rules.tuning.loan.afterRuns - deliveryCount;
  if (!ship || remaining <= 0) return undefined;
  if (ship.trip) return remaining === 1 ? 'secondFlight' : 'firstFlight';
  return deliveryCount === 0 ? 'welcome' : 'wayBack';
}

export function getStarterOffer(game: Game): StarterOffer {
  const { content, models, ports, tuning } = game.rules;
  const { modelId, farPortId, employerPct } = tuning.tutorial;
  return {
    ...quoteStarter(game),
    model: assertDefined(models.get(modelId), 'tutorial.modelId', modelId),
    port: assertDefined(ports.get(tuning.company.startPortId), 'company.startPortId'),
    farPortId,
    employerName: content.names.employer,
    employerRate: employerPct / 100,
    feeRate: tuning.loan.feePct / 100,
    isAvailable: plan(game, { type: 'takeLoan' }).ok,
    deliveryCount: getCounter(game, 'deliveries'),
    requiredDeliveryCount: tuning.loan.afterRuns,
  };
}

/** True if the caller is the employer, not the ship's pilot. */
export function isEmployerCall({ rules }: Game, { call }: OpenCall): boolean {
  return call.id === rules.tuning.tutorial.firstCallId;
}

/** True if `modelId` is the model of the company's only ship, which was sold below its list price. */
export function isListPriceNew({ rules, state }: Game, modelId: string): boolean {
  return state.ships.length === 1 && modelId === rules.tuning.tutorial.modelId;
}
