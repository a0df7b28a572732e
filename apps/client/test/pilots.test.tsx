import { advance, HOUR_MS, MINUTE_MS } from '@deadhead/sim';
import { countSpendablePoints, getXpForLevel } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { act, renderHook, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { Route, Switch } from 'wouter';
import { ForecastCard } from '../src/features/forecast/ForecastCard.tsx';
import { useForecast } from '../src/features/forecast/useForecast.ts';
import { PilotScreen } from '../src/features/pilots/PilotScreen.tsx';
import { PilotsScreen } from '../src/features/pilots/PilotsScreen.tsx';
import { usePointsBadge } from '../src/features/pilots/usePointsBadge.ts';
import { SessionContext } from '../src/game/hooks.ts';
import { AppFrame } from '../src/ui/index.ts';
import { grantCredits, executeOrThrow, renderGame, rules } from './render-game.tsx';

const LONG_TIMEOUT = { timeout: 10_000 };

function Screens() {
  return (
    <AppFrame badges={{ pilots: usePointsBadge() }}>
      <Switch>
        <Route path="/" component={ForecastCard} />
        <Route path="/pilots" component={PilotsScreen} />
        <Route path="/pilots/:id" component={PilotScreen} />
      </Switch>
    </AppFrame>
  );
}

/**
 * The avatar and `hiredCount` Manual pilots, named Pilot 1 and so on, each in a Courier at Earth.
 */
function setUpCrews(game: Game, hiredCount = 1) {
  grantCredits(game, 500_000_000);
  game.state.ports.moon!.discovered = true;
  for (let id = 0; id <= hiredCount; id++) {
    executeOrThrow(game, { type: 'leaseBay', portId: id % 2 ? 'moon' : 'earth' });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
    if (id === 0) continue;
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    Object.assign(game.state.pilots[id]!, { name: `Pilot ${id}`, xp: 0 });
  }
}

function setUpOffice(game: Game, hiredCount = 1) {
  setUpCrews(game, hiredCount);
  executeOrThrow(game, { type: 'buyOffice' });
}

function setUpIndependent(game: Game) {
  setUpOffice(game);
  executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'independent' });
}

function setUpRestrictiveOrders(game: Game) {
  setUpIndependent(game);
  game.state.pilots[1]!.orders.classIds = [];
}

async function renderScreen(hash: string, prepare: (game: Game) => void) {
  const view = await renderGame(<Screens />, { hash, prepare });
  return {
    ...view,
    pilots: () => view.session.getGame().state.pilots,
    tap: async (name: string | RegExp, role = 'button') =>
      view.user.click(await screen.findByRole(role, { name }, LONG_TIMEOUT)),
  };
}

describe('the mode toggle', () => {
  it('is disabled with its reason and a link to the Office, until that is bought', async () => {
    const { session, tap, pilots } = await renderScreen('/pilots/1', setUpCrews);
    const toggle = screen.getByRole('radio', { name: 'Independent' });
    expect(toggle).toBeDisabled();
    expect(toggle).toHaveAccessibleDescription(/Dispatch Office/);
    expect(screen.getByRole('link', { name: /Dispatch Office/ })).toHaveAttribute(
      'href',
      '#/hqs?office=1',
    );
    await act(() => session.run({ type: 'buyOffice' }));
    await tap('Independent', 'radio');
    await waitFor(() => expect(pilots()[1]!.mode).toBe('independent'));
  });

  it('is absent for the avatar, as are orders and dismissal', async () => {
    await renderScreen('/pilots/0?orders=1', setUpOffice);
    expect(screen.getByText('Ready to fly from Earth')).toBeVisible();
    expect(screen.queryByRole('radiogroup')).toBeNull();
    expect(screen.queryByText(/^(Orders|Dismiss)$/)).toBeNull();
  });
});

