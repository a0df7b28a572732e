import { advance } from '@deadhead/sim';
import {
  findNextWindow,
  findPilot,
  getFullHoldT,
  getPeriod,
  getShipSpec,
  listLaunchWindows,
  quoteLeg,
} from '@deadhead/sim/queries';
import type { Contract, Game } from '@deadhead/sim';
import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { ContractsScreen } from '../src/features/contracts/ContractsScreen.tsx';
import { Goals } from '../src/features/goals/Goals.tsx';
import { NextWindow } from '../src/features/windows/NextWindow.tsx';
import { WindowsScreen } from '../src/features/windows/WindowsScreen.tsx';
import { grantCredits, executeOrThrow, renderGame, rules } from './render-game.tsx';

const JUPITER = 'jupiter-cloud-platform';

/**
 * Ends the tutorial, with the avatar in a ship at Earth with an empty tank, and clears Earth's
 * board.
 */
function setUpOwnedShip(game: Game, modelId = 'courier') {
  grantCredits(game, 50_000_000);
  executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
  executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId });
  game.state.ports.moon!.discovered = true;
  game.state.ports.earth!.contracts = [];
  return game.state.ships[0]!;
}

function addSecondCrew(game: Game, modelId = 'courier') {
  executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
  executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId });
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  game.state.ports.earth!.contracts = [];
  return game.state.ships[1]!;
}

/** Gives the first ship to a hired pilot, who has no owner's jobs, and clears Earth's board. */
function replaceAvatar(game: Game) {
  const { ships, pilots, ports } = game.state;
  executeOrThrow(game, { type: 'hire', portId: 'earth' });
  executeOrThrow(game, { type: 'assign', pilotId: pilots.at(-1)!.id, shipId: ships[0]!.id });
  ports.earth!.contracts = [];
}

function postContract(game: Game, massT: number, fields: Partial<Contract> = {}) {
  const board = game.state.ports.earth!;
  const slot = board.nextSlot++;
  board.contracts.push({
    id: `earth:${getPeriod(rules, game.state.nowMs)}:${slot}`,
    slot,
    originId: 'earth',
    destinationId: 'moon',
    goodId: rules.content.goods[0]!.id,
    classId: 'standard',
    tier: 0,
    massT,
    payout: massT * 1_000,
    longHaul: 0,
    postedMs: game.state.nowMs,
    firstContact: false,
    priority: null,
    ...fields,
  });
}

const getOfferCard = (massT: number) =>
  screen.getByRole('checkbox', { name: new RegExp(`· ${massT}\\st ·`) });
const listSelectedCards = () => screen.queryAllByRole('checkbox', { checked: true });
const renderBoard = (prepare: (game: Game) => void, hash = '/contracts?ship=1') =>
  renderGame(<ContractsScreen />, { prepare, hash });

