// The date is frozen between steps while timers run, so results do not depend on the machine's
// speed.
import type { Page } from '@playwright/test';
import { advance, openGame, type Save } from '../../packages/sim/src/index.ts';
import {
  getDeviceTime,
  expectPlaying,
  importSave,
  readTables,
  rules,
  setTime,
  readStoredSave,
} from './game.ts';

export async function pauseTime(page: Page, atMs: number) {
  await setTime(page.context(), atMs);
  await page.clock.setFixedTime(atMs);
}

export async function playSave(page: Page, save: Save) {
  await pauseTime(page, save.state.nowMs);
  await importSave(page, save);
}

/** The stored game, advanced to the device's time. */
export async function readGame(page: Page) {
  const [[heads], deviceMs] = await Promise.all([readTables(page, 'head'), getDeviceTime(page)]);
  const game = openGame(rules, JSON.parse(heads![0]!.stateJson as string));
  advance(game, Math.max(game.state.nowMs, deviceMs + game.state.clockOffsetMs));
  return game;
}

/** Advances the device's clock to the game time `atMs`, with the page open. */
export async function waitUntil(page: Page, atMs: number) {
  const { clockOffsetMs } = (await readGame(page)).state;
  await page.clock.setFixedTime(atMs - clockOffsetMs);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

/** Closes the page, and opens the app afresh `ms` later. */
export async function openAfter(page: Page, ms: number) {
  const context = page.context();
  const leftMs = await getDeviceTime(page);
  await page.close();
  await context.clock.setFixedTime(leftMs + ms);
  const next = await context.newPage();
  await next.goto('./');
  await expectPlaying(next);
  return next;
}

export async function readEntriesSince(page: Page, fromSeq: number) {
  return (await readStoredSave(page)).logbook.filter(({ seq }) => seq >= fromSeq);
}
