import { content } from '@deadhead/content';
import type { Game } from '@deadhead/sim';
import { getXpForLevel, listAptitudeChanges, listCandidates } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { Route, Switch } from 'wouter';
import { PilotScreen } from '../src/features/pilots/PilotScreen.tsx';
import { PilotsScreen } from '../src/features/pilots/PilotsScreen.tsx';
import { formatAptitudeChange } from '../src/game/text/aptitude.ts';
import { executeOrThrow, grantCredits, renderGame, rules } from './render-game.tsx';

const [[firstLevel, firstOptions], [secondLevel]] = [...rules.specialitiesByLevel];

/** The avatar and two hired pilots of `level`, each in a Courier at Earth. */
function setUpCrews(game: Game, level: number, hasOffice = true) {
  grantCredits(game, 500_000_000);
  game.state.ports.moon.discovered = true;
  for (const portId of ['earth', 'moon', 'earth']) {
    executeOrThrow(game, { type: 'leaseBay', portId });
    executeOrThrow(game, { type: 'buyShip', portId: 'earth', modelId: 'courier' });
  }
  for (const id of [1, 2]) {
    executeOrThrow(game, { type: 'hire', portId: 'earth' });
    Object.assign(game.state.pilots[id], { name: `Pilot ${id}`, xp: getXpForLevel(rules, level) });
  }
  if (hasOffice) executeOrThrow(game, { type: 'buyOffice' });
}

async function renderScreen(hash: string, prepare: (game: Game) => void) {
  const { user, session } = await renderGame(
    <Switch>
      <Route path="/pilots" component={PilotsScreen} />
      <Route path="/pilots/:id" component={PilotScreen} />
    </Switch>,
    { hash, prepare },
  );
  const tap = async (name: string | RegExp, role = 'button') =>
    user.click(await screen.findByRole(role, { name }));
  return { user, tap, getGame: session.getGame };
}

describe('before the Office', () => {
  it.each(['/pilots?hire=1', '/pilots/1'])(
    '%s has no market, character or speciality',
    async (hash) => {
      await renderScreen(hash, (game) => setUpCrews(game, secondLevel, false));
      expect(document.body).toHaveTextContent(/Level \d/);
      expect(document.body).not.toHaveTextContent(/agency|character|trait|specialit/i);
    },
  );
});

it('shows a candidate’s traits before the hire, and on their page after it', async () => {
  const { user, tap, getGame } = await renderScreen('/pilots?hire=1', (game) =>
    setUpCrews(game, 0),
  );
  const [{ name, traitIds }] = listCandidates(getGame(), 'earth');
  const trait = rules.traits.get(traitIds[0]);
  await tap(new RegExp(`^${name}.*${trait.name}`));
  const sheet = await screen.findByRole('dialog', { name });
  expect(sheet).toHaveTextContent(trait.blurb);
  await user.click(within(sheet).getByRole('button', { name: /^Hire for/ }));
  expect(await screen.findByRole('heading', { level: 1, name })).toBeVisible();
  expect(await screen.findByRole('heading', { name: trait.name })).toBeVisible();
  expect(getGame().state.pilots.at(-1).traitIds).toEqual(traitIds);
});

it('chooses one pilot’s speciality only after a selection and a confirmation', async () => {
  const { tap, getGame } = await renderScreen('/pilots/1', (game) => setUpCrews(game, firstLevel));
  const { id, name } = firstOptions[1];
  await tap('Choose', 'link');
  await tap('Choose for good');
  await tap(new RegExp(`^${name}`), 'checkbox');
  expect(getGame().state.pilots[1].specialityIds).toEqual([]);
  await tap(`Choose ${name} for good`);
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(getGame().state.pilots[1].specialityIds).toEqual([id]);
  expect(screen.queryByText(/to choose/)).toBeNull();
});

it('confirms a roster’s specialities level by level, and skips those left for later', async () => {
  const { user, tap, getGame } = await renderScreen('/pilots', (game) =>
    setUpCrews(game, secondLevel),
  );
  expect(screen.getByText('4 specialities to choose')).toBeVisible();
  await tap('Choose', 'link');
  await user.selectOptions(await screen.findByLabelText('Pilot 2'), 'Later');
  await tap('Confirm 1 speciality');
  await tap('Confirm 2 specialities');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(getGame().state.pilots.map(({ specialityIds }) => specialityIds.length)).toEqual([
    0, 2, 1,
  ]);
  expect(screen.getByText('1 speciality to choose')).toBeVisible();
});

it('describes each change with its filter', async () => {
  const game = (await renderScreen('/pilots', (each) => setUpCrews(each, 0))).getGame();
  const when = { source: 'charter', classIds: ['heavy', 'standard'], portIds: ['moon'] } as const;
  const aptitude = {
    ...content.traits[0],
    effects: [{ when, payPct: 10, otherwise: { payPct: -5 } }],
  };
  expect(
    listAptitudeChanges(game, aptitude as never).map((change) =>
      formatAptitudeChange(game, change),
    ),
  ).toEqual([
    '+10% pay on charters on Heavy or Standard cargo to or from the Moon',
    '−5% pay otherwise',
  ]);
});
