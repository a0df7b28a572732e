import { contractsText } from '@deadhead/content';
import { toDeviceTimeMs } from '@deadhead/sim';
import {
  countSpendablePoints,
  findPilot,
  getFullHoldShortfallT,
  getReadyAtMs,
  getRuleFacts,
  getShipActions,
  getShipSpec,
  hasBoard,
  isScenario,
  isTutorial,
  listUsefulSkillIds,
  planLoadWhenReady,
  willMissAllJobs,
} from '@deadhead/sim/queries';
import type { Game, Ship } from '@deadhead/sim';
import type { Offer } from '@deadhead/sim/queries';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { HoldGauge } from '../../art/HoldGauge.tsx';
import {
  formatMessage,
  formatDuration,
  formatPercent,
  formatSigned,
  formatTonnes,
  joinFacts,
} from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Countdown, IconButton, Link, Text, useSheet } from '../../ui/index.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import { formatRefusal } from '../../game/text/refusal.ts';
import { BestLoad } from './BestLoad.tsx';
import styles from './contracts.module.css';
import { LaunchButton } from './LaunchButton.tsx';
import { LoadFigures } from './LoadFigures.tsx';
import { ShipSheet } from './ShipSheet.tsx';
import type { Load } from './useLoad.ts';
import { NoLoadActions } from './NoLoadActions.tsx';

const text = contractsText.dock;

interface DockProps {
  game: Game;
  portId: string;
  ship: Ship | undefined;
  load: Load;
  offers: Offer[];
  /** Whether the ship could fly anything on this board. */
  hasFlyableJob: boolean;
}

function formatStatus({ game, portId, ship, load, hasFlyableJob }: DockProps): string | false {
  if (!ship) return false;
  if (ship.pilotId === null) return formatRefusal(game, { code: 'no-crew', shipId: ship.id });
  if (hasBoard(game, portId) && willMissAllJobs(game, ship)) return text.tooLate;
  if (!hasFlyableJob) return text.noWork;
  if (load.hasLostContract) return text.gone;
  const bonus = formatSigned(getRuleFacts(game).fullHoldBonusRate, formatPercent);
  const mass = formatTonnes(getFullHoldShortfallT(game.rules, getShipSpec(game.rules, ship), []));
  return getShipActions(ship).canCombineJobs
    ? formatMessage(text.combineHint, { mass, bonus })
    : text.hint;
}

export function Dock(props: DockProps): ReactNode {
  const { game, portId, ship, load, offers, hasFlyableJob } = props;
  const picker = useSheet('ships');
  const pilot = findPilot(game, ship?.pilotId ?? null);
  const result = ship && planLoadWhenReady(game, ship, load.ids);
  const quote = result?.ok ? result.quote : undefined;
  const isLoaded = load.ids.length > 0;
  const readyMs = ship ? getReadyAtMs(game, ship) : 0;
  const leg = quote?.leg;
  const canCombineJobs = !!ship && getShipActions(ship).canCombineJobs;
  const headingValues = {
    ship: ship?.name ?? '',
    port: getPortInSentence(game, leg?.to.id ?? portId),
  };
  const locationTemplate = ship?.trip ? text.bound : text.at;
  return (
    <>
      <div className={styles.crew}>
        {pilot && <PilotFace pilot={pilot} size={40} />}
        <div>
          <Text as="h2" size="md" strong>
            {formatMessage(leg ? text.to : ship ? locationTemplate : text.noShip, headingValues)}
          </Text>
          {readyMs > game.state.nowMs && (
            <Text size="sm" tone="info">
              <Countdown untilMs={toDeviceTimeMs(game.state, readyMs)} template={text.readyIn} />
            </Text>
          )}
          <Text size="sm" tone="muted" role="status">
            {leg
              ? joinFacts(
                  formatDuration(leg.durationMs),
                  formatMessage(text.lands, { time: formatGameClock(game, leg.arrivalMs) }),
                  !isTutorial(game) &&
                    (hasBoard(game, leg.to.id) ? text.boardThere : text.noBoardThere),
                )
              : formatStatus(props)}
          </Text>
          {pilot &&
            countSpendablePoints(game.rules, pilot) > 0 &&
            listUsefulSkillIds(game, pilot).size > 0 && (
              <Text size="sm" tone="gold">
                {text.untrained}{' '}
                <Link href={links.pilot(pilot.id)}>{contractsText.cures.train}</Link>
              </Text>
            )}
        </div>
        {game.state.ships.length > 1 && (
          <IconButton
            variant="secondary"
            icon={ArrowLeftRight}
            label={text.change}
            onClick={() => picker.open()}
          />
        )}
      </div>
      {ship && pilot && (hasFlyableJob || isLoaded) ? (
        <>
          <div className={styles.hold}>
            <HoldGauge
              modelId={ship.modelId}
              shipId={ship.id}
              holdT={getShipSpec(game.rules, ship).holdT}
              fullAtPct={canCombineJobs ? getRuleFacts(game).fullHoldRate * 100 : undefined}
              isFull={quote?.fullHold}
              loads={load.contracts.map((each) => ({ ...each, label: formatTonnes(each.massT) }))}
            />
          </div>

          {quote && (
            <LoadFigures
              game={game}
              ship={ship}
              pilot={pilot}
              load={load}
              quote={quote}
              offers={offers}
            />
          )}
          {(canCombineJobs || !isLoaded) && (
            <BestLoad load={load} quote={quote} canAutoPack={!isScenario(game)} />
          )}
          {isLoaded && (
            <LaunchButton game={game} ship={ship} pilot={pilot} load={load} quote={quote} />
          )}
        </>
      ) : (
        <NoLoadActions game={game} portId={portId} ship={ship} />
      )}
      {picker.isOpen && <ShipSheet game={game} selectedShip={ship} onClose={picker.close} />}
    </>
  );
}
