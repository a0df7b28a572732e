import type { Content } from '@deadhead/content';
import { TRIAL_HOURS } from '../measure/policies.ts';
import { MEASURED_DAYS } from '../measure/run-metrics.ts';
import type { RunMetrics } from '../measure/run-metrics.ts';
import { RUN_DAYS } from '../measure/run.ts';
import type { Run } from '../measure/run.ts';
import { sum } from '../sum.ts';
import { renderBarChart, escapeHtml, renderLineChart } from './charts.ts';
import type { Bar, Series } from './charts.ts';
import { renderPolicyChart } from './policy-chart.ts';
import { HEADINGS, formatCompact } from './format.ts';

const STYLE = `
body { margin: 0 auto; padding: 1rem; max-width: 80rem; background: #0b1121; color: #e9eefb; font: 14px/1.4 system-ui, sans-serif }
main { columns: 30rem; gap: 1rem }
section { break-inside: avoid; margin-bottom: 1rem; padding: 1rem; border-radius: 12px; background: #161f38; overflow-x: auto }
h2 { margin: 0 0 .6rem; font-size: 1rem }
table { width: 100%; border-collapse: collapse }
th, td { padding: .15rem .4rem; border-top: 1px solid #263252; text-align: left }
.pass td:last-child { color: #6fe3a5 }
.miss { color: #ff8f87; font-weight: 600 }
text { fill: #9caaca; font-size: 12px }
.grid { stroke: #263252 }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round }
.key { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0 }
.bars { display: grid; grid-template-columns: auto minmax(4rem, 1fr) auto; gap: .1rem .6rem; align-items: center }
.bars i { display: block; min-width: 2px; height: .7rem; border-radius: 3px; background: #ffb547 }
.bars b { color: #9caaca; font-weight: 400; text-align: right }
.policies { grid-template-columns: auto minmax(4rem, 3fr) auto minmax(2rem, 1fr) auto }
.policies h3 { margin: .6rem 0 0; font-size: inherit }
.policies small { grid-column: span 2; margin-top: .6rem; color: #9caaca }
.policies .empty i { background: #62d9e8 }`;

const ACTIVITY_LABELS: Record<string, string> = {
  loaded: 'Flying a load',
  empty: 'Flying empty',
  resting: 'Resting',
  waiting: 'Waiting for a job',
  'no-board': 'At a port with no board',
  shop: 'Ship in the shop',
  idle: 'Manual, awaiting the player',
  ashore: 'Without a ship',
  asleep: 'Fleet asleep',
};

function renderSection(title: string, body: string): string {
  return `<section><h2>${escapeHtml(title)}</h2>${body}</section>`;
}

function renderTargetTable(rows: readonly string[][]): string {
  const renderCells = (row: readonly string[], tag: string): string =>
    row.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('');
  const body = rows.map(
    (row) =>
      `<tr class="${row.at(-1) === 'pass' ? 'pass' : 'miss'}">${renderCells(row, 'td')}</tr>`,
  );
  return `<table><tr>${renderCells(HEADINGS, 'th')}</tr>${body.join('')}</table>`;
}

function renderShareChart(amounts: [label: string, amount: number][], unit: string): string {
  const total = sum(amounts.map(([, amount]) => amount));
  const bars = amounts.map(([label, value]) => {
    const text = `${formatCompact(value)} ${unit} · ${((100 * value) / total).toFixed(1)}%`;
    return { label, value, text };
  });
  return renderBarChart(bars.sort((a, b) => b.value - a.value));
}

function formatElapsed(hours: number): string {
  if (hours < 1) return `${Math.round(hours * 60)} min`;
  return hours < 24 ? `${hours.toFixed(1)} h` : `day ${Math.floor(hours / 24) + 1}`;
}

