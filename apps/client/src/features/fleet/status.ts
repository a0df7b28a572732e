import { bridgeText, fleetText } from '@deadhead/content';
import type { Game, Ship } from '@deadhead/sim';
import type { ShipStatus, Stall } from '@deadhead/sim/queries';
import { findPilot, getLoadingPortId } from '@deadhead/sim/queries';
import { formatMessage } from '../../format/index.ts';
import { getShipNeedHref } from '../../game/ship-need-href.ts';
import { formatStallCause, getStallAction } from '../../game/stall-action.ts';
import { links } from '../../game/links.ts';
import { formatGameClock, getPortInSentence } from '../../game/text/names.ts';
import { formatStopWait } from '../../game/text/status.ts';

const TRIP_STATUS_KEYS = { deadhead: 'empty', tow: 'towed' } as const;

export function formatShipStatus(game: Game, ship: Ship, status: ShipStatus): string {
  if (status.kind === 'stalled') return formatStallCause(game, status);
  const pilot = findPilot(game, ship.pilotId);
  const stopWait = status.kind === 'waiting' && pilot && formatStopWait(game, pilot);
  if (stopWait) return stopWait;
  const kind =
    status.kind === 'flying' && status.trip.kind !== 'job'
      ? TRIP_STATUS_KEYS[status.trip.kind]
      : status.kind;
  return formatMessage(fleetText.status[kind], {
    port: getPortInSentence(game, getLoadingPortId(ship)),
    time: 'untilMs' in status ? formatGameClock(game, status.untilMs) : '',
  });
}

type StepKind = keyof typeof fleetText.ship.main;

const STALL_STEP_KINDS: Partial<Record<Stall['cause'], StepKind>> = {
  'no-board': 'deadhead',
  orders: 'orders',
  floor: 'floor',
};

/** The action that `status` needs from the player, if any. */
export function getShipNextStep(
  status: ShipStatus,
): { kind: StepKind; action: string; href: string } | undefined {
  if (status.kind === 'calling')
    return { kind: status.kind, action: fleetText.answer, href: links.call(status.trip.id) };
  if (status.kind === 'stalled') {
    const kind = STALL_STEP_KINDS[status.cause] ?? 'stalled';
    return { kind, ...getStallAction(status) };
  }
  if (!('jobs' in status)) return undefined;
  return {
    kind: status.kind,
    action: bridgeText.needs[status.kind].action,
    href: getShipNeedHref(status),
  };
}
