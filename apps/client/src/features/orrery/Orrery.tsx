import { orreryText } from '@deadhead/content';
import type { Port } from '@deadhead/content';
import { MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { groupPortsByBody, isInSeason, listUnlockedPorts } from '@deadhead/sim/queries';
import { useState, type ReactNode } from 'react';
import { useNow, useSheet } from '../../ui/index.ts';
import { ChartMarks } from './ChartMarks.tsx';
import { FindMarkers } from './FindMarkers.tsx';
import type { PortNote } from './labels.ts';
import { buildMoonsChart } from './moons-chart.ts';
import { OrreryFrame } from './OrreryFrame.tsx';
import { buildSystemChart } from './system-chart.ts';
import type { WiderView } from './ZoomControls.tsx';

const { zoom: text } = orreryText;

function listSeasonNotes(game: Game, ports: readonly Port[], atMs: number): PortNote[] {
  return ports
    .filter((port) => port.season && isInSeason(game, port, atMs))
    .map(({ id }) => ({ portId: id, text: orreryText.inSeason }));
}

interface OrreryProps {
  game: Game;
  showShips?: boolean;
  /** The body whose close-up shows until the player zooms out. */
  initialBodyId?: string | undefined;
  /** A second line under one port's name. */
  note?: PortNote | undefined;
  hasControls?: boolean;
}

/**
 * The company's map, now. It has three views: a planet and its moons, the ports that the company
 * has opened, and every port. The query parameter `moons` holds the first, so Back leaves it.
 */
export function Orrery({
  game,
  showShips = true,
  initialBodyId,
  note,
  hasControls,
}: OrreryProps): ReactNode {
  const { rules, state } = game;
  const nowMs = useNow(MINUTE_MS) + state.clockOffsetMs;
  const moons = useSheet('moons');
  const [scope, setScope] = useState<'unlocked' | 'all'>();
  const ports = scope === 'all' ? rules.content.ports : listUnlockedPorts(game);
  const bodyId = moons.value ?? (scope ? undefined : initialBodyId);
  const body = groupPortsByBody(rules.content.ports).find(({ id }) => id === bodyId);
  const chart = body
    ? buildMoonsChart(body)
    : buildSystemChart(rules, nowMs, ports, state.lines.length > 0 ? 'network' : 'system');

  function closeMoons(): void {
    setScope(scope ?? 'unlocked');
    moons.close();
  }

  let widerView: WiderView | undefined;
  if (body) widerView = { label: text.system, open: closeMoons };
  else if (ports.length < rules.content.ports.length)
    widerView = { label: text.allPorts, open: () => setScope('all') };

  return (
    <OrreryFrame
      {...{ chart, widerView, hasControls }}
      label={orreryText.label}
      viewKey={body?.id ?? (scope === 'all' ? scope : '')}
      onReset={() => !body && setScope('unlocked')}
      overlay={showShips && <FindMarkers game={game} chart={chart} />}
    >
      {(scaledChart) => (
        <ChartMarks
          {...{ game, showShips }}
          chart={scaledChart}
          atMs={nowMs}
          notes={body ? [] : [...(note ? [note] : []), ...listSeasonNotes(game, ports, nowMs)]}
          onOpenMoons={body ? undefined : moons.open}
        />
      )}
    </OrreryFrame>
  );
}
