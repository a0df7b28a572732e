import { type Game } from '@deadhead/sim';
import { findCheapestBayPort, getShipSpec } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Route } from 'wouter';
import { FleetScreen } from '../../src/features/fleet/FleetScreen.tsx';
import { ShipScreen } from '../../src/features/fleet/ShipScreen.tsx';
import { HqsScreen } from '../../src/features/hqs/HqsScreen.tsx';
import { PortScreen } from '../../src/features/hqs/PortScreen.tsx';
import { grantCredits, executeOrThrow, renderGame, rules } from '../render-game.tsx';

async function renderScreen(hash: string, prepare?: (game: Game) => void) {
  const view = await renderGame(
    <>
      <Route path="/fleet" component={FleetScreen} />
      <Route path="/fleet/:id" component={ShipScreen} />
      <Route path="/hqs" component={HqsScreen} />
      <Route path="/hqs/:portId" component={PortScreen} />
    </>,
    { hash, prepare },
  );
  return {
    ...view,
    state: () => view.session.getGame().state,
    tap: async (name: string | RegExp, role = 'button') =>
      view.user.click(await screen.findByRole(role, { name })),
  };
}

/**
 * A company with ample credits and Couriers at Earth, numbered from 1. The avatar flies the first.
 */
function setUpFleet(game: Game, shipCount = 1) {
  grantCredits(game, 1e9);
  game.state.ports.moon!.discovered = true;
  for (let ship = 0; ship < shipCount; ship++) {
    executeOrThrow(game, {
      type: 'leaseBay',
      portId: ship ? findCheapestBayPort(game)!.id : 'earth',
    });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  }
}

function createNoCreditsSetup(portId: string) {
  return (game: Game) => {
    setUpFleet(game);
    grantCredits(game, -game.state.credits);
    game.state.ports[portId]!.discovered = true;
    game.state.ships[0]!.portId = game.state.pilots[0]!.portId = portId;
  };
}

test('the starter loan shows its prices before it is available', async () => {
  await renderScreen('/fleet?shipyard=nowhere');
  const offer = within(screen.getByRole('dialog', { name: 'A ship of your own' }));
  expect(offer.getByText('The bank lends')).toBeTruthy();
  expect(offer.getByRole('link', { name: 'Find a job' })).toBeTruthy();
  expect(offer.queryByRole('button', { name: /Take the loan/ })).toBeNull();
});

test('taking the loan navigates to the Bridge', async () => {
  const { tap, state } = await renderScreen('/fleet?shipyard=earth', (game) => {
    game.state.counters.deliveries = rules.tuning.loan.afterRuns;
  });
  await tap(/Take the loan/);
  await waitFor(() => expect(location.hash).toBe('#/'));
  expect(state().loan).toBeGreaterThan(0);
});

test('with full bays, the shipyard sells a bay and the ship in one tap, then offers a pilot', async () => {
  const { tap, state } = await renderScreen('/fleet?shipyard=mars', setUpFleet);
  await tap(/^Lighter/);
  await tap(/^Buy a Lighter and a bay/);
  await tap(/^Hire for/);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(state().ships[1]).toMatchObject({ modelId: 'lighter', pilotId: state().pilots[1]!.id });
});

test('the shipyard compares a model with the ship that the player flies', async () => {
  const { state } = await renderScreen('/fleet?shipyard=earth&model=lighter', (game) => {
    setUpFleet(game, 2);
    executeOrThrow(game, { type: 'refit', shipId: 2, part: 'hold' });
  });
  expect(await screen.findByText(/^Compared with/)).toHaveTextContent(state().ships[0]!.name);
});

test('only an Independent crew has the badge, and urgent ships sort first', async () => {
  const { state } = await renderScreen('/fleet', (game) => {
    setUpFleet(game, 3);
    executeOrThrow(game, { type: 'buyOffice' });
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    executeOrThrow(game, {
      type: 'setMode',
      pilotIds: [game.state.pilots[1]!.id],
      mode: 'independent',
    });
  });
  const cards = screen.getAllByRole('link', { name: /Courier/ });
  expect(cards.map((card) => card.getAttribute('href'))).toEqual([
    '#/fleet/1',
    '#/fleet/3',
    '#/fleet/2',
  ]);
  expect(screen.getByText('Independent').closest('a')?.textContent).toContain(
    state().ships[1]!.name,
  );
});

