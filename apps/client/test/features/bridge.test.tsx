import { advance, HOUR_MS, MINUTE_MS, SECOND_MS } from '@deadhead/sim';
import { getAvatar, listOpenCalls } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { act, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Bridge } from '../../src/app/bridge/Bridge.tsx';
import { loadLateChunk } from '../../src/app/late/load-late.ts';
import { CallBanner } from '../../src/features/calls/CallRow.tsx';
import { CallSheet } from '../../src/features/calls/CallSheet.tsx';
import { Goals } from '../../src/features/goals/Goals.tsx';
import { FeedbackSettings } from '../../src/features/settings/FeedbackSettings.tsx';
import { Moments } from '../../src/features/moments/Moments.tsx';
import { grantCredits, executeOrThrow, renderGame, rules } from '../render-game.tsx';

await loadLateChunk();

const CALL_AFTER_MS = rules.tuning.tutorial.firstCallAfterSeconds * SECOND_MS;

function createFirstDispatch(game: Game) {
  const { id: shipId, portId } = game.state.ships[0]!;
  const contractIds = [game.state.ports[portId]!.contracts[0]!.id];
  return { type: 'dispatch', shipId, pilotId: getAvatar(game).id, contractIds } as const;
}

function launchFirstJob(game: Game) {
  executeOrThrow(game, createFirstDispatch(game));
}

function completeDeliveries(game: Game, deliveryCount: number) {
  for (let run = 0; run < deliveryCount; run++) {
    launchFirstJob(game);
    advance(game, game.state.nowMs + 5 * MINUTE_MS);
  }
}

function startCall(game: Game) {
  launchFirstJob(game);
  advance(game, game.state.nowMs + CALL_AFTER_MS);
}

function addSecondCrew(game: Game) {
  completeDeliveries(game, rules.tuning.loan.afterRuns);
  grantCredits(game, 10_000_000);
  executeOrThrow(game, { type: 'takeLoan' });
  executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
  executeOrThrow(game, {
    type: 'buyShip',
    modelId: rules.tuning.tutorial.modelId,
    portId: 'earth',
  });
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
}

const getButton = (name: string | RegExp) => screen.getByRole('button', { name });
const getLink = (name: string | RegExp) => screen.getByRole('link', { name });

