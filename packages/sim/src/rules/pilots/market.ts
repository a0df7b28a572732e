import type { Port } from '@deadhead/content';
import { getPortState } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { createRng, rollPercent, shuffleItems } from '../../utilities/random.ts';
import type { Rng } from '../../utilities/random.ts';
import { getDayIndex } from '../logbook/entries.ts';
import { listCandidatePortraitSeeds } from './portraits.ts';
import type { Recruit } from './roster.ts';

/** A pilot on a port's hiring market. Nothing that the player does changes one during its day. */
export interface Candidate extends Recruit {
  id: string;
  traitIds: string[];
  specialityIds: [];
}

/** Names `serials` by stepping through both name lists, so that a full name recurs as late as possible. */
function listNames({ rules, state }: Game, serials: readonly number[]): string[] {
  const rng = createRng(state.seed, 'candidate-names');
  const given = shuffleItems(rng, rules.content.names.given);
  const family = shuffleItems(rng, rules.content.names.family);
  return serials.map((serial) => {
    const givenIndex = serial % given.length;
    const familyIndex = (givenIndex + Math.floor(serial / given.length)) % family.length;
    return `${given[givenIndex]} ${family[familyIndex]}`;
  });
}

function listDayCandidates(game: Game, port: Port, day: number): Candidate[] {
  const { rules, state } = game;
  const { ports, traits } = rules.content;
  const { hiring, pilots } = rules.tuning;
  const { candidatesPerPort: length } = hiring;
  const firstSerial = (Math.max(0, day) * ports.length + ports.indexOf(port)) * length;
  const names = listNames(
    game,
    Array.from({ length }, (_, index) => firstSerial + index),
  );
  const portraitSeeds = listCandidatePortraitSeeds(game, port, day);
  // One shuffle gives the port's candidates different first traits.
  const firstTraits = shuffleItems(createRng(state.seed, `market:${port.id}:${day}`), traits);

  function drawTraitIds(rng: Rng, index: number): string[] {
    const first = firstTraits[index % firstTraits.length];
    if (!first) return [];
    const second =
      rollPercent(rng, hiring.secondTraitPct) &&
      shuffleItems(rng, traits).find(({ group }) => group !== first.group);
    return second ? [first.id, second.id] : [first.id];
  }

  return names.map((name, index) => {
    const id = `${port.id}:${day}:${index}`;
    const rng = createRng(state.seed, `candidate:${id}`);
    const hasExtraLevel =
      rollPercent(rng, hiring.extraLevelPct) && port.hireLevel < pilots.levelXp.length;
    const priceFactor = hiring.priceFactor * (hasExtraLevel ? hiring.extraLevelPriceFactor : 1);
    return {
      id,
      name,
      portraitSeed: assertDefined(portraitSeeds[index], 'index', index),
      level: port.hireLevel + Number(hasExtraLevel),
      price: Math.round(port.hirePrice * priceFactor),
      traitIds: drawTraitIds(rng, index),
      specialityIds: [],
    };
  });
}

/** Today's candidates at `portId` who have not been hired. None before the Office, or without an HQ there. */
export function listCandidates(game: Game, portId: string): Candidate[] {
  const { rules, state } = game;
  if (state.officeLevel === 0 || getPortState(game, portId).bays === 0) return [];
  const port = assertDefined(rules.ports.get(portId), 'portId', portId);
  return listDayCandidates(game, port, getDayIndex(state, state.nowMs)).filter(
    ({ id }) => !state.hiredCandidateIds.includes(id),
  );
}

/** Takes `candidateId` off the market, and drops the ids of earlier days. */
export function removeCandidate({ state }: Game, candidateId: string): void {
  const dayPart = `:${getDayIndex(state, state.nowMs)}:`;
  state.hiredCandidateIds = [
    ...state.hiredCandidateIds.filter((id) => id.includes(dayPart)),
    candidateId,
  ];
}