describe('the status line', () => {
  const fly = (game: Game) => {
    setUpIndependent(game);
    while (!game.state.ships[1]!.trip) advance(game, game.state.nowMs + MINUTE_MS);
  };
  it.each<[RegExp, (game: Game) => void]>([
    [/^Waiting for orders$/, setUpOffice],
    [/^At Earth, giving you first look$/, setUpIndependent],
    [
      /^Waiting for new contracts at Earth$/,
      (game) => {
        setUpIndependent(game);
        game.state.ports.earth!.contracts = [];
      },
    ],
    [
      /^Waiting at Earth for a job that their orders allow$/,
      (game) => {
        setUpIndependent(game);
        game.state.pilots[1]!.orders.destinationIds = ['earth'];
      },
    ],
    [
      /^Getting ready to leave Earth$/,
      (game) => {
        setUpOffice(game);
        advance(game, game.state.nowMs + rules.firstLookMs);
        executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'independent' });
        game.state.ports.earth!.contracts[0]!.postedMs = game.state.nowMs;
      },
    ],
    [/^Independent: flying .+ to the Moon$/, fly],
    [
      /^Resting until \d/,
      (game) => {
        setUpCrews(game);
        game.state.pilots[1]!.restUntilMs = game.state.nowMs + MINUTE_MS;
      },
    ],
    [
      /^Needs a ship$/,
      (game) => {
        setUpCrews(game);
        executeOrThrow(game, { type: 'sellShip', shipId: game.state.pilots[1]!.shipId! });
      },
    ],
    [
      /^Gone quiet at Earth/,
      (game) => {
        setUpRestrictiveOrders(game);
        advance(game, game.state.nowMs + 200 * HOUR_MS);
      },
    ],
  ])('reads %s', async (line, prepare) => {
    await renderScreen('/pilots/1', prepare);
    expect(screen.getByText(line)).toBeVisible();
  });
});

describe('a pilot’s page', () => {
  it('spends points, which clears the tab’s badge', async () => {
    const { tap, pilots } = await renderScreen('/pilots/1', (game) => {
      setUpCrews(game);
      game.state.pilots[1]!.xp = getXpForLevel(rules, 1)!;
    });
    const tab = screen.getByRole('link', { name: /^Pilots.*points? to spend/ });
    const trained = rules.content.skills.slice(0, rules.tuning.pilots.pointsPerLevel);
    for (const { name } of trained) await tap(`Train ${name}`);
    await waitFor(() => expect(tab).toHaveAccessibleName('Pilots'));
    expect(pilots()[1]!.skills).toEqual(Object.fromEntries(trained.map(({ id }) => [id, 1])));
  });

  it('says why each job on the board was passed over', async () => {
    const { session } = await renderScreen('/pilots/1', setUpRestrictiveOrders);
    expect(screen.getAllByText('Their orders rule out this cargo.')).toHaveLength(
      session.getGame().state.ports.earth!.contracts.length,
    );
  });

  it('swaps ships, and dismisses only after confirmation', async () => {
    const { tap, user, pilots } = await renderScreen('/pilots/1', setUpCrews);
    const ownShipId = pilots()[0]!.shipId;
    await tap('Change ship');
    await tap(/Swaps with you/);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(pilots()[1]!.shipId).toBe(ownShipId);
    await tap('Dismiss');
    expect(pilots()).toHaveLength(2);
    await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Dismiss' }));
    expect(await screen.findByRole('heading', { name: 'Pilots' })).toBeVisible();
    expect(pilots()).toHaveLength(1);
  });
});

describe('the orders editor', () => {
  it('clears an invalid minimum and its error on reset', async () => {
    const { tap, user } = await renderScreen('/pilots/1?orders=1', setUpOffice);
    const minimum = screen.getByLabelText('Minimum profit per job');
    await user.type(minimum, 'lots');
    // An error that appeared on mousedown would move the button before the click.
    await user.pointer({ keys: '[MouseLeft>]', target: screen.getByText('Allow everything') });
    expect(minimum).toBeValid();
    await user.pointer('[/MouseLeft]');
    expect(minimum).toHaveValue('0');
    await user.type(minimum, 'lots{Enter}');
    expect(minimum).toBeInvalid();
    await tap('Allow everything');
    expect(minimum).toHaveValue('0');
    expect(minimum).toBeValid();
  });

  it('runs a command only on saving, and never with an invalid number', async () => {
    const { tap, user, pilots } = await renderScreen('/pilots/1?orders=1', setUpOffice);
    const minimum = screen.getByLabelText('Minimum profit per job');
    await user.click(within(screen.getByRole('dialog')).getByRole('checkbox', { name: 'Earth' }));
    await tap('Heavy', 'checkbox');
    await tap('Take Priority jobs', 'switch');
    await user.selectOptions(screen.getByLabelText('Home HQ'), 'Moon');
    await user.tripleClick(minimum);
    await user.paste('1.5');
    await tap('Save orders');
    expect(screen.getByRole('alert')).toHaveTextContent('whole number');
    expect(pilots()[1]!.orders.destinationIds).toBeNull();
    await user.tripleClick(minimum);
    await user.paste(' 1,500');
    await tap('Save orders');
    await waitFor(() =>
      expect(pilots()[1]!.orders).toEqual({
        destinationIds: ['moon'],
        classIds: [...rules.classes.keys()].filter((id) => id !== 'heavy'),
        takePriority: false,
        minProfit: 1500,
        homeId: 'moon',
      }),
    );
  });
});

