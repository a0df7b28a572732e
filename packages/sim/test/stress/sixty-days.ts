import { content } from '@deadhead/content';
import {
  advance,
  createRng,
  createRules,
  DAY_MS,
  deriveSeed,
  execute,
  foundCompany,
  getRandomInt,
  HOUR_MS,
  MINUTE_MS,
  toSave,
} from '../../src/index.ts';
import type { Command, Game, Rng } from '../../src/index.ts';
import { getPortState } from '../../src/queries/index.ts';
import { appendLogbookEntry } from '../../src/rules/logbook/entries.ts';
import { addLargeReward } from '../content.ts';
import { createRandomCommand } from './random-player.ts';

const START_MS = Date.UTC(2027, 0, 1);
const EXPANSION_MS = START_MS + 10 * DAY_MS;
const END_MS = START_MS + 60 * DAY_MS;

function playVisits(
  game: Game,
  rng: Rng,
  untilMs: number,
  gapMs: number,
  commandCount: number,
): void {
  const { state } = game;
  for (let visitMs = state.nowMs; visitMs < untilMs; visitMs += gapMs) {
    advance(game, visitMs);
    for (let index = 0; index < commandCount; index++) {
      execute(game, createRandomCommand(game, rng));
      if (index % 10 === 0) advance(game, state.nowMs + getRandomInt(rng, 0, 3 * MINUTE_MS));
    }
  }
  advance(game, untilMs);
}

/** Random play seldom opens the last ports, so this grants every port and a crewed ship of each model. */
function expandCompany(game: Game): void {
  const { state } = game;
  const run = (command: Command): boolean => execute(game, command).ok;
  appendLogbookEntry(game, { kind: 'goal', goalId: 'patron', credits: 20_000_000_000 });
  for (const { id: portId } of content.ports) {
    getPortState(game, portId).discovered = true;
    for (let bay = 0; bay < 3; bay++) run({ type: 'leaseBay', portId });
  }
  state.everOwnedModelIds = content.ships.map(({ id }) => id);
  for (const { id: modelId } of content.ships) {
    run({ type: 'buyShip', portId: 'moon', modelId });
    run({ type: 'hire', portId: 'moon' });
  }
  for (const pilot of state.pilots) {
    for (const { id } of content.skills)
      pilot.skills[id] = state.bestRanks[id] = content.tuning.pilots.maxRank;
    run({ type: 'setMode', pilotIds: [pilot.id], mode: 'independent' });
  }
}

/**
 * Plays 60 days of the shipped content from `seed`, and returns a hash of the save and logbook with
 * summary counts. Throws if a port had no delivery, since its orbit would then go unchecked.
 */
export function playSixtyDays(seed: number): string {
  const rules = createRules(addLargeReward(content));
  const game = foundCompany(rules, {
    companyId: 'engines',
    name: 'Engines',
    seed,
    nowMs: START_MS,
  });
  const rng = createRng(seed, 'engines');
  const { state, entries } = game;
  playVisits(game, rng, EXPANSION_MS, 4 * HOUR_MS, 200);
  expandCompany(game);
  playVisits(game, rng, END_MS, 12 * HOUR_MS, 20);
  const unserved = content.ports.find(({ id }) => getPortState(game, id).deliveries === 0);
  if (unserved) throw new Error(`Seed ${seed} made no delivery to portId "${unserved.id}"`);
  const json = JSON.stringify([toSave(rules, state, []), entries]);
  const hash = [1, 2].map((salt) => deriveSeed(salt, json).toString(16).padStart(8, '0')).join('');
  return `${hash} (${entries.length} entries, ${state.ships.length} ships, ${content.ports.length} ports, ${state.credits} cr)`;
}
