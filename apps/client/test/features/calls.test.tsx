import { callsText } from '@deadhead/content';
import { advance } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { CallSheet } from '../../src/features/calls/CallSheet.tsx';
import { StandingAnswers } from '../../src/features/calls/StandingAnswers.tsx';
import { Hiring } from '../../src/features/hiring/Hiring.tsx';
import { useGame } from '../../src/game/hooks.ts';
import { executeOrThrow, grantCredits, renderGame, rules } from '../render-game.tsx';

const TRIP_ID = 10;

function Screens() {
  const game = useGame();
  return (
    <>
      <CallSheet />
      <StandingAnswers game={game} />
      <Hiring game={game} ports={[rules.ports.get('earth')!]} />
    </>
  );
}

/** Opens the call `eventId` on the avatar's flight, after the earlier `answers`. */
function renderCall(eventId: string, answers: Record<string, string> = {}) {
  function openCall(game: Game) {
    const { state } = game;
    grantCredits(game, 50_000_000);
    executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
    state.ports.moon!.discovered = true;
    state.nextTripId = TRIP_ID;
    executeOrThrow(game, { type: 'buyOffice' });
    const ship = state.ships[0]!;
    const contractIds = [state.ownerJobs[0]!.id];
    executeOrThrow(game, { type: 'dispatch', shipId: ship.id, pilotId: 0, contractIds });
    ship.trip!.event = { eventId, atMs: state.nowMs + 1, deadlineMs: null };
    for (const [callId, choiceId] of Object.entries(answers))
      state.callRecords[callId] = { lastMs: 0, skipCount: 0, choiceId };
    advance(game, state.nowMs + 1);
  }
  return renderGame(<Screens />, { prepare: openCall, hash: `/?call=${TRIP_ID}` });
}

test('an answer is made a standing one in one tap, and revoked from the list', async () => {
  const { user, session } = await renderCall('census');
  await user.click(await screen.findByRole('button', { name: /^Dwelling/ }));
  await user.click(await screen.findByRole('button', { name: callsText.standing.make }));
  expect(await screen.findByText(callsText.standing.made)).toBeVisible();
  expect(session.getGame().state.standingAnswers).toEqual({ census: 'dwelling' });

  await user.click(screen.getByRole('button', { name: callsText.done }));
  await user.click(await screen.findByRole('button', { name: /^Revoke the answer to Who slept/ }));
  expect(await screen.findByText(callsText.standing.none)).toBeVisible();
  expect(session.getGame().state.standingAnswers).toEqual({});
});

test('a veteran’s last call recalls the previous answer, and leads to the hire', async () => {
  const { user, session } = await renderCall('ansa-ten', { 'ansa-quorum': 'advert' });
  expect(await screen.findByText(/you chose: Advertise for a ninth/)).toBeVisible();
  expect(screen.queryByText(callsText.isDefault)).toBeNull();
  await user.click(screen.getByRole('button', { name: /^Bring his things/ }));
  const link = await screen.findByRole('link', { name: 'Meet Little Ansa' });
  expect(screen.queryByRole('button', { name: callsText.standing.make })).toBeNull();
  await user.click(link);
  await user.click(await screen.findByRole('button', { name: /^Hire Little Ansa/ }));
  await waitFor(() =>
    expect(session.getGame().state.pilots.at(-1)).toMatchObject({
      name: 'Little Ansa',
      traitIds: ['rockhound', 'bargee'],
    }),
  );
});

test('a chain’s call that expires says that it will ring again', async () => {
  const { watchTime } = await renderCall('war-declared');
  await screen.findByRole('button', { name: /^Accept the war/ });
  await watchTime(120_000);
  expect(await screen.findByText(callsText.chainMissed)).toBeVisible();
});
