import { contractsText, fleetText } from '@deadhead/content';
import {
  findPilot,
  getLoadingPortId,
  getReadyAtMs,
  getShipSpec,
  matchesShipFilter,
  sortShipsByNeed,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { ShipArt } from '../../art/ShipArt.tsx';
import { formatMessage, formatTonnes, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { useShipFilter } from '../../game/useShipFilter.ts';
import { dismissSheet, navigate, Row, Select, Sheet, useIncrementalList } from '../../ui/index.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import styles from './contracts.module.css';

const text = contractsText.ships;
const INITIAL_ROW_COUNT = 8;

interface ShipSheetProps {
  game: Game;
  selectedShip: Ship | undefined;
  onClose: () => void;
}

export function ShipSheet({ game, selectedShip, onClose }: ShipSheetProps): ReactNode {
  const hasFilter = game.state.ships.length > INITIAL_ROW_COUNT;
  const filter = useShipFilter(game, hasFilter);
  const ships = sortShipsByNeed(game).filter((ship) => matchesShipFilter(filter.value, ship));

  function selectShip({ id }: Ship): void {
    onClose();
    navigate(links.load(id), { replace: true });
  }
  return (
    <Sheet title={text.title} onClose={onClose}>
      {hasFilter && <Select {...filter} label={fleetText.list.only} />}
      {useIncrementalList(ships, INITIAL_ROW_COUNT).map((ship) => {
        const pilot = findPilot(game, ship.pilotId);
        const readyMs = getReadyAtMs(game, ship);
        const status = readyMs > game.state.nowMs ? text.readyAt : text.ready;
        return (
          <div key={ship.id} className={styles.lazy}>
            <Row
              tone={ship.id === selectedShip?.id ? 'selected' : 'plain'}
              art={<ShipArt modelId={ship.modelId} shipId={ship.id} width={64} />}
              title={ship.name}
              eyebrow={joinFacts(pilot?.name, pilot?.mode === 'independent' && text.independent)}
              subtitle={formatMessage(pilot ? status : text.noPilot, {
                port: getPortInSentence(game, getLoadingPortId(ship)),
                time: formatGameClock(game, readyMs),
              })}
              trailing={formatTonnes(getShipSpec(game.rules, ship).holdT)}
              onClick={() => dismissSheet(() => selectShip(ship))}
            />
          </div>
        );
      })}
    </Sheet>
  );
}
