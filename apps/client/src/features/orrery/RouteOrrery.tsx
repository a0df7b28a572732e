import { orreryText } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { groupPortsByBody, listRoutePorts } from '@deadhead/sim/queries';
import type { Route } from '@deadhead/sim/queries';
import { useMemo, type ReactNode } from 'react';
import { findWorld } from './chart.ts';
import { ChartMarks } from './ChartMarks.tsx';
import { buildMoonsChart } from './moons-chart.ts';
import { OrreryFrame } from './OrreryFrame.tsx';
import { buildSystemChart } from './system-chart.ts';

interface RouteOrreryProps {
  game: Game;
  route: Route;
  atMs: number;
}

/** The sky around `route` at `atMs`, or a close-up if the route is a hop. */
export function RouteOrrery({ game, route, atMs }: RouteOrreryProps): ReactNode {
  const { ports, hopChart } = useMemo(() => {
    const ports = listRoutePorts(game, route);
    const hopChart = groupPortsByBody(ports)
      .map(buildMoonsChart)
      .find(({ worlds }) => findWorld(worlds, route.fromId) && findWorld(worlds, route.toId));
    return { ports, hopChart };
  }, [game, route]);
  return (
    <OrreryFrame
      chart={
        hopChart ?? buildSystemChart(game.rules, atMs, ports, 'route', [route.fromId, route.toId])
      }
      label={orreryText.label}
      hasControls={!hopChart}
    >
      {(chart) => <ChartMarks {...{ game, chart, atMs }} highlight={route} />}
    </OrreryFrame>
  );
}
