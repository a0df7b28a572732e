import type { Port } from '@deadhead/content';
import { createPortraitPicker } from '../../model/faces.ts';
import type { Game } from '../../model/game.ts';
import type { State } from '../../model/state.ts';
import { deriveSeed } from '../../utilities/random.ts';
import { getDayIndex } from '../logbook/entries.ts';

// Candidates and agency pilots are derived, not stored. Their faces avoid the company's, so a
// dismissed pilot's face stays reserved until everyone who was chosen around it has been replaced.

function listTakenSeeds({ pilots, reservedPortraits }: State, fromDay = -Infinity): number[] {
  const reserved = reservedPortraits.filter(({ day }) => day >= fromDay);
  return [...pilots, ...reserved].map(({ portraitSeed }) => portraitSeed);
}

export function reservePortrait(state: State, portraitSeed: number): void {
  state.reservedPortraits.push({ portraitSeed, day: getDayIndex(state, state.nowMs) });
}

/** Call on a hire, which replaces every agency pilot. Today's candidates still need today's. */
export function releasePortraits(state: State): void {
  const today = getDayIndex(state, state.nowMs);
  state.reservedPortraits = state.reservedPortraits.filter(({ day }) => day >= today);
}

/** The ports whose faces are chosen before `port`'s, in order. */
function listEarlierPorts({ rules }: Game, port: Port): Port[] {
  const { ports } = rules.content;
  return ports.slice(0, ports.indexOf(port));
}

/** The 32-bit seed of the agency's pilot at `port`, which changes with each hire. */
export function getRecruitSeed(state: State, port: Port): number {
  return deriveSeed(state.seed, `pilot:${port.id}:${state.nextPilotId}`);
}

export function getRecruitPortraitSeed(game: Game, port: Port): number {
  const { state } = game;
  const pickPortrait = createPortraitPicker('agency', listTakenSeeds(state));
  for (const earlier of listEarlierPorts(game, port)) pickPortrait(getRecruitSeed(state, earlier));
  return pickPortrait(getRecruitSeed(state, port));
}

/** One seed for each candidate at `port` on `day`, which must be today. */
export function listCandidatePortraitSeeds(game: Game, port: Port, day: number): number[] {
  const { rules, state } = game;
  const pickPortrait = createPortraitPicker('market', listTakenSeeds(state, day));
  const pickPortraits = ({ id }: Port): number[] =>
    Array.from({ length: rules.tuning.hiring.candidatesPerPort }, (_, index) =>
      pickPortrait(deriveSeed(state.seed, `candidate-portrait:${id}:${day}:${index}`)),
    );
  listEarlierPorts(game, port).forEach(pickPortraits);
  return pickPortraits(port);
}