describe('the Bridge', () => {
  test('prompts a new player to load, then shows suggestions in flight', async () => {
    const { session } = await renderGame(<Bridge />);
    expect(screen.getByText(/has lent you a ship/)).toBeVisible();
    expect(getLink(/^Load/)).toHaveAttribute('href', '#/contracts?ship=0');
    expect(getLink(/Next goal/)).toHaveAttribute('href', '#/contracts');

    await act(() => session.run(createFirstDispatch(session.getGame())));
    expect(screen.queryByRole('link', { name: /^Load/ })).toBeNull();
    expect(getLink(/A ship of your own/)).toHaveTextContent(/will lend after/);
  });

  test('says when an Independent pilot is giving first look', async () => {
    await renderGame(<Bridge />, {
      prepare: (game) => {
        addSecondCrew(game);
        executeOrThrow(game, { type: 'buyOffice' });
        advance(game, game.state.boardsUntilMs);
        executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'independent' });
      },
    });
    expect(getLink(/waits at Earth/)).toHaveTextContent('Giving you first look');
  });

  test('labels a window as the best time if the port is also in range outside it', async () => {
    await renderGame(<Bridge />, {
      prepare: (game) => {
        addSecondCrew(game);
        executeOrThrow(game, { type: 'buyOffice' });
      },
    });
    expect(getLink(/^Best time to fly to Mars/)).toHaveTextContent('needs a Freighter');
  });

  test('hides a window that no owned ship can use until the Office is bought', async () => {
    await renderGame(<Bridge />, { prepare: addSecondCrew });
    expect(screen.queryByRole('link', { name: /^Best time to fly/ })).toBeNull();
  });

  test('offers the starter loan, and claims a goal in place', async () => {
    const { user, session } = await renderGame(<Bridge />, {
      prepare: (game) => completeDeliveries(game, rules.tuning.loan.afterRuns),
    });
    expect(getLink('See offer')).toHaveAttribute('href', '#/fleet?shipyard=earth');
    await user.click(getButton(/^Claim/));
    await waitFor(() => expect(session.getGame().state.claimedGoalIds).toHaveLength(1));
  });

  test('keeps the typed repayment until an instalment reduces the loan below it', async () => {
    const { user, session, watchTime } = await renderGame(<Bridge />, {
      hash: '/?loan=1',
      prepare: (game) => {
        completeDeliveries(game, rules.tuning.loan.afterRuns);
        executeOrThrow(game, { type: 'takeLoan' });
        grantCredits(game, game.state.loan);
        launchFirstJob(game);
      },
    });
    const owed = () => session.getGame().state.loan;
    const typed = owed() - 1;
    const field = screen.getByLabelText('Amount to repay');
    await user.clear(field);
    await user.type(field, `${typed}{Enter}`);
    expect(field).toHaveValue(`${typed}`);
    await watchTime(4 * MINUTE_MS);
    expect(owed()).toBeLessThan(typed);
    expect(field).toHaveValue(`${owed()}`);
    await user.click(getButton(/^Repay/));
    await waitFor(() => expect(owed()).toBe(0));
  });

  test('offers an uncrewed ship to a shipless pilot only after their rest', async () => {
    const { passTime } = await renderGame(<Bridge />, {
      prepare: (game) => {
        addSecondCrew(game);
        game.state.ships[1]!.pilotId = null;
        Object.assign(game.state.pilots[1]!, {
          shipId: null,
          restUntilMs: game.state.nowMs + MINUTE_MS,
        });
      },
    });
    expect(screen.queryByText(/can fly her/)).toBeNull();
    await passTime(MINUTE_MS);
    expect(screen.getByText(/can fly her/)).toBeVisible();
  });

  test('repays the loan', async () => {
    const { user } = await renderGame(<Bridge />, {
      prepare: (game) => {
        completeDeliveries(game, rules.tuning.loan.afterRuns);
        executeOrThrow(game, { type: 'takeLoan' });
        grantCredits(game, game.state.loan);
      },
    });
    await user.click(getButton(/^Loan/));
    await user.click(getButton(/^Repay/));
    await waitFor(() => expect(screen.queryByRole('button', { name: /^Loan/ })).toBeNull());
  });
});

test('Claim all claims every goal that is ready', async () => {
  const { user, session } = await renderGame(<Goals />, {
    prepare: (game) => completeDeliveries(game, 2),
  });
  const ready = screen.getAllByRole('button', { name: /^Claim:/ }).length;
  await user.click(getButton(/^Claim all/));
  await waitFor(() => expect(session.getGame().state.claimedGoalIds).toHaveLength(ready));
  expect(screen.queryByRole('button', { name: /^Claim/ })).toBeNull();
});

describe('a radio call', () => {
  const radio = (
    <>
      <CallBanner />
      <CallSheet />
    </>
  );

  test('shows on another tab, pays its displayed effect, and leaves that tab open', async () => {
    const { user, session } = await renderGame(radio, { prepare: startCall, hash: '/fleet' });
    const { choices, defaultChoiceId } = listOpenCalls(session.getGame())[0]!.call;
    await user.click(getButton(/Radio call for you/));
    const defaultChoice = choices.find(({ id }) => id === defaultChoiceId)!;
    expect(getButton(/If you say nothing/)).toHaveTextContent(defaultChoice.label);

    const paidChoice = getButton(/cr pay/);
    const stake = within(paidChoice).getByText(/cr pay/).textContent;
    await user.click(paidChoice);
    expect(await screen.findByText(/You chose/)).toBeVisible();
    expect(screen.getByText(/cr pay/).textContent).toBe(stake);
    // The employer keeps half.
    expect(stake).toContain(`+${session.getGame().state.ships[0]!.trip!.payShift / 2}`);

    await user.click(getButton('Over and out'));
    await waitFor(() => expect(location.hash).toBe('#/fleet'));
  });

  test('continues to the next open call', async () => {
    const { user } = await renderGame(radio, {
      hash: '/fleet',
      prepare: (game) => {
        addSecondCrew(game);
        for (const ship of game.state.ships) {
          executeOrThrow(game, {
            type: 'deadhead',
            shipId: ship.id,
            pilotId: ship.pilotId!,
            toId: 'moon',
          });
          const { departureMs: atMs, arrivalMs } = ship.trip!;
          ship.trip!.event = {
            eventId: rules.tuning.tutorial.firstCallId,
            atMs,
            deadlineMs: arrivalMs - 1,
          };
        }
      },
    });
    await user.click(getButton(/1 more waiting/));
    await user.click(getButton(/If you say nothing/));
    await user.click(await screen.findByRole('button', { name: 'Next call' }));
    expect(within(screen.getByRole('dialog')).getByText(/is calling/)).toBeVisible();
    await user.click(getButton(/If you say nothing/));
    expect(await screen.findByRole('button', { name: 'Over and out' })).toBeVisible();
  });

  test('that expires while open shows the default choice', async () => {
    const { passTime } = await renderGame(radio, { prepare: startCall, hash: '/?call=0' });
    await passTime(HOUR_MS);
    expect(await screen.findByText(/Nobody answered in time/)).toBeVisible();
  });

  test('that has already ended shows an explanation', async () => {
    await renderGame(radio, { hash: '/?call=99' });
    expect(screen.getByRole('dialog', { name: 'This call has ended' })).toBeVisible();
  });
});

