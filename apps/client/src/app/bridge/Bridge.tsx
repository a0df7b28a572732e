import { bootText, bridgeText, goalsText } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import { isScenario } from '@deadhead/sim/queries';
import { BookOpen, Settings, Trophy } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { formatGameDate } from '../../format/index.ts';
import { Balance } from '../../game/Balance.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { Button, IconButton, Notice, Screen, useNow } from '../../ui/index.ts';
import { FleetSleepBanner } from '../../game/FleetSleepBanner.tsx';
import { OrreryPlaceholder } from '../../features/orrery/OrreryPlaceholder.tsx';
import { useLateChunk } from '../late/load-late.ts';
import styles from './Bridge.module.css';
import { PendingActions } from './PendingActions.tsx';
import { InFlightSuggestion } from './InFlightSuggestion.tsx';
import { FirstLookRows, RefitRows, FlightList } from './FlightList.tsx';

function GameDate(): ReactNode {
  const { rules, state } = useGame();
  return formatGameDate(rules.sky.toGameTimeMs(useNow(MINUTE_MS) + state.clockOffsetMs));
}

function LoadFailureNotice(): ReactNode {
  const { title, body } = bootText.partNotLoaded;
  const action = <Button onClick={() => location.reload()}>{bootText.tryAgain}</Button>;
  return (
    <Notice tone="error" title={title} action={action}>
      {body}
    </Notice>
  );
}

export function Bridge(): ReactNode {
  const game = useGame();
  const { late, hasFailed } = useLateChunk();
  const { name, ships } = game.state;
  // A small fleet's flights are listed with the pending actions; a large fleet's at the bottom.
  const isSmallFleet = ships.length <= 3;
  const isCompany = !isScenario(game);
  // A large fleet renders slowly, so everything but the pending actions is deferred.
  const showsAll = useDeferredValue(true, isSmallFleet);
  return (
    <Screen
      title={name}
      eyebrow={<GameDate />}
      trailing={<Balance />}
      pane={
        <div className={styles.sky}>
          {late ? <late.BridgeOrrery showShips={showsAll} /> : <OrreryPlaceholder />}
          <IconButton icon={BookOpen} label={bridgeText.logbook} href={links.logbook} />
          {isCompany && (
            <IconButton icon={Settings} label={bridgeText.settings} href={links.settings} />
          )}
          {isCompany && <IconButton icon={Trophy} label={goalsText.all} href={links.goals} />}
        </div>
      }
    >
      <FleetSleepBanner />
      <PendingActions>
        {isSmallFleet && <RefitRows />}
        {isSmallFleet && <FlightList />}
        {isSmallFleet && <FirstLookRows />}
      </PendingActions>
      {showsAll && (
        <>
          {isSmallFleet && <InFlightSuggestion />}
          {late && <late.BridgeCards isSmallFleet={isSmallFleet} />}
          {hasFailed && <LoadFailureNotice />}
        </>
      )}
    </Screen>
  );
}