test('fuel and policy go to the ships that the filter shows', async () => {
  const { tap, user, state } = await renderScreen('/fleet', (game) => {
    setUpFleet(game, 6);
    executeOrThrow(game, { type: 'refit', shipId: 6, part: 'hold' });
  });
  await tap(/^Needs you/, 'radio');
  await tap('Fuel and policy');
  expect(screen.getByRole('radio', { name: 'At launch' })).toBeChecked();
  expect(screen.getByText(/^5 of 5 can take fuel/)).toBeVisible();
  await tap('When cheap', 'radio');
  await user.clear(await screen.findByLabelText('Highest price'));
  await user.type(screen.getByLabelText('Highest price'), '1.15');
  await tap(/^Fill 5 tanks/);
  await waitFor(() => expect(screen.queryByRole('button', { name: /^Fill \d/ })).toBeNull());
  const { ships } = state();
  for (const ship of ships.slice(0, 5)) {
    expect(ship.refuelPolicy).toEqual({ kind: 'cheap', maxCents: 115 });
    expect(ship.fuelUnits).toBe(getShipSpec(rules, ship).tank);
  }
  expect(ships[5]).toMatchObject({ fuelUnits: 0, refuelPolicy: { kind: 'manual' } });
});

test('a fuel amount is parsed in the formats that people type', async () => {
  const { tap, user, state } = await renderScreen('/fleet/1', setUpFleet);
  await tap('Other amount');
  const sheet = within(screen.getByRole('dialog'));
  expect(sheet.getByRole('button', { name: /^Fill for/ })).not.toHaveAccessibleDescription();
  await user.clear(screen.getByLabelText('Units'));
  expect(sheet.getByText('Enter how many units to buy.')).toBeVisible();
  await user.type(screen.getByLabelText('Units'), ' 1,000 ');
  await tap(/^Buy 1,000 for/);
  await waitFor(() => expect(state().ships[0]!.fuelUnits).toBe(1000));
});

test('a company with no credits and no fuel is offered emergency fuel', async () => {
  const { tap, state } = await renderScreen('/fleet', createNoCreditsSetup('moon'));
  await tap(/^Move/, 'link');
  await tap(/^Borrow .* and fly to Earth/);
  await screen.findByText('Flying empty to Earth');
  expect(state().loan).toBeGreaterThan(0);
});

test('a ship out of range of every HQ is offered a tow', async () => {
  const { tap, state } = await renderScreen('/fleet', createNoCreditsSetup('mars'));
  await tap(/^Tow:/, 'link');
  await tap(/^Tow to Earth/);
  await screen.findByText('Under tow to Earth');
  expect(state().loan).toBeGreaterThan(0);
});

test('a refit blocks further refits until it is done', async () => {
  const { tap, state, passTime } = await renderScreen('/fleet/1?shop=1', setUpFleet);
  const shop = within(screen.getByRole('dialog'));
  expect(shop.getByRole('button', { pressed: true })).toHaveTextContent(/^Hold.*20.t → 24.t/);
  expect(shop.getByRole('button', { name: /^Engines/ })).toHaveTextContent(
    /Earth.*Moon.* trip 2.min.*→ 1.min/,
  );
  await tap(/^Refit the hold/);
  await shop.findByRole('meter', { name: 'Progress' });
  expect(screen.queryByRole('button', { name: /^Refit the/ })).toBeNull();
  await passTime(state().ships[0]!.shop!.untilMs - state().nowMs);
  expect(shop.getByRole('meter', { name: 'Hold level' }).getAttribute('aria-valuenow')).toBe('1');
});

