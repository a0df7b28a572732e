import { HOUR_MS, MINUTE_MS } from '@deadhead/sim';
import { findNextGoal, getAwakeMs, isFleetAsleep } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  dispatchFirstJob,
  executeOrThrow,
  setUpIndependentCrew,
} from '../../../../packages/sim/test/queries/working-company.ts';
import { AwaySheet } from '../../src/app/away/AwaySheet.tsx';
import { LogbookScreen } from '../../src/features/logbook/LogbookScreen.tsx';
import { renderGame } from '../render-game.tsx';

const findReport = () => screen.findByRole('dialog', { name: 'While you were away' });
const waitForClose = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('one landing gives a short report whose button loads the ship', async () => {
  const { user, passTime, session } = await renderGame(<AwaySheet />, {
    prepare: dispatchFirstJob,
  });
  await passTime(20 * MINUTE_MS);
  expect(await findReport()).toHaveTextContent('1 delivery');
  expect(screen.queryByRole('figure')).toBeNull();
  await user.click(screen.getByRole('button', { name: /^Load .* at the Moon/ }));
  await waitForClose();
  expect(location.hash).toBe(`#/contracts?ship=${session.getGame().state.ships[0]!.id}`);
});

test('a reward is named, and claimed by the button', async () => {
  const { user, passTime, session } = await renderGame(<AwaySheet />, {
    prepare(game) {
      setUpIndependentCrew(game);
      // A ship to load would come first.
      game.state.pilots[0]!.restUntilMs = game.state.nowMs + 2 * HOUR_MS;
    },
  });
  await passTime(HOUR_MS);
  await findReport();
  const { goal } = findNextGoal(session.getGame())!;
  await user.click(screen.getByRole('button', { name: /^Claim: .+ · \+\d/ }));
  await waitForClose();
  expect(session.getGame().state.claimedGoalIds).toContain(goal.id);
});

test('open calls are counted, with the time left to answer', async () => {
  const { user, passTime } = await renderGame(<AwaySheet />, {
    prepare(game) {
      setUpIndependentCrew(game);
      executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'manual' });
      executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
      executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'lighter' });
      executeOrThrow(game, { type: 'refit', shipId: game.state.ships.at(-1)!.id, part: 'hold' });
      const eventId = game.rules.tuning.tutorial.firstCallId;
      for (const ship of game.state.ships.slice(0, 2)) {
        executeOrThrow(game, {
          type: 'deadhead',
          shipId: ship.id,
          pilotId: ship.pilotId!,
          toId: 'moon',
        });
        const trip = ship.trip!;
        trip.arrivalMs += 5 * HOUR_MS;
        const atMs = trip.departureMs;
        trip.event = { eventId, atMs, deadlineMs: atMs + 4.5 * HOUR_MS };
      }
    },
  });
  await passTime(4 * HOUR_MS);
  expect(await findReport()).toHaveTextContent('Answer 2 calls');
  await user.click(screen.getByRole('button', { name: /2 radio calls waiting.* in \d+\smin/ }));
  await waitForClose();
  expect(location.hash).toContain('call=');
});

test('a short report lists every flight, however many entries follow it', async () => {
  const { passTime } = await renderGame(<AwaySheet />, {
    prepare(game) {
      setUpIndependentCrew(game);
      executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'manual' });
      for (let ship = 0; ship < 3; ship++) {
        executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
        executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'lighter' });
        executeOrThrow(game, { type: 'refit', shipId: game.state.ships.at(-1)!.id, part: 'hold' });
      }
      dispatchFirstJob(game);
    },
  });
  await passTime(4 * HOUR_MS);
  const list = within(await findReport()).getByRole('list');
  expect(list).toHaveTextContent('left the shop');
  expect(list).toHaveTextContent('Earth → Moon');
});

test('the report closes by keyboard, and restores the focus', async () => {
  const ui = (
    <>
      <button>Before</button>
      <AwaySheet />
    </>
  );
  const { user, passTime } = await renderGame(ui, { prepare: dispatchFirstJob });
  await user.tab();
  await passTime(20 * MINUTE_MS);
  await findReport();
  expect(screen.getByText('Before')).not.toHaveFocus();
  await user.keyboard('{Escape}');
  await waitForClose();
  expect(screen.getByText('Before')).toHaveFocus();
});

test('the report links to a Logbook with the same profit', async () => {
  const ui = (
    <>
      <LogbookScreen />
      <AwaySheet />
    </>
  );
  const { user, passTime, session } = await renderGame(ui, { prepare: setUpIndependentCrew });
  await passTime(4 * HOUR_MS);
  const profit = `+${session.getAway()!.totals.profit.toLocaleString('en-US')} credits`;
  expect(await findReport()).toHaveTextContent(profit);
  await user.click(screen.getByRole('button', { name: 'Open the Logbook' }));
  await waitForClose();
  expect(screen.getByRole('radio', { name: 'While away' })).toBeChecked();
  expect(screen.getByRole('group', { name: 'Totals' })).toHaveTextContent(profit);
});

test('fleet sleep is reported, and Back to work ends it', async () => {
  const { user, passTime, session } = await renderGame(<AwaySheet />, {
    prepare: setUpIndependentCrew,
  });
  await passTime(getAwakeMs(session.getGame()) + HOUR_MS);
  expect(await findReport()).toHaveTextContent(/went quiet after .* without orders \(.+\)/);
  await user.click(screen.getByRole('button', { name: 'Back to work' }));
  await waitForClose();
  expect(isFleetAsleep(session.getGame())).toBe(false);
});
