import { MINUTE_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import {
  dispatchFirstJob,
  setUpIndependentCrew,
} from '../../../../packages/sim/test/queries/working-company.ts';
import { Moments } from '../../src/features/moments/Moments.tsx';
import { SessionContext } from '../../src/game/hooks.ts';
import { executeOrThrow, getEngine, makeHost, makeSave, renderGame } from '../render-game.tsx';

/** Longer than a flight to the Moon, and shorter than the shortest reported absence. */
const ABSENCE_MS = 4 * MINUTE_MS;
const LANDING = /has landed/;

afterEach(() => void vi.restoreAllMocks());

function setHidden(isHidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
}

/** Dismisses flashes and big moments until `pattern` is shown. */
async function skipFlashesUntil(pattern: RegExp) {
  await vi.waitFor(
    () => {
      if (screen.queryByText(pattern)) return;
      act(() => void dispatchEvent(new Event('pointerdown')));
      fireEvent.keyDown(document, { key: 'Escape' });
      throw new Error(`No flash matches ${pattern}`);
    },
    { timeout: 10_000, interval: 200 },
  );
}

test('a landing while the page is frozen is shown on return, with no away report', async () => {
  const { session, passTime } = await renderGame(<Moments />, { prepare: dispatchFirstJob });
  await passTime(ABSENCE_MS);
  // The first landing is also first contact with the Moon.
  expect(await screen.findByRole('dialog', { name: /Moon/ })).toBeVisible();
  await skipFlashesUntil(LANDING);
  expect(session.getAway()).toBeNull();
});

test('a landing while the page is hidden is shown only once it is visible', async () => {
  const { session, watchTime } = await renderGame(<Moments />, { prepare: dispatchFirstJob });
  setHidden(true);
  await watchTime(ABSENCE_MS);
  expect(session.getGame().state.ships[0].trip).toBeNull();
  expect(screen.queryByText(LANDING)).toBeNull();
  setHidden(false);
  await skipFlashesUntil(LANDING);
});

test('a landing stored by a hidden page is shown once after reopening', async () => {
  const databaseName = crypto.randomUUID();
  const save = makeSave(dispatchFirstJob);
  vi.setSystemTime(save.state.nowMs);
  const firstHost = makeHost(databaseName);
  await firstHost.replace(save, 'import');
  setHidden(true);
  await getEngine(firstHost).wake();
  vi.setSystemTime(Date.now() + ABSENCE_MS);
  await getEngine(firstHost).wake();
  getEngine(firstHost).stop();
  setHidden(false);

  async function reopenGame() {
    const host = makeHost(databaseName);
    await host.open();
    return getEngine(host);
  }
  const session = await reopenGame();
  render(
    <SessionContext value={session}>
      <Moments />
    </SessionContext>,
  );
  await skipFlashesUntil(LANDING);
  cleanup();
  session.stop();
  expect((await reopenGame()).takeMissedRanges()).toEqual([]);
});

test('a level-up during a short absence is shown', async () => {
  function setUpLevelUp(game: Game) {
    game.state.pilots[0].xp = game.rules.tuning.pilots.levelXp[0] - 1;
    dispatchFirstJob(game);
  }
  const { passTime } = await renderGame(<Moments />, { prepare: setUpLevelUp });
  await passTime(ABSENCE_MS);
  await skipFlashesUntil(/level\s1/i);
});

test('a project finished during a short absence is shown', async () => {
  function setUpFinalDelivery(game: Game) {
    setUpIndependentCrew(game);
    executeOrThrow(game, { type: 'fundProject', portId: 'moon' });
    game.state.ports.moon.project = { stageId: 'polar-ice-mine', price: 40_000, deliveredT: 199 };
    dispatchFirstJob(game);
  }
  const { passTime } = await renderGame(<Moments />, { prepare: setUpFinalDelivery });
  await passTime(ABSENCE_MS);
  expect(await screen.findByRole('dialog', { name: /Polar Ice Mine/i })).toBeVisible();
});

test('an absence with an away report leaves no missed entries', async () => {
  const { session, passTime } = await renderGame(null, { prepare: dispatchFirstJob });
  await passTime(10 * MINUTE_MS);
  expect(session.getAway()).not.toBeNull();
  expect(session.takeMissedRanges()).toEqual([]);
});