describe('the board', () => {
  const pack = () => screen.getByRole('button', { name: /Pack it for me$/ });
  const setUpCombinableJobs = (game: Game) => {
    setUpOwnedShip(game);
    for (const massT of [17, 12, 7]) postContract(game, massT);
  };

  it('opens combinable jobs with nothing selected and the best profit, and selects that load on request', async () => {
    const { user } = await renderBoard(setUpCombinableJobs);
    expect(listSelectedCards()).toEqual([]);
    expect(screen.getByText(/^2 jobs to the Moon make \+[\d,.K]+\scr/)).toBeVisible();
    await user.click(pack());
    await waitFor(() => expect(listSelectedCards()).toEqual([getOfferCard(12), getOfferCard(7)]));
  });

  it('shows the best load until the selection matches its profit', async () => {
    const { user } = await renderBoard(setUpCombinableJobs);
    await user.click(getOfferCard(12));
    expect(pack()).toHaveTextContent(/^Best is/);
    await user.click(getOfferCard(7));
    expect(screen.getByText('The best load to the Moon')).toBeVisible();
    expect(screen.queryByText('Pack it for me')).toBeNull();
  });

  it('lists owner’s jobs for the avatar, and packs them only when asked', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game);
      game.state.counters.deliveries = rules.tuning.young.untilDeliveries;
      executeOrThrow(game, { type: 'buyOffice' });
    });
    await waitFor(() =>
      expect(screen.getAllByRole('checkbox', { name: /Owner’s job/ })).toHaveLength(5),
    );
    expect(listSelectedCards()).toEqual([]);
    await user.click(pack());
    await waitFor(() => expect(listSelectedCards().length).toBeGreaterThan(1));
  });

  it('preselects the best load for a hired pilot once there is an Office', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      replaceAvatar(game);
      game.state.officeLevel = 1;
      for (const massT of [17, 12, 7]) postContract(game, massT);
    });
    expect(listSelectedCards()).toEqual([getOfferCard(12), getOfferCard(7)]);
  });

  it('selects the best load for the filtered destination', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game, 'freighter');
      replaceAvatar(game);
      game.state.officeLevel = 1;
      game.state.ports.mars!.discovered = true;
      postContract(game, 40);
      for (const massT of [30, 20]) postContract(game, massT, { destinationId: 'mars' });
    });
    expect(listSelectedCards()).toEqual([getOfferCard(40)]);
    await user.click(screen.getByRole('radio', { name: /^Mars/ }));
    await waitFor(() =>
      expect(screen.getAllByRole('checkbox')).toEqual([getOfferCard(30), getOfferCard(20)]),
    );
    expect(listSelectedCards()).toEqual([getOfferCard(30), getOfferCard(20)]);
  });

  it('keeps a combined load if another job exceeds the mass or count limit, and reports which', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [1, 2, 3, 4, 5, 17]) postContract(game, massT);
    });
    for (const massT of [2, 3, 17]) await user.click(getOfferCard(massT));
    expect(screen.getByRole('alert')).toHaveTextContent('2 t too much');
    for (const massT of [1, 4, 5]) await user.click(getOfferCard(massT));
    expect(screen.getByRole('alert')).toHaveTextContent('4 jobs at most');
    expect(listSelectedCards()).toEqual([4, 3, 2, 1].map(getOfferCard));
  });

  it('lists automatically selected jobs first', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [17, 16, 12, 7]) postContract(game, massT);
    });
    await user.click(pack());
    await waitFor(() =>
      expect(screen.getAllByRole('checkbox').slice(0, 2)).toEqual(listSelectedCards()),
    );
  });

  it('keeps its order while the player selects jobs', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [14, 13, 12, 5]) postContract(game, massT);
    });
    const order = () => [14, 13, 12, 5].map(getOfferCard);
    expect(screen.getAllByRole('checkbox')).toEqual(order());
    await user.click(getOfferCard(12));
    expect(screen.getAllByRole('checkbox')).toEqual(order());
  });

  it('says that a packing goal counts on landing while its load is in flight', async () => {
    await renderGame(<Goals />, {
      prepare: (game) => {
        const { id: shipId } = setUpOwnedShip(game);
        game.state.claimedGoalIds = rules.content.goals
          .filter(({ chapterId }) => chapterId === rules.content.chapters[0]!.id)
          .map(({ id }) => id);
        for (const massT of [6, 5]) postContract(game, massT);
        const contractIds = game.state.ports.earth!.contracts.slice(-2).map(({ id }) => id);
        executeOrThrow(game, {
          type: 'dispatch',
          shipId,
          pilotId: 0,
          contractIds,
          emergencyFuel: true,
        });
      },
    });
    expect(screen.getByRole('link', { name: /^Combine a load/ })).toHaveTextContent('on landing');
    expect(screen.getByRole('link', { name: /^Fly a full/ })).not.toHaveTextContent('on landing');
  });

  it('links to training when the pilot has points that would unlock jobs', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
      game.state.pilots[0]!.xp = 500;
      postContract(game, 12);
    });
    expect(screen.getByText(/^Skill points open/).querySelector('a')!.hash).toBe('#/pilots/0');
  });

  it('counts Priority down, and never launches for less than it quoted', async () => {
    const { user, session, watchTime } = await renderBoard((game) => {
      const deadlineMs = quoteLeg(game, setUpOwnedShip(game), 'moon').arrivalMs + 3_000;
      postContract(game, 10, { priority: { deadlineMs, premium: 5_000 } });
    });
    const launch = () => user.click(screen.getByRole('button', { name: /launch$/ }));
    const trip = () => session.getGame().state.ships[0]!.trip;
    expect(screen.getAllByText(/^Priority .* go within/)).toHaveLength(2);
    const quotedPayout = 15_000;
    const contractIds = session.getGame().state.ports.earth!.contracts.map(({ id }) => id);
    await watchTime(4_000);
    expect(
      await session.run({ type: 'dispatch', shipId: 1, pilotId: 0, contractIds, quotedPayout }),
    ).toMatchObject({ refusal: { code: 'priority-missed' } });
    await waitFor(() => expect(screen.queryByText(/^Priority .* go within/)).toBeNull(), {
      timeout: 3_000,
    });
    await launch();
    await waitFor(() => expect(trip()?.expectedPayout).toBe(10_000));
  });

  it('links an overweight job to a refit if that suffices, or else to a model', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [23, 45]) postContract(game, massT);
    });
    const remedyLink = (name: RegExp) => screen.getByRole('link', { name }).getAttribute('href');
    expect(remedyLink(/Needs a 23/)).toBe('#/fleet/1?shop=1');
    expect(remedyLink(/Needs a 45/)).toBe('#/fleet?shipyard=earth&model=lighter');
  });

  it('links an overweight job to an owned ship that lacks only a pilot', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      executeOrThrow(game, { type: 'leaseBay', portId: 'earth' });
      executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'lighter' });
      game.state.ports.earth!.contracts = [];
      for (const massT of [23, 45]) postContract(game, massT);
    });
    for (const name of [/Needs a 23.*Find .* a pilot/, /Needs a 45.*Find .* a pilot/])
      expect(screen.getByRole('link', { name })).toHaveAttribute('href', '#/fleet/2?crew=1');
  });

  it('reports range before capacity, and offers no window that will never open', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [5, 23]) postContract(game, massT, { destinationId: 'ceres-station' });
    });
    expect(screen.getAllByRole('link', { name: /reaches 5\sMkm\. See ships/ })).toHaveLength(2);
  });

  it('suggests no combination that pays less than one job', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [17, 5, 6]) postContract(game, massT);
    });
    expect(listSelectedCards()).toEqual([getOfferCard(17)]);
    expect(screen.queryByRole('button', { name: /Pack it/ })).toBeNull();
  });

  it('shows no full-hold hint if the board cannot complete the load', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      for (const massT of [15, 6]) postContract(game, massT);
    });
    expect(screen.queryByText(/more for/)).toBeNull();
  });

  it('lets a ship launch as the port comes into range, with no event in between', async () => {
    const { user, watchTime } = await renderBoard((game) => {
      const ship = setUpOwnedShip(game, 'freighter');
      const { rangeKm } = getShipSpec(rules, ship);
      let opensMs = game.state.nowMs;
      while (rules.sky.getDistanceKm('earth', JUPITER, opensMs) > rangeKm) opensMs += 10_000;
      advance(game, opensMs - 20_000);
      game.state.ports.earth!.contracts = [];
      postContract(game, 10, { destinationId: JUPITER });
    });
    expect(screen.queryByRole('checkbox')).toBeNull();
    await watchTime(40_000);
    await user.click(await screen.findByRole('checkbox'));
    expect(screen.getByRole('button', { name: /launch/ })).not.toHaveAccessibleDescription();
  });

  it('shows a short list in the tutorial, and launches the best job in one tap', async () => {
    const { user, session } = await renderGame(<ContractsScreen />, { hash: '/contracts?ship=0' });
    const board = session.getGame().state.ports.earth!.contracts;
    expect(screen.getAllByRole('checkbox')).toHaveLength(4);
    await user.click(screen.getByRole('button', { name: /Show all/ }));
    expect(screen.getAllByRole('checkbox')).toHaveLength(board.length);
    await user.click(screen.getByRole('button', { name: 'Launch' }));
    await waitFor(() => expect(location.hash).toBe('#/'));
    expect(session.getGame().state.ships[0]!.trip!.expectedPayout).toBe(
      Math.max(...board.map(({ payout }) => payout)),
    );
  });

  it('preselects a single best job with no query parameters, and offers it again once deselected', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game);
      postContract(game, 15);
      postContract(game, 19);
    }, '/contracts');
    expect(listSelectedCards()).toEqual([getOfferCard(19)]);
    await user.click(getOfferCard(19));
    expect(listSelectedCards()).toEqual([]);
    await user.click(pack());
    await waitFor(() => expect(listSelectedCards()).toEqual([getOfferCard(19)]));
  });

  it('adds a job that fits, switches to one that does not, and moves on to the next ship', async () => {
    let fullT = 0;
    const { user, session } = await renderBoard((game) => {
      fullT = getFullHoldT(rules, getShipSpec(rules, setUpOwnedShip(game)));
      addSecondCrew(game);
      // Too old for the launch to top up the board.
      game.state.counters.deliveries = rules.tuning.young.untilDeliveries;
      for (const massT of [fullT - 3, fullT - 4, 4]) postContract(game, massT);
    });
    await user.click(getOfferCard(fullT - 3));
    await user.click(getOfferCard(fullT - 4));
    expect(screen.getByText(/^4 t more for/)).toBeDefined();
    expect(screen.getByRole('alert')).toHaveTextContent(/^New load/);
    expect(listSelectedCards()).toEqual([getOfferCard(fullT - 4)]);
    await user.click(getOfferCard(4));
    expect(screen.getByText(/^Full hold/)).toBeDefined();
    await user.click(screen.getByRole('button', { name: /^Refuel .* and launch/ }));
    await waitFor(() => expect(location.hash).toBe('#/contracts?ship=2'));
    expect(session.getGame().state.ships[0]!.trip!.fullHold).toBe(true);
    await waitFor(() => expect(listSelectedCards()).toEqual([getOfferCard(fullT - 3)]));
  });

  it('counts first look down, and holds a selected job from an Independent pilot until the screen closes', async () => {
    const { session, watchTime, unmount } = await renderBoard((game) => {
      setUpOwnedShip(game);
      const pilot = findPilot(game, addSecondCrew(game).pilotId)!;
      replaceAvatar(game);
      game.state.counters.deliveries = rules.tuning.young.untilDeliveries;
      executeOrThrow(game, { type: 'buyOffice' });
      executeOrThrow(game, { type: 'setMode', pilotIds: [pilot.id], mode: 'independent' });
      postContract(game, 10);
    });
    const getChipText = () => screen.queryByText(/^Yours for/)?.textContent;
    const initialText = getChipText();
    expect(initialText).toMatch(/for \d:\d\d/);
    await watchTime(10_000);
    await waitFor(() => expect(getChipText()).not.toBe(initialText), { timeout: 3_000 });
    await watchTime(rules.firstLookMs + 2 * rules.turnaroundMs);
    await waitFor(() => expect(getChipText()).toBeUndefined(), { timeout: 3_000 });
    expect(session.getGame().state.ships[1]!.trip).toBeNull();
    unmount();
    await watchTime(2 * rules.turnaroundMs + 5_000);
    expect(session.getGame().state.ships[1]!.trip?.independent).toBe(true);
  });

  it('clears the selection with a notice when the board changes', async () => {
    const { passTime } = await renderBoard((game) => {
      setUpOwnedShip(game);
      postContract(game, 10);
    });
    expect(screen.queryByText(/^Yours for/)).toBeNull();
    await passTime(rules.periodMs);
    expect(listSelectedCards()).toEqual([]);
    expect(screen.getByRole('status').textContent).toMatch(/left the board/);
  });

  it('shows why a job is unflyable, lists it last and links to the remedy', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      postContract(game, 9, { classId: 'heavy', tier: 2, payout: 99_000 });
      postContract(game, 5);
    });
    const list = screen.getByRole('group', { name: 'Contracts' });
    const remedyLink = within(list).getByRole('link', { name: /Needs Heavy Cargo 2; you have 0/ });
    expect(remedyLink.getAttribute('href')).toBe('#/pilots/0');
    expect(list.lastElementChild!.contains(remedyLink)).toBe(true);
  });

  it('offers an unclaimed reward before emergency fuel', async () => {
    const { user, session } = await renderBoard((game) => {
      setUpOwnedShip(game);
      grantCredits(game, -game.state.credits);
      postContract(game, 10);
    });
    await user.click(screen.getByRole('button', { name: /^Claim .* for fuel/ }));
    await user.click(await screen.findByRole('button', { name: /^Refuel .* and launch/ }));
    await waitFor(() => expect(session.getGame().state.ships[0]!.trip).not.toBeNull());
    expect(session.getGame().state.loan).toBe(0);
  });

  it('offers emergency fuel to a company with no credits', async () => {
    const { user, session } = await renderBoard((game) => {
      setUpOwnedShip(game);
      game.state.claimedGoalIds = rules.content.goals.map(({ id }) => id);
      grantCredits(game, -game.state.credits);
      postContract(game, 10);
    });
    await user.click(screen.getByRole('button', { name: /^Borrow .* and launch/ }));
    await waitFor(() => expect(session.getGame().state.loan).toBeGreaterThan(0));
    expect(session.getGame().state.ships[0]!.trip).not.toBeNull();
  });

  it('explains first look on an empty board, and suggests a goal', async () => {
    await renderBoard((game) => {
      setUpOwnedShip(game);
      addSecondCrew(game);
      replaceAvatar(game);
      game.state.counters.deliveries = rules.tuning.young.untilDeliveries;
      executeOrThrow(game, { type: 'buyOffice' });
      executeOrThrow(game, {
        type: 'setMode',
        pilotIds: [game.state.pilots[1]!.id],
        mode: 'independent',
      });
    });
    expect(screen.getByText(/is yours alone for its first 3 min/)).toBeVisible();
    expect(screen.getByRole('button', { name: /^Claim/ })).toBeVisible();
  });

  it('offers a bay or a deadhead to a ship at a port with no board', async () => {
    const { user } = await renderBoard((game) => {
      setUpOwnedShip(game).portId = game.state.pilots[0]!.portId = 'moon';
    });
    expect(screen.getByRole('link', { name: /Fly empty/ }).getAttribute('href')).toBe(
      '#/fleet/1?deadhead=1',
    );
    await user.click(screen.getByRole('button', { name: /Lease a bay/ }));
    expect((await screen.findAllByRole('checkbox')).length).toBeGreaterThan(0);
  });

  it('warns when the return window will close', async () => {
    const { user } = await renderBoard((game) => {
      const ship = setUpOwnedShip(game, 'freighter');
      const windows = listLaunchWindows(game, { fromId: 'earth', toId: JUPITER }, ship);
      advance(game, windows.find(({ kind }) => kind === 'only')!.closesMs - 60_000);
      game.state.ports.earth!.contracts = [];
      postContract(game, 10, { destinationId: JUPITER });
    });
    expect(listSelectedCards()).toEqual([]);
    await user.click(getOfferCard(10));
    expect(screen.getByText(/window will close behind/)).toBeDefined();
  });
});

