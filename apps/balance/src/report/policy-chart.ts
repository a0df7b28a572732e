import { getEmptyPct, POLICIES } from '../measure/policies.ts';
import type { Policy, PolicyTrial } from '../measure/policies.ts';
import { renderBar } from './charts.ts';
import { formatCompact } from './format.ts';

const POLICY_LABELS: Record<Policy, string> = {
  default: 'Default orders',
  oneTap: 'One-tap shuttles',
  bestShuttles: 'Best shuttles',
  skyIgnored: 'Planned, sky ignored',
  planned: 'Planned lines',
  active: 'Active, same charters',
};
/** The empty-leg axis spans at least the target's range, so that a small share looks small. */
const MIN_EMPTY_AXIS_PCT = 20;

/** Renders two bars for each trial and policy: profit over that of default orders, and empty long legs. */
export function renderPolicyChart(trials: readonly PolicyTrial[]): string {
  const groups = trials.map(({ day, results }) => ({
    day,
    rows: POLICIES.map((policy) => ({
      label: POLICY_LABELS[policy],
      profit: results[policy].profit,
      ratio: results[policy].profit / results.default.profit,
      emptyPct: getEmptyPct(results[policy]),
    })),
  }));
  const allRows = groups.flatMap(({ rows }) => rows);
  const maxRatio = Math.max(...allRows.map(({ ratio }) => ratio));
  const maxEmptyPct = Math.max(MIN_EMPTY_AXIS_PCT, ...allRows.map(({ emptyPct }) => emptyPct));
  const cells = groups.flatMap(({ day, rows }) => [
    `<h3>Day ${day}</h3><small>Profit ÷ default orders</small><small>Long legs empty</small>`,
    ...rows.map(
      ({ label, profit, ratio, emptyPct }) =>
        `<span>${label}</span><span>${renderBar(ratio, maxRatio)}</span><b>${formatCompact(profit)} cr · ${ratio.toFixed(2)}</b>` +
        `<span class="empty">${renderBar(emptyPct, maxEmptyPct)}</span><b>${emptyPct.toFixed(1)}%</b>`,
    ),
  ]);
  return `<div class="bars policies">${cells.join('')}</div>`;
}
