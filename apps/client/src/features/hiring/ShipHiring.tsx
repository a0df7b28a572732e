import type { Ship } from '@deadhead/sim';
import { createWorkEstimator, isMarketOpen } from '@deadhead/sim/queries';
import type { ComponentProps, ReactNode } from 'react';
import { PortMarket } from './PortMarket.tsx';
import { RecruitCard } from './RecruitCard.tsx';

/** The pilots for hire at one HQ, with each candidate's fit for `ship` on the boards. */
export function ShipHiring({
  ship,
  ...props
}: ComponentProps<typeof RecruitCard> & { ship: Ship }): ReactNode {
  if (!isMarketOpen(props.game)) return <RecruitCard {...props} />;
  const { game, port, shipId, note, onHired } = props;
  const works = [createWorkEstimator(game).estimateBoards(ship)];
  return <PortMarket {...{ game, port, works, shipId, onHired }} agencyNote={note} />;
}
