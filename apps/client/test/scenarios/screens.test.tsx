import {
  bridgeText,
  commonText,
  contractsText,
  liveryText,
  pilotsText,
  shipyardText,
} from '@deadhead/content';
import { scenariosText as text } from '@deadhead/content/scenarios';
import { createResultToken, formatResultLink, listMoves } from '@deadhead/sim/scenarios';
import { act, renderHook, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { loadLateChunk } from '../../src/app/late/load-late.ts';
import { ScenarioRoutes } from '../../src/app/scenarios/ScenarioRoutes.tsx';
import { links } from '../../src/game/links.ts';
import { navigate, useDraft } from '../../src/ui/index.ts';
import { renderGame } from '../render-game.tsx';
import { firstLoop, goldRun, listRecords } from './setup.ts';

await loadLateChunk();

const { id, title, company } = firstLoop.scenario;

test('a scenario’s Bridge has its own company and links, and none of the company’s controls', async () => {
  await renderGame(<ScenarioRoutes />, { hash: links.playScenario(id) });
  await screen.findByRole('heading', { name: company.name });
  expect(screen.getByText(commonText.tabs.fleet)).toHaveAttribute(
    'href',
    `#${links.playScenario(id, links.fleet)}`,
  );
  expect(screen.getByLabelText(text.play.leave)).toHaveAttribute('href', `#${links.scenarios}`);
  expect(screen.queryByLabelText(bridgeText.settings)).toBeNull();
  expect(screen.queryByText(bridgeText.scenarios.title)).toBeNull();
});

test('a scenario omits the pilot, board and purchases that it has no use for', async () => {
  const { user } = await renderGame(<ScenarioRoutes />, {
    hash: links.playScenario(id, links.pilots),
  });
  await screen.findByText(/^6 pilots/);
  expect(screen.queryByText('Needs a ship')).toBeNull();
  expect(screen.queryByText(pilotsText.hire)).toBeNull();
  expect(screen.getByText(commonText.tabs.contracts)).toHaveAttribute(
    'href',
    `#${links.playScenario(id, links.charters)}`,
  );
  await user.click(screen.getByText(commonText.tabs.fleet));
  await screen.findByRole('heading', { level: 1, name: commonText.tabs.fleet });
  expect(screen.queryByText(shipyardText.buyAShip)).toBeNull();
  expect(screen.queryByLabelText(liveryText.title)).toBeNull();
});

test('a scenario’s dock states the best profit to an HQ, and leaves the packing to the player', async () => {
  const href = links.playScenario('tight-fit', links.contracts);
  const { user } = await renderGame(<ScenarioRoutes />, { hash: href });
  await screen.findByText(/^\d jobs to Mars make/);
  expect(screen.getByText(/^Load \d+\st or more in 2\+ jobs/)).toBeVisible();
  expect(screen.getByText(commonText.tabs.contracts)).toHaveAttribute('href', `#${href}`);
  expect(screen.queryByText(contractsText.dock.pack)).toBeNull();
  await user.click((await screen.findAllByRole('checkbox', { name: /to Mars/ }))[0]);
  await screen.findByText(/^Best is/);
  expect(screen.queryByText(contractsText.dock.pack)).toBeNull();
});

test('a scenario and the company keep separate drafts', () => {
  function renderDraftAt(href: string) {
    history.replaceState(null, '', `#${href}`);
    return renderHook(() => useDraft('name', '')).result;
  }
  const companyDraft = renderDraftAt(links.lines);
  act(() => companyDraft.current.setValue('company'));
  const scenarioDraft = renderDraftAt(links.playScenario(id, links.lines));
  expect(scenarioDraft.current.value).toBe('');
  act(() => scenarioDraft.current.setValue('scenario'));
  expect(renderDraftAt(links.lines).current.value).toBe('company');
});

test('a result opens from a file, and stores nothing; another file is refused', async () => {
  const token = await createResultToken(firstLoop, listMoves(goldRun), '<i>Ann</i>');
  const { host, user } = await renderGame(<ScenarioRoutes />, {
    hash: `${links.scenarios}?open=1`,
  });
  const input = (await screen.findByRole('dialog')).querySelector('input[type=file]');
  await user.upload(input, new File(['a shopping list'], 'list.txt'));
  await screen.findByText(text.links.problems['not-a-link']);
  await user.upload(input, new File([formatResultLink('https://example.com/', token)], 'result'));
  await screen.findByText(`<i>Ann</i> · ${title}`);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(text.medals.gold);
  expect(await listRecords(host)).toEqual([]);
  act(() => navigate(links.scenario('no-such-scenario')));
  await screen.findByText(text.unknown.title);
});