/** Uses a logarithmic scale, so that both the first hour and the last week are legible. */
function renderTimeline(
  { milestoneHours }: RunMetrics,
  milestones: [key: string, label: string][],
): string {
  const bars = milestones.map(([key, label]): Bar & { hours: number } => {
    const hours = milestoneHours[key];
    return hours === undefined
      ? { label, hours: Infinity, value: 0, text: 'never' }
      : { label, hours, value: Math.log1p(hours * 60), text: formatElapsed(hours) };
  });
  return renderBarChart(bars.sort((a, b) => a.hours - b.hours || 0));
}

function listPurchaseMilestones({
  ships,
  refits,
  ports,
  projects,
  tuning,
}: Content): [string, string][] {
  type Milestone = [string, string];
  return [
    ...ships.map(({ id, name }): Milestone => [`ship:${id}`, name]),
    ...refits.flatMap(({ id, name, levels }) =>
      levels.map((_, index): Milestone => [`refit:${id}:${index + 1}`, `${name} ${index + 1}`]),
    ),
    ...ports.map(({ id, name }): Milestone => [`bay:${id}:1`, `${name} HQ`]),
    ...tuning.independents.office.map(({ name }, index): Milestone => [
      `office:${index + 1}`,
      name,
    ]),
    ...projects.map(({ id, name }): Milestone => [`built:${id}`, name]),
  ];
}

function renderGrowthCharts({ samples, dailyProfits }: RunMetrics, { ships }: Content): string[] {
  const buildSeries = (
    name: string,
    getValue: (sample: (typeof samples)[number]) => number,
  ): Series => ({
    name,
    points: samples.map((sample) => [sample.hours / 24, getValue(sample)]),
  });
  const wealth = buildSeries('Credits and all that was bought', (sample) => sample.wealth);
  const daily: Series = {
    name: 'Profit a day',
    points: dailyProfits.slice(0, RUN_DAYS).map((profit, day) => [day + 1, profit]),
  };
  const fleet = ships.map(({ id, name }) => buildSeries(name, (sample) => sample.ships[id] ?? 0));
  return [
    renderSection('Wealth, cr', renderLineChart([wealth, daily], RUN_DAYS, 'log')),
    renderSection('Fleet', renderLineChart(fleet, RUN_DAYS, 'linear')),
  ];
}

/** Renders the target table (`rows`, for all runs) and the charts of one `run` as HTML. */
export function renderReportPage(content: Content, rows: readonly string[][], run: Run): string {
  const { metrics, seed, startMs } = run;
  const days = `${MEASURED_DAYS} days`;
  const models = content.ships.map(({ id, name }): [string, number] => [
    name,
    metrics.models[id]?.profit ?? 0,
  ]);
  const hours = Object.entries(metrics.pilotHours).map(([kind, amount]): [string, number] => [
    ACTIVITY_LABELS[kind] ?? kind,
    amount,
  ]);
  const goals = content.goals.map(({ id, title }): [string, string] => [`goal:${id}`, title]);
  const sections = [
    renderSection('Targets', renderTargetTable(rows)),
    renderSection(
      `Profit and empty legs by policy, ${TRIAL_HOURS} hours`,
      renderPolicyChart(run.policyTrials),
    ),
    ...renderGrowthCharts(metrics, content),
    renderSection(
      `Profit by route, ${days}`,
      renderShareChart(Object.entries(metrics.routeProfits), 'cr'),
    ),
    renderSection(`Profit by ship model, ${days}`, renderShareChart(models, 'cr')),
    renderSection(`Hired pilots’ hours, ${days}`, renderShareChart(hours, 'h')),
    renderSection('Milestones: goals (log time)', renderTimeline(metrics, goals)),
    renderSection(
      'Milestones: first purchases (log time)',
      renderTimeline(metrics, listPurchaseMilestones(content)),
    ),
  ];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Deadhead balance</title><style>${STYLE}</style>
<h1>Deadhead balance</h1>
<p>Charts: the Check-in bot on seed ${seed}, from ${new Date(startMs).toISOString()}.</p>
<main>${sections.join('\n')}</main></html>
`;
}