describe('launch windows', () => {
  const prepare = (game: Game) => void setUpOwnedShip(game, 'freighter');

  it('lists a route’s windows, and moves the slider to one', async () => {
    const { user } = await renderGame(<WindowsScreen />, {
      prepare,
      hash: `/contracts/windows?from=earth&to=${JUPITER}`,
    });
    const slider = screen.getByRole('slider', { name: 'Departure time' });
    expect(slider.getAttribute('aria-valuetext')).toMatch(/Leaving now.*Out of range/);
    await user.click(screen.getAllByRole('button', { name: /Closest/ }).at(-1)!);
    expect(slider.getAttribute('aria-valuetext')).toMatch(/In range$/);
    expect(screen.getAllByRole('button', { name: 'Add to calendar' }).length).toBeGreaterThan(0);

    await user.selectOptions(screen.getByLabelText('To'), 'moon');
    expect(screen.getByText('Always open')).toBeDefined();
    await user.selectOptions(screen.getByLabelText('From'), 'moon');
    expect(location.hash).toBe('#/contracts/windows?from=moon&to=earth');
  });

  it('shows the distance at the displayed time', async () => {
    const { session } = await renderGame(<NextWindow />, { prepare });
    const game = session.getGame();
    const { fromId, toId, opensMs } = findNextWindow(game)!;
    const km = rules.sky.getDistanceKm(fromId, toId, Math.max(opensMs, game.state.nowMs));
    expect(screen.getByRole('link')).toHaveTextContent(
      `· ${Math.round(km / 1e6)} Mkm away, closing to`,
    );
  });

  it('shows the next window, with a link to its route', async () => {
    await renderGame(<NextWindow />, { prepare });
    expect(screen.getByRole('link', { name: /^Best time to fly/ }).getAttribute('href')).toMatch(
      /windows\?from=earth&to=\w+/,
    );
  });
});
