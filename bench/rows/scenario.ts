import { scenarios, scenariosText } from '@deadhead/content/scenarios';
import { assertDefined } from '@deadhead/sim';
import { links } from '../../apps/client/src/game/links.ts';
import type { Bench } from '../support/bench.ts';
import { checkMax, type Figure } from '../support/figures.ts';
import { measureTap } from '../support/measure-tap.ts';
import { createMobileContext, MAIN_NAV_SELECTOR, openTab } from '../support/mobile-context.ts';

const LIMIT_MS = 200;
const ROUND_COUNT = 3;
const { controls, next, undo } = scenariosText.play;
const CONTROLS_SELECTOR = `[aria-label="${controls}"]`;

function countShips({ company }: (typeof scenarios)[number]): number {
  return company.fleet.reduce((sum, { count }) => sum + count, 0);
}

/** Times the controls on the Bridge of the scenario with the most ships. */
export async function runBenchmark(bench: Bench): Promise<Figure[]> {
  const scenario = assertDefined(
    scenarios.toSorted((a, b) => countShips(b) - countShips(a))[0],
    'scenario',
  );
  await using context = await createMobileContext(bench);
  const tab = await openTab(context, MAIN_NAV_SELECTOR);
  await tab.visit(`${await bench.getGameUrl()}#${links.playScenario(scenario.id)}`);
  const getButton = (name: string) =>
    tab.page.locator(CONTROLS_SELECTOR).getByRole('button', { name, exact: true });
  const times = new Map<string, number[]>();

  async function recordTap(name: string, button: string, resultSelector: string): Promise<void> {
    const tap = { name, target: getButton(button), resultSelector };
    const rounds = times.get(name) ?? [];
    times.set(name, [...rounds, await measureTap(bench, tab, tap, String(rounds.length))]);
  }

  const stoppedSelector = `${CONTROLS_SELECTOR}:not([data-running])`;
  for (let round = 0; round < ROUND_COUNT; round++) {
    await recordTap('run a day, first frame', next, `${CONTROLS_SELECTOR}[data-running]`);
    await tab.page.locator(stoppedSelector).waitFor();
    await recordTap('undo it', undo, `${stoppedSelector} [aria-label="${undo}"][aria-disabled]`);
  }
  return [...times].map(([name, rounds]) =>
    checkMax(LIMIT_MS, {
      what: `${scenario.id}, ${name}: slowest`,
      unit: 'ms',
      measured: Math.max(...rounds),
    }),
  );
}
