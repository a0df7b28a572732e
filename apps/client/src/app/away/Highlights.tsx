import { awayText, logbookText } from '@deadhead/content';
import { findPilot } from '@deadhead/sim/queries';
import type { Entry, Game } from '@deadhead/sim';
import type { ReactNode } from 'react';
import { Planet } from '../../art/Planet.tsx';
import type { AwayReport } from '../../engine/session.ts';
import { formatPlural, formatMessage, isolateBidi, joinFacts } from '../../format/index.ts';
import { links } from '../../game/links.ts';
import { PilotFace } from '../../game/PilotFace.tsx';
import { Card, Money, Row } from '../../ui/index.ts';
import { getPortName } from '../../game/text/names.ts';
import { formatEntryTitle } from '../../features/logbook/format-entry.ts';
import { formatPilotLocation } from '../../features/logbook/format-totals.ts';

const MAX_PILOTS = 4;

interface HighlightsProps {
  game: Game;
  report: AwayReport;
  entries: readonly Entry[];
  /** If false, only pilots who gained a level are listed. */
  withEarners: boolean;
  onNavigate: (href: string) => unknown;
}

/** Lists discoveries and completed stages, then up to `MAX_PILOTS` pilots. */
export function Highlights({
  game,
  report,
  entries,
  withEarners,
  onNavigate,
}: HighlightsProps): ReactNode {
  const levelByPilotId = new Map<number, number>();
  const portRows: ReactNode[] = [];
  for (const entry of entries) {
    if (entry.kind === 'level') levelByPilotId.set(entry.pilotId, entry.level);
    if (entry.kind !== 'discovery' && entry.kind !== 'built') continue;
    portRows.push(
      <Row
        flat
        key={entry.seq}
        art={<Planet portId={entry.portId} size={44} />}
        title={formatEntryTitle(game, entry)}
        subtitle={entry.kind === 'built' && getPortName(game, entry.portId)}
        onClick={() => onNavigate(links.port(entry.portId))}
      />,
    );
  }

  const earners = Object.entries(report.byPilot)
    .flatMap(([id, totals]) => {
      const pilot = findPilot(game, Number(id));
      const level = levelByPilotId.get(Number(id));
      return pilot && (level ?? (withEarners && totals.deliveries > 0))
        ? { pilot, totals, level }
        : [];
    })
    .sort((a, b) => b.totals.profit - a.totals.profit);
  // The top earner and pilots who gained a level sort first.
  const pilotRows = earners
    .toSorted(
      (a, b) => Number(b === earners[0] || !!b.level) - Number(a === earners[0] || !!a.level),
    )
    .slice(0, MAX_PILOTS)
    .map(({ pilot, totals, level }) => (
      <Row
        flat
        key={`pilot ${pilot.id}`}
        art={<PilotFace pilot={pilot} />}
        title={
          level
            ? formatMessage(awayText.level, { name: pilot.name, level })
            : isolateBidi(pilot.name)
        }
        subtitle={joinFacts(
          formatPlural(logbookText.jobs, totals.deliveries),
          formatPilotLocation(game, pilot),
        )}
        trailing={<Money credits={totals.profit} signed bare />}
        onClick={() => onNavigate(links.pilot(pilot.id))}
      />
    ));

  const rows = [...portRows, ...pilotRows];
  return rows.length > 0 && <Card>{rows}</Card>;
}
