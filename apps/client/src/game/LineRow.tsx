import type { Game, Pilot } from '@deadhead/sim';
import { getPilotLineStatus } from '@deadhead/sim/queries';
import type { ReactNode } from 'react';
import { Row } from '../ui/index.ts';
import { LineBadge } from './LineBadge.tsx';
import { links } from './links.ts';
import { getPortName } from './text/names.ts';
import { formatLineStatus, formatSuspension } from './text/status.ts';

/** A link to the pilot's line that says whether they are flying it. Empty if they have none. */
export function LineRow({ game, pilot }: { game: Game; pilot: Pilot }): ReactNode {
  const status = getPilotLineStatus(game, pilot);
  if (!status) return null;
  const { line } = status;
  return (
    <Row
      flat
      href={links.line(line.id)}
      art={<LineBadge game={game} line={line} />}
      title={formatLineStatus(status)}
      subtitle={
        status.kind === 'suspended'
          ? formatSuspension(game, status.reason)
          : line.stops.map(({ portId }) => getPortName(game, portId)).join(' · ')
      }
    />
  );
}
