import { chartersText as text, content } from '@deadhead/content';
import { DAY_MS } from '@deadhead/sim';
import type { Game } from '@deadhead/sim';
import { createShuttleDraft } from '@deadhead/sim/queries';
import { screen, waitFor, within } from '@testing-library/react';
import { beforeAll, expect, test } from 'vitest';
import { addCharter, addOffer } from '../../../../packages/sim/test/charter-setup.ts';
import { ChartersScreen } from '../../src/features/charters/ChartersScreen.tsx';
import { links } from '../../src/game/links.ts';
import { formatRefusal } from '../../src/game/text/refusal.ts';
import { executeOrThrow, renderGame } from '../render-game.tsx';
import { createWorkingSave, editSave } from '../working-save.ts';

const client = content.clients[0]!;
const terms = {
  clientId: client.id,
  goodId: content.goods.find(({ classId }) => classId === 'standard')!.id,
  destinationId: 'moon',
  supplyTPerHour: 300,
  payPerT: 5_000,
};

let save: ReturnType<typeof editSave>;
beforeAll(() => {
  save = editSave(createWorkingSave('day3'), (game) => {
    const { state } = game;
    for (const { id } of [...state.lines]) executeOrThrow(game, { type: 'deleteLine', lineId: id });
    Object.assign(state, { charters: [], charterOffers: [], reputation: {} });
    for (const ship of state.ships)
      for (const contract of ship.trip?.contracts ?? []) delete contract.charterId;
  });
}, 60_000);

async function openScreen(hash: string, edit: (game: Game) => unknown) {
  const view = await renderGame(<ChartersScreen />, { save: editSave(save, edit), hash });
  const click = async (name: string | RegExp) =>
    view.user.click((await screen.findAllByRole('button', { name })).at(-1)!);
  return { ...view, click, getState: () => view.session.getGame().state };
}

test('accepting an offer proposes a shuttle, which one click starts', async () => {
  const { click, getState } = await openScreen(links.charters, (game) => addOffer(game, terms));
  await click(/Earth → Moon/);
  expect(screen.getByText(/^The distance stays/)).toBeTruthy();
  await click(text.offer.accept);
  await click(/^Start a shuttle/);
  await waitFor(() => expect(getState().lines).toHaveLength(1));
  expect(getState().lines[0]!.stops.map(({ portId }) => portId)).toEqual(['earth', 'moon']);
});

test('a held charter lists the onward offers, and a click opens one', async () => {
  const { click, getState } = await openScreen(links.charter(0), (game) => {
    addCharter(game, terms);
    addOffer(game, { ...terms, originId: 'moon', destinationId: 'earth' });
  });
  expect(screen.getByRole('heading', { name: 'Cargo onward from the Moon' })).toBeTruthy();
  await click(/Moon → Earth.*Closes a loop/);
  await click(text.offer.accept);
  await waitFor(() => expect(getState().charters).toHaveLength(2));
});

test('a held charter that closes a loop links to the editor with its stops', async () => {
  await openScreen(links.charter(0), (game) => {
    addCharter(game, { ...terms, destinationId: 'mars' });
    addCharter(game, { ...terms, originId: 'mars' });
  });
  const link = await screen.findByRole('link', { name: 'Draw a loop of 2 charters' });
  expect(decodeURIComponent(link.getAttribute('href')!)).toContain('stops=earth,mars,moon');
});

test('a shuttle that would lose money is not the primary action', async () => {
  await openScreen(links.charter(0), (game) =>
    addCharter(game, { ...terms, destinationId: 'mars', payPerT: 1 }),
  );
  const ownLine = await screen.findByRole('link', { name: text.shuttle.own });
  await waitFor(() => expect(ownLine.className).toContain('primary'));
  expect(screen.getByRole('button', { name: /^Start a shuttle/ }).className).not.toContain(
    'primary',
  );
});

test('abandoning a charter names the bonus that it forfeits', async () => {
  const { click, getState } = await openScreen(links.charter(0), (game) =>
    addCharter(game, { ...terms, destinationId: 'mars' }),
  );
  expect(screen.getByRole('img', { name: /^The distance is/ })).toBeTruthy();
  await click(text.held.abandon);
  expect(await screen.findByText(/You lose the bonus of 5,000/)).toBeTruthy();
  await click(text.held.abandon);
  await waitFor(() => expect(getState().charters).toEqual([]));
});

test('a shortage groups its offers, and the filter selects by origin', async () => {
  const shortage = content.shortages[0]!;
  const { user } = await openScreen(links.charters, (game) => {
    for (let index = 0; index < 4; index++) addOffer(game, terms);
    const opensMs = game.state.nowMs + DAY_MS;
    addOffer(game, {
      ...terms,
      originId: 'moon',
      destinationId: 'mars',
      shortageId: shortage.id,
      opensMs,
      expiresMs: opensMs + DAY_MS,
    });
  });
  const group = within(screen.getByRole('region', { name: shortage.title }));
  expect(group.getAllByRole('button')).toHaveLength(1);
  expect(group.getByText(/^Opens in/)).toBeTruthy();
  await user.selectOptions(screen.getByRole('combobox', { name: text.filters.from }), 'moon');
  expect(screen.getAllByRole('button', { name: /→/ })).toHaveLength(1);
});

test('a client shows only the story parts that reputation has unlocked', async () => {
  const [first, second] = client.story;
  await openScreen(links.client(client.id), ({ state }) => {
    state.reputation[client.id] = first!.reputation;
  });
  expect(screen.getByText(first!.text)).toBeTruthy();
  expect(screen.queryByText(second!.text)).toBeNull();
});

test('an unknown charter id shows an explanation, and refusals format minutes and hold kinds', async () => {
  const { session } = await openScreen(links.charter(77), () => {});
  expect(screen.getByText(text.empty.goneHint)).toBeTruthy();
  const game = session.getGame();
  const { id: shipId } = game.state.ships[0]!;
  expect(
    formatRefusal(game, { code: 'charter-transit', shipId, maxMinutes: 120, tripMinutes: 150 }),
  ).toMatch(/2\sh in transit.*2\sh 30\smin/);
  expect(formatRefusal(game, { code: 'charter-hold', shipId, holdKindId: 'sealed' })).toMatch(
    /^Sealed hold/,
  );
});

test('a charter on a leg that a line serves offers more ships for that line', async () => {
  const { click, getState } = await openScreen(links.charters, (game) => {
    addCharter(game, { ...terms, supplyTPerHour: 1 });
    executeOrThrow(game, { type: 'saveLine', ...createShuttleDraft(game, 0)!, name: 'Moon Run' });
    addOffer(game, { ...terms, supplyTPerHour: 50_000 });
  });
  const countCrew = () => getState().pilots.filter(({ line }) => line).length;
  expect(countCrew()).toBe(1);
  await click(/Earth → Moon/);
  await click(text.offer.accept);
  await click(/^Add \d+ ships? to .?Moon Run/);
  await waitFor(() => expect(countCrew()).toBeGreaterThan(1));
  expect(getState().lines).toHaveLength(1);
});

test('offers are sorted by pay per flown hour until the player chooses otherwise', async () => {
  await openScreen(links.charters, (game) => {
    addOffer(game, { ...terms, destinationId: 'mars', supplyTPerHour: 9_000, payPerT: 1_000 });
    addOffer(game, terms);
  });
  expect(screen.getAllByRole('button', { name: /Earth → / })[0]).toHaveTextContent('Earth → Moon');
});