test('a ship rejects a blank name, and is sold only after confirmation', async () => {
  const { tap, user, state } = await renderScreen('/fleet/2', (game) => setUpFleet(game, 2));
  await tap('Rename');
  await user.clear(screen.getByLabelText('Name'));
  await tap('Save name');
  await screen.findByText('It needs a name.');
  await user.type(screen.getByLabelText('Name'), '<b>Tern</b>');
  await tap('Save name');
  await screen.findByRole('heading', { level: 1, name: '<b>Tern</b>' });
  await tap('Sell');
  expect(state().ships).toHaveLength(2);
  await tap(/^Sell for/);
  await screen.findByRole('heading', { level: 1, name: 'Fleet' });
  expect(state().ships).toHaveLength(1);
});

test('a first bay makes a port an HQ, where a project can be funded', async () => {
  const { tap, state } = await renderScreen('/hqs/moon', setUpFleet);
  expect(screen.queryByRole('button', { name: /^(Hire|Fund)/ })).toBeNull();
  await tap(/^Lease a bay/);
  await tap(/^Fund for/);
  await screen.findByRole('meter', { name: /cargo$/ });
  expect(state().ports.moon).toMatchObject({ bays: 1, project: { deliveredT: 0 } });
});

test('the Office links to making a pilot Independent', async () => {
  const { tap, state } = await renderScreen('/hqs', (game) => {
    setUpFleet(game);
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
  });
  expect(screen.getByRole('link', { name: /^Mars A .* Long Haul/ })).toBeTruthy();
  await tap(/Lets your hired pilots run jobs on their own/, 'link');
  await tap(/^Buy the Dispatch Office/);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  await tap(/^Dispatch Office/, 'link');
  const nextStepLink = await screen.findByRole('link', { name: 'Set pilots to Independent' });
  expect(nextStepLink.getAttribute('href')).toBe(`#/pilots/${state().pilots[1]!.id}`);
});

test.each([
  ['a fleet too small for its controls', '/fleet?show=flying&only=mars', 2],
  ['an unknown model', '/fleet?only=zeppelin', 6],
])('a filter hides no ship for %s', async (_, hash, shipCount) => {
  await renderScreen(hash, (game) => setUpFleet(game, shipCount));
  expect(screen.getAllByRole('link', { name: /Courier/ })).toHaveLength(shipCount);
});

test('one bay uses the singular', async () => {
  await renderScreen('/fleet', setUpFleet);
  expect(screen.getByText('1 of 1 bay in use')).toBeVisible();
});

test('a button shows its full price and the full shortfall', async () => {
  await renderScreen('/hqs/moon', (game) => {
    setUpFleet(game);
    for (let bay = 0; bay < 5; bay++) executeOrThrow(game, { type: 'leaseBay', portId: 'moon' });
    grantCredits(game, 1 - game.state.credits);
  });
  const lease = screen.getByRole('button', { name: /^Lease a bay for 194,400\scr/ });
  expect(lease).toHaveAccessibleDescription(/194,399\scr more/);
});

test('the shipyard opens on the model that a goal asks for', async () => {
  await renderScreen('/fleet?shipyard=earth&model=lighter', setUpFleet);
  expect(screen.getByRole('button', { name: /^Lighter/, pressed: true })).toBeVisible();
});

test('a ship’s screen counts only the jobs that its pilot can take, and offers Independent', async () => {
  const { tap, state } = await renderScreen('/fleet/2', (game) => {
    setUpFleet(game, 2);
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    executeOrThrow(game, { type: 'buyOffice' });
    const [flyable, far] = game.state.ports.earth!.contracts;
    game.state.ports.earth!.contracts = [flyable!, { ...far!, longHaul: 5 }];
  });
  expect(screen.getByText('1 job she can fly')).toBeVisible();
  await tap('Go Independent');
  await waitFor(() => expect(state().pilots[1]!.mode).toBe('independent'));
});

test.each([0, 1])('a swap for a resting pilot needs a rested one: %i free', async (free) => {
  await renderScreen('/fleet/2', (game) => {
    setUpFleet(game, 2);
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    game.state.pilots[1]!.restUntilMs = game.state.nowMs + rules.restMs;
    const contractIds = [game.state.ports.earth!.contracts[0]!.id];
    if (!free) executeOrThrow(game, { type: 'dispatch', shipId: 1, pilotId: 0, contractIds });
  });
  expect(screen.queryAllByRole('link', { name: 'Swap in a rested pilot' })).toHaveLength(free);
});
