import { forecastText } from '@deadhead/content';
import {
  canDeadheadEndWait,
  findShip,
  getSleepPhase,
  hasHoldOrder,
  hasPoints,
  isBayAvailable,
  listAssignableShips,
} from '@deadhead/sim/queries';
import type { Pilot } from '@deadhead/sim';
import type { Wait } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { BackToWorkButton } from '../../game/BackToWorkButton.tsx';
import { CommandButton } from '../../game/CommandButton.tsx';
import { useGame } from '../../game/hooks.ts';
import { links } from '../../game/links.ts';
import { ReleaseButton } from '../../game/ReleaseButton.tsx';
import { Button } from '../../ui/index.ts';

const { cures } = forecastText;

/** Buttons for the currently available actions that would end `wait`. */
export function WaitActions({ pilot, wait }: { pilot: Pilot; wait: Wait }): ReactNode {
  const game = useGame();
  const { id, shipId } = pilot;
  const lease = <Button href={links.port(wait.portId)}>{cures.lease}</Button>;
  const ship = findShip(game, shipId);
  const move =
    ship && canDeadheadEndWait(game, ship, wait) ? (
      <Button href={links.deadhead(ship.id)}>{cures.move}</Button>
    ) : (
      // A swap would only hand the wait to another pilot.
      listAssignableShips(game, pilot).some(({ pilotId }) => pilotId === null) && (
        <Button href={links.seat(id)}>{cures.otherShip}</Button>
      )
    );

  switch (wait.cause) {
    case 'orders':
      return <Button href={links.orders(id)}>{cures.orders}</Button>;
    case 'line-stop':
      return pilot.line && <Button href={links.line(pilot.line.lineId)}>{cures.line}</Button>;
    case 'floor':
      return <Button href={links.settings}>{cures.floor}</Button>;
    case 'skills':
    case 'empty-return':
      return hasPoints(game, pilot) ? (
        <Button href={links.training(id)}>{cures.train}</Button>
      ) : (
        move
      );
    case 'window':
      return <Button href={links.route(wait.portId, pilot.orders.homeId)}>{cures.windows}</Button>;
    case 'no-board':
    case 'crowded':
      return (
        <>
          {isBayAvailable(game, wait.portId) && lease}
          {move}
        </>
      );
    case 'unsuited':
      return move;
    case 'no-ship':
      return <Button href={links.seat(id)}>{cures.ship}</Button>;
    case 'manual':
      return game.state.officeLevel > 0 ? (
        <CommandButton command={{ type: 'setMode', pilotIds: [id], mode: 'independent' }}>
          {cures.independent}
        </CommandButton>
      ) : (
        <Button href={links.office}>{cures.office}</Button>
      );
    case 'held':
      return ship && hasHoldOrder(ship) && <ReleaseButton shipId={ship.id} />;
    case 'asleep':
      // From the `near` phase on, `FleetSleepBanner` has the button.
      return getSleepPhase(game) === 'postponable' && <BackToWorkButton />;
    default:
      return null;
  }
}
