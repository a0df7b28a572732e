import { formatCompact } from './format.ts';

export interface Series {
  name: string;
  /** x is days since the founding. */
  points: [x: number, y: number][];
}

export interface Bar {
  label: string;
  value: number;
  text: string;
}

const COLOURS = ['#ffb547', '#62d9e8', '#6fe3a5', '#b9a1ff', '#ff8f87', '#5b9df3'];
const PLOT = { left: 48, right: 548, top: 10, bottom: 220 };
const DAYS_PER_TICK = 7;

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function getTicks(max: number, scale: 'linear' | 'log'): number[] {
  const step = Math.max(1, Math.ceil(max / 20) * 5);
  const ticks = [scale === 'log' ? 1_000 : 0];
  for (let tick = ticks[0] ?? 0; tick < max || ticks.length < 2; ticks.push(tick)) {
    tick = scale === 'log' ? tick * 10 : tick + step;
  }
  return ticks;
}

export function renderLineChart(
  series: readonly Series[],
  days: number,
  scale: 'linear' | 'log',
): string {
  const ticks = getTicks(
    Math.max(...series.flatMap(({ points }) => points.map(([, y]) => y))),
    scale,
  );
  const [min = 0, max = 1] = [ticks[0], ticks.at(-1)];
  const applyScale = (y: number): number => (scale === 'log' ? Math.log10(Math.max(min, y)) : y);
  const getX = (day: number): string =>
    (PLOT.left + ((PLOT.right - PLOT.left) * day) / days).toFixed(1);
  const getY = (y: number): string => {
    const ratio = (applyScale(y) - applyScale(min)) / (applyScale(max) - applyScale(min));
    return (PLOT.bottom - (PLOT.bottom - PLOT.top) * ratio).toFixed(1);
  };
  const getColour = (index: number): string => COLOURS[index % COLOURS.length] ?? '';
  const grid = ticks.map(
    (y) =>
      `<path class="grid" d="M${PLOT.left} ${getY(y)}H${PLOT.right}"/><text x="${PLOT.left - 6}" y="${getY(y)}" dy="4" text-anchor="end">${formatCompact(y)}</text>`,
  );
  const dayLabels = Array.from({ length: Math.floor(days / DAYS_PER_TICK) + 1 }, (_, tick) => {
    const day = tick * DAYS_PER_TICK;
    return `<text x="${getX(day)}" y="${PLOT.bottom + 18}" text-anchor="middle">${day} d</text>`;
  });
  const lines = series.map(({ points }, index) => {
    const path = points.map(([x, y]) => `${getX(x)},${getY(y)}`).join(' ');
    return `<polyline stroke="${getColour(index)}" points="${path}"/>`;
  });
  const legend = series.map(
    ({ name }, index) => `<span style="color:${getColour(index)}">● ${escapeHtml(name)}</span>`,
  );
  const label = escapeHtml(series.map(({ name }) => name).join(', '));
  return `<svg viewBox="0 0 570 245" role="img" aria-label="${label}">${[...grid, ...dayLabels, ...lines].join('')}</svg><p class="key">${legend.join(' ')}</p>`;
}

export function renderBar(value: number, max: number): string {
  return `<i style="width:${Math.max(0, (100 * value) / max).toFixed(1)}%"></i>`;
}

export function renderBarChart(bars: readonly Bar[]): string {
  const max = Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(
    ({ label, value, text }) =>
      `<span>${escapeHtml(label)}</span><span>${renderBar(value, max)}</span><b>${escapeHtml(text)}</b>`,
  );
  return `<div class="bars">${rows.join('')}</div>`;
}
