import { bridgeText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { findCommonestStall } from '@deadhead/sim/queries';
import type { Stall } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatPlural } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { formatStallCause, getStallAction } from '../../game/stall-action.ts';
import { Button, Row } from '../../ui/index.ts';

const text = bridgeText.stalled;

/** One row for all of `stalls`, with the most common cause. */
export function StalledShips({ game, stalls }: { game: Game; stalls: Stall[] }): ReactNode {
  const commonest = findCommonestStall(stalls);
  if (!commonest) return null;
  const { stall, count } = commonest;
  const { action, href } =
    stalls.length > 1
      ? { action: text.actions.review, href: links.fleetNeeds }
      : getStallAction(stall);
  const cause = formatStallCause(game, stall);

  return (
    <Row
      tone="attention"
      art={<Planet portId={stall.ship.portId} size={36} />}
      title={formatPlural(text.title, stalls.length, { ship: stall.ship.name })}
      subtitle={count < stalls.length ? formatPlural(text.partialCause, count, { cause }) : cause}
      action={<Button href={href}>{action}</Button>}
    />
  );
}