describe('a pilot’s own screen', () => {
  it('changes a destination at a tap', async () => {
    const { tap, pilots } = await renderScreen('/pilots/1', setUpOffice);
    await tap('Earth', 'checkbox');
    await waitFor(() => expect(pilots()[1]!.orders.destinationIds).toEqual(['moon']));
  });

  it('marks one skill as suggested', async () => {
    await renderScreen('/pilots/1', (game) => {
      setUpOffice(game);
      game.state.pilots[1]!.xp = getXpForLevel(rules, 1)!;
    });
    expect(screen.getAllByText('Suggested')).toHaveLength(1);
    expect(screen.getByText(/^Next rank opens jobs up to 250/)).toBeVisible();
  });
});

describe('the roster', () => {
  it('shows the forecast of a ship swap before running it', async () => {
    const { tap, pilots } = await renderScreen('/pilots/1?seat=1', (game) => setUpOffice(game, 2));
    const seats = () => pilots().map(({ shipId }) => shipId);
    const [own, first, second] = seats();
    await tap(new RegExp(`Swaps with ${pilots()[2]!.name}`));
    expect(await screen.findByText(/^Change in profit/)).toBeVisible();
    expect(seats()).toEqual([own, first, second]);
    await tap(/^Move to/);
    await waitFor(() => expect(seats()).toEqual([own, second, first]));
  });

  it('trains each Courier pilot in a skill that pays on the Moon run', async () => {
    const { tap, pilots } = await renderScreen('/pilots', (game) => {
      setUpOffice(game, 2);
      for (const id of [1, 2]) game.state.pilots[id]!.xp = getXpForLevel(rules, 1)!;
      game.state.pilots[2]!.skills = { 'expensive-cargo': 1 };
    });
    await tap('Train');
    await tap('Spend all 3 points as suggested');
    await waitFor(() =>
      expect(pilots().map(({ skills }) => skills)).toEqual([
        {},
        { 'expensive-cargo': 1, 'heavy-cargo': 1 },
        { 'expensive-cargo': 1, 'heavy-cargo': 1 },
      ]),
    );
  });

  it('spends every point as suggested in one tap and one write', async () => {
    const { tap, pilots, session } = await renderScreen('/pilots?train=1', (game) => {
      setUpOffice(game, 5);
      for (const pilot of game.state.pilots) pilot.xp = getXpForLevel(rules, 6)!;
    });
    let snapshotCount = 0;
    session.subscribe(() => snapshotCount++);
    await tap('Spend all 72 points as suggested');
    await screen.findByText('72 points spent');
    expect(pilots().map((pilot) => countSpendablePoints(rules, pilot))).toEqual([0, 0, 0, 0, 0, 0]);
    expect(snapshotCount).toBe(1);
  });

  it('trains, sets Independent and copies orders in bulk, keeping each pilot’s home', async () => {
    const { tap, pilots } = await renderScreen('/pilots', (game) => {
      setUpOffice(game, 5);
      for (const id of [2, 3]) game.state.pilots[id]!.xp = getXpForLevel(rules, 1)!;
      Object.assign(game.state.pilots[1]!.orders, { minProfit: 70, homeId: 'moon' });
    });
    await tap('Train');
    await tap('Train 2 pilots in Long Haul');
    await waitFor(() =>
      expect(pilots().map(({ skills }) => skills['long-haul'] ?? 0)).toEqual([0, 0, 1, 1, 0, 0]),
    );
    await tap('Close');
    await tap('Select');
    for (const name of [/Pilot 1/, /Pilot 4/]) await tap(name, 'checkbox');
    await tap('Independent');
    await tap('Copy orders');
    await tap('Copy to 1 pilot');
    await waitFor(() =>
      expect(pilots()[4]!.orders).toMatchObject({ minProfit: 70, homeId: 'earth' }),
    );
    expect(pilots().flatMap(({ id, mode }) => (mode === 'independent' ? id : []))).toEqual([1, 4]);
    expect(pilots()[5]!.orders.minProfit).toBe(0);
  });

  it('ignores a filter in the URL if the roster is too short for filters', async () => {
    await renderScreen('/pilots?show=manual', setUpOffice);
    expect(screen.getByText('You')).toBeVisible();
    expect(screen.queryByRole('button', { name: 'Select' })).toBeNull();
  });

  it('sorts urgent pilots first, and filters', async () => {
    const { tap } = await renderScreen('/pilots', (game) => {
      setUpOffice(game, 5);
      executeOrThrow(game, { type: 'setMode', pilotIds: [1, 2, 3], mode: 'independent' });
      executeOrThrow(game, { type: 'sellShip', shipId: game.state.pilots[5]!.shipId! });
      game.state.pilots[3]!.xp = getXpForLevel(rules, 1)!;
    });
    const names = () => screen.getAllByText(/^(You|Pilot \d)$/).map((name) => name.textContent);
    expect(names()).toEqual(['Pilot 5', 'You', 'Pilot 4', 'Pilot 3', 'Pilot 1', 'Pilot 2']);
    await tap('Manual 2', 'radio');
    expect(names()).toEqual(['Pilot 5', 'Pilot 4']);
  });
});

