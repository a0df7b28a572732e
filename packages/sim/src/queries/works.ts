import type { Honour } from '@deadhead/content';
import { getPortState } from '../model/game.ts';
import type { Game } from '../model/game.ts';
import { getWorksPayPct } from '../model/port-terms.ts';
import { listHqs } from '../rules/company/hqs.ts';
import { countWorks, findUnlockedWorks, getWorkPrice } from '../rules/company/works.ts';
import { assertDefined } from '../utilities/assert.ts';

export interface Work {
  name: string;
  story: string;
  /** 1 for the port's first work of this name, 2 for its second, and so on. */
  number: number;
}

export interface WorkOffer {
  portId: string;
  work: Work;
  price: number;
  /** The rise in the port's pay from its works, before and after this one, as fractions. */
  payRise: number;
  nextPayRise: number;
}

/** The distance in `works.kinds` between the first works of consecutive ports. */
const PORT_OFFSET = 3;

/** The work at zero-based `index` in a port's sequence. Undefined if the content has no works. */
export function findWork(
  { rules: { content } }: Game,
  portId: string,
  index: number,
): Work | undefined {
  if (!content.works) return undefined;
  const { kinds } = content.works;
  const offset =
    PORT_OFFSET *
    Math.max(
      0,
      content.ports.findIndex(({ id }) => id === portId),
    );
  const kind = assertDefined(kinds[(offset + index) % kinds.length], 'works.kinds');
  return { ...kind, number: Math.floor(index / kinds.length) + 1 };
}

/** A port's latest works, newest first, up to `limit`. */
export function listLatestWorks(game: Game, portId: string, limit: number): Work[] {
  const { workCount } = getPortState(game, portId);
  return Array.from({ length: Math.min(limit, workCount) }).flatMap(
    (_, age) => findWork(game, portId, workCount - 1 - age) ?? [],
  );
}

/** The next work at a port. Undefined while works are locked, or if the port is not an HQ. */
export function findWorkOffer(game: Game, portId: string): WorkOffer | undefined {
  const { workCount, bays } = getPortState(game, portId);
  const works = findUnlockedWorks(game);
  const work = works && bays > 0 && findWork(game, portId, workCount);
  if (!work) return undefined;
  const { content } = game.rules;
  return {
    portId,
    work,
    price: getWorkPrice(works, workCount),
    payRise: getWorksPayPct(content, workCount) / 100,
    nextPayRise: getWorksPayPct(content, workCount + 1) / 100,
  };
}

export function findCheapestWorkOffer(game: Game): WorkOffer | undefined {
  return listHqs(game)
    .flatMap(({ id }) => findWorkOffer(game, id) ?? [])
    .sort((a, b) => a.price - b.price)[0];
}

/** The honours earned, lowest first, and the next one. */
export function getHonours(game: Game): {
  workCount: number;
  earned: Honour[];
  next: Honour | undefined;
} {
  const workCount = countWorks(game);
  const honours = game.rules.content.works?.honours ?? [];
  const earned = honours.filter((honour) => honour.workCount <= workCount);
  return { workCount, earned, next: honours[earned.length] };
}
