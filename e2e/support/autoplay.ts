// Automated play: the sim chooses each action, and the UI performs it.
import type { Page } from '@playwright/test';
import * as sim from '../../packages/sim/src/index.ts';
import * as queries from '../../packages/sim/src/queries/index.ts';
import { readGame, waitUntil } from './clock.ts';
import { hasLanded, runUntil } from './saves.ts';
import { launchLoad } from './screens.ts';

type LoadPredicate = (jobs: sim.Contract[], quote: sim.QuoteOf<'dispatch'>) => unknown;

/** The most profitable load that satisfies `isPreferred`, or else the most profitable of all. */
function findBestJobs(game: sim.Game, ship: sim.Ship, isPreferred: LoadPredicate = () => false) {
  const loads: { jobs: sim.Contract[]; quote: sim.QuoteOf<'dispatch'> }[] = [];
  function searchLoads(loaded: sim.Contract[], rest: sim.Contract[]) {
    for (const [index, job] of rest.entries()) {
      const jobs = [...loaded, job];
      const ids = jobs.map(({ id }) => id);
      const result = queries.planLoadWhenReady(game, ship, ids);
      if (!result.ok) continue;
      loads.push({ jobs, quote: result.quote });
      searchLoads(jobs, rest.slice(index + 1));
    }
  }
  searchLoads([], queries.listPortJobs(game, ship.portId, ship));
  loads.sort((a, b) => b.quote.profit - a.quote.profit);
  return (loads.find(({ jobs, quote }) => isPreferred(jobs, quote)) ?? loads[0])?.jobs;
}

export async function waitForLandings(page: Page) {
  await waitUntil(page, runUntil(await readGame(page), hasLanded).state.nowMs);
}

/** Launches every idle ship and waits for the landings, or for new boards if none has a job. */
export async function launchIdleShips(page: Page, isPreferred?: LoadPredicate) {
  let game = await readGame(page);
  if (queries.listShipsToLoad(game).length === 0) return waitUntil(page, game.state.boardsUntilMs);
  for (let ship; (ship = queries.listShipsToLoad(game)[0]); game = await readGame(page))
    await launchLoad(page, ship, findBestJobs(game, ship, isPreferred));
  await waitForLandings(page);
}

export async function playUntil(
  page: Page,
  predicate: (game: sim.Game) => unknown,
  isPreferred?: LoadPredicate,
) {
  while (!predicate(await readGame(page))) await launchIdleShips(page, isPreferred);
}

export const isAllowed = (command: sim.Command) => (game: sim.Game) => sim.plan(game, command).ok;
