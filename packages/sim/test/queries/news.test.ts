import { expect, test } from 'vitest';
import { advance, copyGame, getNextEventMs, HOUR_MS, MINUTE_MS } from '../../src/index.ts';
import { getSleepAtMs, listNewsBetween, sumEntries } from '../../src/queries/index.ts';
import type { Game } from '../../src/index.ts';
import { dispatchFirstJob, executeOrThrow, createWorkingCompany } from './working-company.ts';

/** Advances one event at a time, as a background tab does, and returns the news. */
function collectNews(game: Game, durationMs: number) {
  const endMs = game.state.nowMs + durationMs;
  const news = [];
  while (getNextEventMs(game) <= endMs) {
    const before = copyGame(game);
    advance(game, getNextEventMs(game));
    news.push(
      ...listNewsBetween(before, game).map(({ kind }) => ({ kind, atMs: game.state.nowMs })),
    );
  }
  return news;
}

test('Independent trips and rests produce no news, but imminent fleet sleep does, once', () => {
  const game = createWorkingCompany();
  const sleepMs = getSleepAtMs(game);
  const news = collectNews(game, sleepMs - game.state.nowMs + HOUR_MS);
  expect(sumEntries(game.entries).deliveries).toBeGreaterThan(10);
  expect(news.map(({ kind }) => kind)).toEqual(['sleepy']);
  expect(sleepMs - news[0]!.atMs).toBeGreaterThanOrEqual(game.rules.periodMs);
});

test('a manual trip produces news of its call and its landing', () => {
  const game = createWorkingCompany();
  const trip = dispatchFirstJob(game);
  const eventId = game.rules.tuning.tutorial.firstCallId;
  trip.event = { eventId, atMs: trip.departureMs + 1, deadlineMs: null };
  expect(collectNews(game, 30 * MINUTE_MS).map(({ kind }) => kind)).toEqual(['calling', 'landed']);
});

test('a completed refit and the end of a Manual pilot’s rest produce news', () => {
  const game = createWorkingCompany();
  executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'manual' });
  executeOrThrow(game, { type: 'refit', shipId: game.state.ships[0]!.id, part: 'hold' });
  game.state.pilots[1]!.restUntilMs = game.state.ships[0]!.shop!.untilMs + 1;
  expect(collectNews(game, 48 * HOUR_MS).map(({ kind }) => kind)).toEqual(['refitted', 'rested']);
});
