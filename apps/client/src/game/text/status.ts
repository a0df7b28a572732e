import { linesText, statusText } from '@deadhead/content';
import { findLine, getPilotLineStatus, getPilotStatus, getWaitReason } from '@deadhead/sim/queries';
import type { Game, Pilot, Trip } from '@deadhead/sim';
import type { LineSuspension, PilotLineStatus } from '@deadhead/sim/queries';
import { formatMessage } from '../../format/index.ts';
import { formatGameClock, getGoodName, getPortInSentence } from './names.ts';
import { formatRefusal } from './refusal.ts';

/** Causes with no entry here use the generic waiting text. */
const causes: Partial<Record<ReturnType<typeof getWaitReason>, string>> = statusText;

export function formatCargo(game: Game, { contracts: [first, ...others] }: Trip): string {
  const good = first ? getGoodName(game, first.goodId) : '';
  return others.length > 0
    ? formatMessage(statusText.combined, { good, count: others.length })
    : good;
}

export function formatSuspension(game: Game, reason: LineSuspension): string {
  const { code } = reason;
  if (code === 'line-no-charter' || code === 'line-no-cargo') return linesText.suspension[code];
  return formatRefusal(game, reason);
}

/** Names the pilot's line, and says whether they are flying it. */
export function formatLineStatus({ kind, line }: PilotLineStatus): string {
  return formatMessage(linesText.pilot[kind], { line: line.name });
}

/** The status of a pilot who is waiting at a stop of their line; undefined for any other. */
export function formatStopWait(game: Game, pilot: Pilot): string | undefined {
  const status = getPilotLineStatus(game, pilot);
  if (status?.kind !== 'waiting') return undefined;
  return formatMessage(statusText.line.waiting, {
    line: status.line.name,
    port: getPortInSentence(game, pilot.portId),
    time: formatGameClock(game, status.untilMs),
  });
}

/** A pilot's status line: "Independent: flying Medical Supplies to the Moon". */
export function formatPilotStatus(game: Game, pilot: Pilot): string {
  const status = getPilotStatus(game, pilot);
  if (status.kind === 'flying') {
    const { trip } = status;
    const line = findLine(game, trip.lineId);
    const templates = pilot.mode === 'independent' ? statusText.independent : statusText;
    return formatMessage((line ? statusText.line : templates)[trip.kind], {
      line: line?.name ?? '',
      cargo: formatCargo(game, trip),
      port: getPortInSentence(game, trip.toId),
    });
  }
  if ('untilMs' in status)
    return formatMessage(statusText[status.kind], { time: formatGameClock(game, status.untilMs) });
  const stopWait = status.kind === 'waiting' && formatStopWait(game, pilot);
  if (stopWait) return stopWait;
  const kind = status.kind === 'idle' && pilot.avatar ? 'ownIdle' : status.kind;
  const cause = status.kind === 'waiting' && causes[getWaitReason(game, pilot, status.ship)];
  return formatMessage(cause || statusText[kind], { port: getPortInSentence(game, pilot.portId) });
}