describe('the forecast', () => {
  it('links an idle pilot to the remedy, and shows its gain before it is saved', async () => {
    const { tap } = await renderScreen('/', setUpRestrictiveOrders);
    await tap(/if you leave now/);
    await tap(/Pilot 1.*idle.*orders rule out/, 'link');
    await tap('Edit orders', 'link');
    await tap('Allow everything');
    const gain = await within(screen.getByRole('dialog')).findByText(
      /^\+[\d,]+ credits$/,
      {},
      LONG_TIMEOUT,
    );
    const predictedGain = gain.textContent;
    await tap('Save orders');
    await waitFor(
      () =>
        expect(screen.getByRole('group', { name: 'Forecast' })).toHaveTextContent(predictedGain),
      LONG_TIMEOUT,
    );
  });

  it('is shared between views, and recomputed for a player decision but not for a pilot’s', async () => {
    const { session, watchTime } = await renderScreen('/pilots', (game) => {
      setUpIndependent(game);
      advance(game, game.state.nowMs + rules.firstLookMs);
    });
    const wrapper = ({ children }) => <SessionContext value={session}>{children}</SessionContext>;
    const { result } = renderHook(useForecast, { wrapper });
    await waitFor(() => expect(result.current).toBeDefined(), LONG_TIMEOUT);
    const first = result.current;
    const second = renderHook(useForecast, { wrapper });
    expect(second.result.current).toBe(first);
    await watchTime(MINUTE_MS - 1);
    await act(() => new Promise((resolve) => setTimeout(resolve, 250)));
    expect(session.getGame().state.ships[1]!.trip).not.toBeNull();
    expect(result.current).toBe(first);
    await act(() => session.run({ type: 'setMode', pilotIds: [1], mode: 'manual' }));
    await waitFor(() => expect(result.current?.quietAtMs).toBeNull(), LONG_TIMEOUT);
  });
});

it('hires from any HQ without leaving the roster', async () => {
  const { user, session } = await renderScreen('/pilots', setUpCrews);
  await user.click(screen.getByRole('button', { name: /^Hire a pilot/ }));
  const sheet = within(await screen.findByRole('dialog', { name: 'Hire a pilot' }));
  expect(sheet.getByRole('heading', { name: 'Looking for work at Earth' })).toBeVisible();
  await user.click(sheet.getAllByRole('button', { name: /^Hire for/ })[1]!);
  await waitFor(() => expect(location.hash).toBe('#/pilots/2'));
  expect(session.getGame().state.pilots[2]!.portId).toBe('moon');
});
