import { bridgeText, contractsText, fleetText } from '@deadhead/content';
import { findSparePilot } from '@deadhead/sim/queries';
import { toDeviceTimeMs } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import type { ShipNeed } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import { formatPlural, formatMessage } from '../../format/index.ts';
import { getShipNeedHref } from '../../game/ship-need-href.ts';
import { useLiveGame } from '../../game/hooks.ts';
import { Button, Countdown, Row } from '../../ui/index.ts';
import { getPortInSentence } from '../../game/text/names.ts';
import { useKeptLoads } from '../../game/kept-loads.ts';
import { PackedRow } from './PackedRow.tsx';

const { needs, why } = bridgeText;

function renderHint(game: Game, { kind, jobs }: ShipNeed): ReactNode {
  if (kind === 'load') return formatPlural(fleetText.deadhead.jobs, jobs);
  if (kind === 'board')
    return (
      <Countdown
        untilMs={toDeviceTimeMs(game.state, game.state.boardsUntilMs)}
        template={contractsText.refresh}
      />
    );
  const sparePilot = kind === 'crew' && findSparePilot(game);
  return sparePilot ? formatMessage(bridgeText.spareCrew, { pilot: sparePilot.name }) : why[kind];
}

interface NeedRowProps {
  game: Game;
  need: ShipNeed;
  /** If true, renders the primary button variant. */
  isPrimary: boolean;
}

export function NeedRow({ game, need, isPrimary }: NeedRowProps): ReactNode {
  const { ship } = need;
  const { name, portId } = ship;
  // A Priority premium can expire between events, so the quote needs the current time.
  const liveGame = useLiveGame();
  const keptLoads = useKeptLoads();
  const load = need.kind === 'load' && keptLoads.findLoad(liveGame, ship);
  // A launch that borrows is offered only in the dock, which explains the loan.
  if (load && !load.quote.borrowed)
    return <PackedRow game={liveGame} ship={ship} load={load} isPrimary={isPrimary} />;
  const { title, action } = needs[need.kind];
  return (
    <Row
      art={<Planet portId={portId} size={36} />}
      title={formatMessage(title, { ship: name, port: getPortInSentence(game, portId) })}
      subtitle={renderHint(game, need)}
      action={
        <Button
          variant={isPrimary && need.kind !== 'board' ? 'primary' : 'secondary'}
          href={getShipNeedHref(need)}
          aria-label={formatMessage(bridgeText.needAction, { action, ship: name })}
        >
          {action}
        </Button>
      }
    />
  );
}