describe('moments', () => {
  const { arrival } = rules.ports.get('moon')!;

  test('show a launch, then first contact, then the payout', async () => {
    const { user, session, watchTime } = await renderGame(<Moments />);
    await act(() => session.run(createFirstDispatch(session.getGame())));
    expect(screen.getByText(/is away/)).toBeVisible();
    expect(screen.queryByRole('dialog')).toBeNull();

    const { nowMs, ships } = session.getGame().state;
    await watchTime(ships[0]!.trip!.arrivalMs - nowMs);
    expect(screen.getByText(arrival)).toBeVisible();
    await user.click(getButton('Onward'));
    expect(await screen.findByText(/has landed/)).toBeVisible();
    expect(screen.getByText(`+${session.getGame().state.credits} credits`)).toBeInTheDocument();
  });

  test('show the quoted profit on landing, and the other balance changes', async () => {
    const { session, watchTime } = await renderGame(<Moments />, {
      prepare: (game) => {
        completeDeliveries(game, rules.tuning.loan.afterRuns);
        executeOrThrow(game, { type: 'takeLoan' });
        const shipIds = [game.state.ships[0]!.id];
        executeOrThrow(game, { type: 'setRefuelPolicy', shipIds, policy: { kind: 'arrival' } });
        launchFirstJob(game);
        game.state.ships[0]!.trip!.event = null;
      },
    });
    const { nowMs, ships, credits } = session.getGame().state;
    const { arrivalMs, expectedPayout, fuelCost } = ships[0]!.trip!;
    const profit = expectedPayout - fuelCost;
    await watchTime(arrivalMs - nowMs);
    const { textContent } = await screen.findByText(/− \d+ loan =/);
    const [storedFuel, instalment, net] = textContent.match(/\d+/g)!.map(Number);
    expect(net).toBe(profit - storedFuel - instalment);
    expect(session.getGame().state.credits).toBe(credits + net);
    expect(screen.getByText(`+${profit} credits`)).toBeInTheDocument();
  });

  test('keep a big moment through an absence and a reload, and show it once', async () => {
    const first = await renderGame(<Moments />, { prepare: launchFirstJob });
    await first.passTime(HOUR_MS);
    expect(first.session.getAway()).not.toBeNull();
    expect(screen.queryByRole('dialog')).toBeNull();
    await act(() => first.session.dismissAway());
    expect(screen.getByText(arrival)).toBeVisible();
    first.unmount();

    const landed = { prepare: (game: Game) => completeDeliveries(game, 1) };
    const second = await renderGame(<Moments />, landed);
    await second.user.click(getButton('Onward'));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    second.unmount();
    await renderGame(<Moments />, landed);
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('show a big moment for the first ship instead of a flash', async () => {
    const { user, session } = await renderGame(<Moments />, {
      prepare: (game) => completeDeliveries(game, rules.tuning.loan.afterRuns),
    });
    await act(() => session.run({ type: 'takeLoan' }));
    const { name } = session.getGame().state.ships[0]!;
    expect(screen.getByRole('dialog', { name })).toHaveTextContent('All the pay is yours');
    await user.click(getButton('Onward'));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(screen.queryByText(/^Welcome/)).toBeNull();
  });

  test('open the Office with one tap to make the hired pilots Independent', async () => {
    const { user, session } = await renderGame(<Moments />, { prepare: addSecondCrew });
    await act(() => session.run({ type: 'buyOffice' }));
    await user.click(screen.getByRole('button', { name: /^Make .* Independent/ }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(session.getGame().state.pilots.map(({ mode }) => mode)).toEqual([
      'manual',
      'independent',
    ]);
  });

  test('skip stale purchase milestones on a device that knows the company', async () => {
    localStorage.setItem('deadhead.seen.test-company', 'port:moon');
    await renderGame(<Moments />, {
      prepare: (game) => {
        addSecondCrew(game);
        executeOrThrow(game, { type: 'buyOffice' });
        game.state.counters.independentDeliveries = 1;
      },
    });
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('skip past milestones of a company that is new to the device', async () => {
    await renderGame(<Moments />, { prepare: (game) => completeDeliveries(game, 1) });
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('show nothing for an Independent pilot’s launch and landing', async () => {
    const { session, watchTime } = await renderGame(<Moments />, {
      prepare: (game) => {
        addSecondCrew(game);
        executeOrThrow(game, { type: 'buyOffice' });
        executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'independent' });
      },
    });
    await watchTime(10 * MINUTE_MS);
    expect(session.getGame().state.counters.independentDeliveries).toBeGreaterThan(0);
    expect(screen.queryByText(/is away|has landed/)).toBeNull();
  });

  test('vibrate only while the switch is on', async () => {
    const vibrate = vi.fn();
    vi.stubGlobal(
      'navigator',
      Object.assign(Object.create(null), {
        vibrate,
        userAgent: 'Mozilla/5.0 (Linux; Android 10; K) Chrome/111.0.0.0 Mobile Safari/537.36',
        userActivation: { hasBeenActive: true },
      }),
    );
    onTestFinished(() => void vi.unstubAllGlobals());
    const { user, session } = await renderGame(
      <>
        <FeedbackSettings />
        <Moments />
      </>,
    );
    expect(screen.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
    await user.click(screen.getByRole('switch', { name: 'Vibration' }));
    await act(() => session.run(createFirstDispatch(session.getGame())));
    expect(vibrate).not.toHaveBeenCalled();
    await user.click(screen.getByRole('switch', { name: 'Vibration' }));
    expect(vibrate).toHaveBeenCalledOnce();
  });
});

test('a ship being refitted stays on the Bridge, with the time left', async () => {
  await renderGame(<Bridge />, {
    prepare(game) {
      addSecondCrew(game);
      executeOrThrow(game, { type: 'refit', shipId: game.state.ships[0]!.id, part: 'hold' });
    },
  });
  expect(await screen.findByRole('link', { name: /is in the shop.*in\s\d+:\d\d/ })).toBeVisible();
});

test.each([
  ['Deliver to Jupiter', '/hqs/jupiter-cloud-platform'],
  ['Own a Freighter', '/fleet?shipyard=earth&model=freighter'],
  ['Finish a port project', '?project=1'],
  ['Set a refuel policy', '/fleet?fuel=1'],
  ['Make a billion in profit', '/logbook'],
])('the goal “%s” links to %s', async (title, href) => {
  await renderGame(<Goals />, { prepare: addSecondCrew });
  expect((await screen.findByText(title)).closest('a')!.href).toContain(href);
});

test('the Bridge sets a recruit to Independent in one tap, once there is an Office', async () => {
  const { user, session } = await renderGame(<Bridge />, {
    prepare: (game) => {
      addSecondCrew(game);
      executeOrThrow(game, { type: 'buyOffice' });
    },
  });
  await user.click(getButton('Go Independent'));
  await waitFor(() => expect(screen.queryByText(/is on Manual/)).toBeNull());
  expect(session.getGame().state.pilots.at(-1)!.mode).toBe('independent');
});
