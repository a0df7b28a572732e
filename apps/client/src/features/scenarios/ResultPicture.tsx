import { commonText, type Scenario } from '@deadhead/content';
import { scenariosText } from '@deadhead/content/scenarios';
import { listTraffic } from '@deadhead/sim/scenarios';
import type { Position, Score } from '@deadhead/sim/scenarios';
import { sortBy } from 'es-toolkit';
import type { ReactNode, Ref } from 'react';
import { Glow } from '../../art/Glow.tsx';
import { LayerGroup } from '../../art/LayerGroup.tsx';
import { MedalArt } from '../../art/MedalArt.tsx';
import { Planet } from '../../art/Planet.tsx';
import { drawStars } from '../../art/stars.ts';
import { Sun } from '../../art/Sun.tsx';
import { formatMessage, formatTonnes, joinFacts } from '../../format/index.ts';
import { getPortName } from '../../game/text/names.ts';
import { formatMedal, formatScore } from './format.ts';
import { layOutPorts, layOutRoute } from './network-layout.ts';
import styles from './scenarios.module.css';

const text = scenariosText.result;

const SIZE = 360;
const RING = { x: 180, y: 222, radiusX: 124, radiusY: 92 };
const MAX_ROUTE_WIDTHS = { line: 9, other: 3 };
const STARS = drawStars('result', SIZE, 90);
// Literal colours, because the picture is also rendered outside the page's style sheets.
const COLOURS = { space: '#0d1530', text: '#e9eefb', muted: '#9caaca', route: '#66759b' };

interface ResultPictureProps {
  scenario: Scenario;
  position: Position;
  score: Score;
  ref?: Ref<SVGSVGElement>;
}

/** The medal, the score and every route flown: wider for more cargo, and dashed for none. */
export function ResultPicture({ scenario, position, score, ref }: ResultPictureProps): ReactNode {
  const { game } = position;
  const traffic = listTraffic(position);
  const portIds = new Set([
    ...scenario.company.hqs.map(({ portId }) => portId),
    ...traffic.flatMap(({ fromId, toId }) => [fromId, toId]),
  ]);
  const ports = layOutPorts(game, [...portIds], RING);
  const planetSize = portIds.size > 6 ? 28 : 42;
  const maxT = Math.max(1, traffic.at(-1)?.massT ?? 0);
  const routes = traffic.toReversed().map(({ fromId, toId, massT }) =>
    formatMessage(text.route, {
      from: getPortName(game, fromId),
      to: getPortName(game, toId),
      tonnes: formatTonnes(massT),
    }),
  );
  const scoreText = formatScore(scenario, score);
  return (
    <svg
      ref={ref}
      role="img"
      aria-label={formatMessage(text.picture, { routes: routes.join('; ') })}
      viewBox={`0 0 ${SIZE} ${SIZE}`}
      className={styles.picture}
      fontFamily="'Space Grotesk', system-ui, sans-serif"
    >
      <rect width={SIZE} height={SIZE} fill={COLOURS.space} />
      <Glow x={RING.x} y={RING.y} radius={230} colour="#22336b" />
      <LayerGroup layers={STARS} />
      <Sun x={RING.x} y={RING.y} radius={6} />
      {sortBy(traffic, [({ color }) => Number(!!color)]).map((route) => {
        const { path, arrowTransform } = layOutRoute(ports, RING, traffic, route) ?? {};
        const { fromId, toId, massT, color = COLOURS.route } = route;
        const width = 1 + (MAX_ROUTE_WIDTHS[route.color ? 'line' : 'other'] * massT) / maxT;
        return (
          <g key={`${fromId} ${toId}`} stroke={color} opacity={route.color ? 1 : 0.5}>
            <path
              d={path}
              fill="none"
              strokeWidth={width}
              strokeDasharray={massT > 0 ? undefined : '3 5'}
            />
            <path
              d="M5 0-4 5V-5z"
              transform={`${arrowTransform} scale(${0.8 + width / 7})`}
              fill={color}
              stroke={COLOURS.space}
              strokeLinejoin="round"
            />
          </g>
        );
      })}
      {[...ports].map(([portId, { x, y }]) => (
        <g key={portId}>
          <circle cx={x} cy={y} r={planetSize / 2 + 2} fill={COLOURS.space} />
          <Planet portId={portId} size={planetSize} x={x - planetSize / 2} y={y - planetSize / 2} />
          <text
            x={x}
            y={y < RING.y - 1 ? y - planetSize / 2 - 6 : y + planetSize / 2 + 15}
            textAnchor="middle"
            fontSize="13"
            fontWeight="600"
            fill={COLOURS.text}
            stroke={COLOURS.space}
            strokeWidth="3"
            paintOrder="stroke"
          >
            {getPortName(game, portId)}
          </text>
        </g>
      ))}
      <MedalArt medal={score.medal} size={64} x={12} y={12} />
      <text
        x="84"
        y="46"
        fontSize={Math.min(32, 380 / scoreText.length)}
        fontWeight="700"
        fill={COLOURS.text}
      >
        {scoreText}
      </text>
      <text x="84" y="67" fontSize="13" fill={COLOURS.muted}>
        {joinFacts(formatMedal(score.medal), scenario.title)}
      </text>
      <text
        x={SIZE - 12}
        y={SIZE - 10}
        textAnchor="end"
        fontSize="11"
        fontWeight="700"
        fill={COLOURS.muted}
      >
        {commonText.appName}
      </text>
    </svg>
  );
}
