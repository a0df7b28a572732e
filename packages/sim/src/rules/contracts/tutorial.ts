import { getPortTerms } from '../../model/game.ts';
import type { Game } from '../../model/game.ts';
import { listGoodsFrom } from '../../model/port-terms.ts';
import { assertDefined } from '../../utilities/assert.ts';
import { createRng, getRandomInt } from '../../utilities/random.ts';
import type { Lane } from './lanes.ts';
import { postJob } from './post.ts';
import { getBilledMkm, getPeriod } from './tariff.ts';

function postEmployerBoard(game: Game, fromId: string, toId: string, postedMs: number): void {
  const { rules, state } = game;
  const { tutorial, contracts } = rules.tuning;
  const cargoClass = assertDefined(
    rules.content.classes.find(({ skillId }) => skillId === null),
    'cargo class with skillId null',
  );
  const distanceKm = rules.sky.getDistanceKm(fromId, toId, postedMs);
  const lane: Lane = {
    origin: getPortTerms(game, fromId),
    to: assertDefined(rules.ports.get(toId), 'portId', toId),
    cargoClass,
    goods: listGoodsFrom(rules.content, fromId, cargoClass.id),
    distanceKm,
    billed: getBilledMkm(rules, distanceKm),
    longHaul: 0,
    isHop: true,
    maxMassT: tutorial.maxMassT,
    firstContact: false,
    pilots: state.pilots,
    topTier: 0,
    meanKm: undefined,
  };
  const rng = createRng(state.seed, `tutorial:${fromId}:${getPeriod(rules, postedMs)}`);
  for (let slot = 0; slot < tutorial.slots; slot++) {
    const massT = getRandomInt(rng, contracts.minMassT, lane.maxMassT);
    postJob(game, rng, { lane, tier: 0, massT, priorityFor: null }, postedMs);
  }
}

/** Posts the tutorial boards at both ends of the loaned ship's route. */
export function postTutorialBoards(game: Game, postedMs: number): void {
  const { company, tutorial } = game.rules.tuning;
  postEmployerBoard(game, company.startPortId, tutorial.farPortId, postedMs);
  postEmployerBoard(game, tutorial.farPortId, company.startPortId, postedMs);
}
