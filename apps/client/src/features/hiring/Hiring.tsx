import { hqsText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { isMarketOpen } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { useSession } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { navigate, showToast } from '../../ui/index.ts';
import { getPilotName } from '../../game/text/names.ts';
import { Market } from './Market.tsx';
import { RecruitCard } from './RecruitCard.tsx';
import { Veterans } from './Veterans.tsx';

const text = hqsText.hire;

/** The pilots for hire at each of `ports`. A hire navigates to the new pilot's screen. */
export function Hiring({ game, ports }: { game: Game; ports: readonly Port[] }): ReactNode {
  const { getGame } = useSession();
  const hasUncrewedShip = game.state.ships.some(({ pilotId }) => pilotId === null);
  const note = hasUncrewedShip ? text.seat : text.noSeat;
  function showPilot(pilotId: number): void {
    showToast(formatMessage(text.hired, { pilot: getPilotName(getGame(), pilotId) }), 'good');
    navigate(links.pilot(pilotId));
  }
  return (
    <>
      {ports[0] && <Veterans game={game} port={ports[0]} onHired={showPilot} />}
      {isMarketOpen(game) ? (
        <Market game={game} ports={ports} note={note} onHired={showPilot} />
      ) : (
        ports.map((port, index) => (
          <RecruitCard
            key={port.id}
            game={game}
            port={port}
            isBrief={index > 0}
            note={note}
            onHired={showPilot}
          />
        ))
      )}
    </>
  );
}
