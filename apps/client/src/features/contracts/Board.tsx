import { chartersText, contractsText as text, windowsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import { hasBoard, isTutorial, listDockOffers } from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import { CalendarClock, Handshake } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { formatMessage } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { ContractsNav } from '../../game/ContractsNav.tsx';
import { links } from '../../game/links.ts';
import { Countdown, IconButton, Screen } from '../../ui/index.ts';
import { getPortName } from '../../game/text/names.ts';
import styles from './contracts.module.css';
import { BoardFilters } from './BoardFilters.tsx';
import { Dock } from './Dock.tsx';
import { EmptyBoard } from './EmptyBoard.tsx';
import { OfferList } from './OfferList.tsx';
import { useLoad } from './useLoad.ts';

interface BoardProps {
  game: Game;
  portId: string;
  /** The ship being loaded, which is at `portId` or flying there. */
  ship: Ship | undefined;
  preselect: boolean;
}

export function Board({ game, portId, ship, preselect }: BoardProps): ReactNode {
  const offers = useMemo(() => listDockOffers(game, portId, ship), [game, portId, ship]);
  const load = useLoad(game, ship, offers, preselect);
  const port = getPortName(game, portId);
  const listKey = `${portId} ${ship?.id} ${load.packedIds.join()}`;
  const isOpen = hasBoard(game, portId);
  const refreshMs = toDeviceTimeMs(game.state, game.state.boardsUntilMs);
  const list =
    offers.length > 0 ? (
      <OfferList key={listKey} game={game} offers={offers} ship={ship} load={load} />
    ) : (
      <EmptyBoard key={listKey} game={game} portId={portId} />
    );
  // When the ship changes, the dock paints first and the offer list is deferred.
  const deferredList = useDeferredValue(list);
  return (
    <Screen
      title={isOpen ? formatMessage(text.title, { port }) : port}
      eyebrow={isOpen && <Countdown untilMs={refreshMs} template={text.refresh} />}
      trailing={
        <>
          {game.state.officeLevel > 0 && (
            <span className={styles.shortcut}>
              <IconButton
                icon={Handshake}
                label={chartersText.sections.shortcut}
                href={links.charters}
              />
            </span>
          )}
          {!isTutorial(game) && (
            <IconButton icon={CalendarClock} label={windowsText.title} href={links.windows} />
          )}
          <Balance />
        </>
      }
      scrollKey={listKey}
      dock={
        <Dock
          game={game}
          portId={portId}
          ship={ship}
          load={load}
          offers={offers}
          hasFlyableJob={offers.some(({ result }) => result?.ok)}
        />
      }
    >
      <div className={styles.sections}>
        <ContractsNav />
      </div>
      <BoardFilters {...{ game, portId, offers, load }} />
      {deferredList.key === listKey ? list : deferredList}
    </Screen>
  );
}
