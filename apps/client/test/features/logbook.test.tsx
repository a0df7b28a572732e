import { advance, HOUR_MS } from '@deadhead/sim';
import { sumEntries } from '@deadhead/sim/queries';
import type { Game } from '@deadhead/sim';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  flyAndLand,
  executeOrThrow,
  setUpIndependentCrew,
} from '../../../../packages/sim/test/queries/working-company.ts';
import { AwaySheet } from '../../src/app/away/AwaySheet.tsx';
import { NextGoal } from '../../src/features/goals/NextGoal.tsx';
import { exportText } from '../../src/features/saves/export.ts';
import { LogbookScreen } from '../../src/features/logbook/LogbookScreen.tsx';
import { SessionContext } from '../../src/game/hooks.ts';
import { downloadFile } from '../../src/ui/download.ts';
import { renderGame } from '../render-game.tsx';

vi.mock('../../src/ui/download.ts');

function runFleetFor3Hours(game: Game) {
  setUpIndependentCrew(game);
  advance(game, game.state.nowMs + 3 * HOUR_MS);
}

function createDismissalSetup(name: string) {
  return (game: Game) => {
    setUpIndependentCrew(game);
    executeOrThrow(game, { type: 'setMode', pilotIds: [1], mode: 'manual' });
    executeOrThrow(game, { type: 'renamePilot', pilotId: 1, name });
    flyAndLand(game, 1);
    executeOrThrow(game, { type: 'dismiss', pilotId: 1 });
  };
}

const formatSignedCredits = (credits: number) => `+${credits.toLocaleString('en-US')} credits`;
const getTotalsCard = () => screen.getByRole('group', { name: 'Totals' });

test('the totals are those of the filtered entries', async () => {
  const { session, user } = await renderGame(<LogbookScreen />, { prepare: runFleetFor3Hours });
  const entries = await session.readLogbook();
  await screen.findByText(`${entries.length} entries`);
  expect(getTotalsCard()).toHaveTextContent(formatSignedCredits(session.getGame().state.credits));

  await user.selectOptions(screen.getByLabelText('Pilot'), '1');
  await user.selectOptions(screen.getByLabelText('Kind'), 'Jobs');
  const jobs = entries.filter((entry) => entry.kind === 'delivery' && entry.pilotId === 1);
  await screen.findByText(`${jobs.length} entries`);
  expect(getTotalsCard()).toHaveTextContent(formatSignedCredits(sumEntries(jobs).profit));
  expect(getTotalsCard()).not.toHaveTextContent(/cash/i);
  const { payout, share, fuelCost } = jobs.at(-1);
  const [row] = screen.getAllByRole('listitem');
  expect(row).toHaveTextContent(formatSignedCredits(payout - share - fuelCost));
  expect(row).toHaveTextContent(
    `payout ${payout.toLocaleString('en-US')} − share ${share} − fuel ${fuelCost}`,
  );
});

test('refills are listed apart from the flights that count their fuel', async () => {
  const { user } = await renderGame(<LogbookScreen />, { prepare: runFleetFor3Hours });
  const list = () => screen.findByRole('list', { name: 'Entries' });
  expect(await list()).toHaveTextContent('− fuel');
  expect(await list()).not.toHaveTextContent('Bought fuel');
  await user.selectOptions(screen.getByLabelText('Kind'), 'Fuel bought');
  await screen.findByText(/counts against profit once/);
  expect(await list()).toHaveTextContent('Bought fuel');
});

test('a pilot’s row shows their location, and links to their entries', async () => {
  const { user } = await renderGame(<LogbookScreen />, {
    prepare: runFleetFor3Hours,
    hash: '/logbook?view=pilots',
  });
  await user.click(await screen.findByRole('link', { name: /^You.*2 deliveries.*XP.*at Earth/ }));
  expect(screen.getByLabelText('Pilot')).toHaveDisplayValue('You');
  expect(await screen.findByRole('list', { name: 'Entries' })).toBeVisible();
});

test('each chart gives its figures as text', async () => {
  const { session } = await renderGame(<LogbookScreen />, {
    prepare: runFleetFor3Hours,
    hash: '/logbook?view=charts',
  });
  const { profit, deadheads, deliveries, shares } = sumEntries(await session.readLogbook());
  const spoken = (credits: number) => formatSignedCredits(credits).slice(1);
  const chart = (name: string) => screen.findByRole('group', { name });
  expect(await chart('Profit by day')).toHaveTextContent(spoken(profit));
  expect(await chart('Profit by route')).toHaveTextContent(spoken(profit));
  expect(await chart('Profit by pilot')).toHaveTextContent('You');
  expect(await chart('Where the money went')).toHaveTextContent(spoken(shares));
  expect(await chart('Legs flown empty')).toHaveTextContent(
    `${deadheads} of ${deadheads + deliveries} carried nothing`,
  );
});

test('a dismissed pilot keeps their name, as text', async () => {
  await renderGame(<LogbookScreen />, {
    prepare: createDismissalSetup('<b>Ann</b>'),
    hash: '/logbook?pilot=1',
  });
  const list = await screen.findByRole('list', { name: 'Entries' });
  expect(within(list).getAllByRole('listitem')[0]).toHaveTextContent(
    /<b>Ann<\/b>.*Left the company/,
  );
  expect(screen.getByLabelText('Pilot')).toHaveDisplayValue('<b>Ann</b> (left)');
});

test('the export is CSV that a spreadsheet cannot mistake for formulas', async () => {
  const { user, session } = await renderGame(<LogbookScreen />, {
    prepare: createDismissalSetup('=1+1,"é"'),
  });
  await screen.findByRole('list', { name: 'Entries' });
  await user.click(screen.getByRole('button', { name: 'Export as CSV' }));
  const bytes = await vi.mocked(downloadFile).mock.lastCall![0].arrayBuffer();
  const lines = Buffer.from(bytes).toString().split('\r\n');
  expect(lines.shift()).toMatch(/^\ufeffEntry,Date,Time,/);
  expect(lines.pop()).toBe('');
  expect(lines.at(-1)).toMatch(/^\d+,2027-01-0\d,\d\d:\d\d:\d\d,"dismissal","'=1\+1,""é""",/);
  const changes = lines.map((line) => Number(line.split(',').at(-4)));
  expect(changes.reduce((a, b) => a + b)).toBe(session.getGame().state.credits);
});

test('an empty logbook shows a hint, and an unknown filter is ignored', async () => {
  await renderGame(<LogbookScreen />, { hash: '/logbook?pilot=99&kind=nonsense' });
  expect(await screen.findByRole('link', { name: 'Find a job' })).toBeVisible();
  expect(screen.getByLabelText('Pilot')).toHaveDisplayValue('Everyone');
});

test('a failed read is reported, and this session’s entries are shown', async () => {
  const { session, passTime, rerender } = await renderGame(null, { prepare: runFleetFor3Hours });
  await passTime(HOUR_MS);
  const fresh = session.getLogbook(Infinity)!;
  const broken = {
    ...session,
    getLogbook: (fromSeq = 0) => (fromSeq < fresh[0].seq ? undefined : fresh),
    readLogbook: () => Promise.reject(new Error('The disk failed')),
  };
  rerender(
    <SessionContext value={broken}>
      <LogbookScreen />
    </SessionContext>,
  );
  await screen.findByText(/could not be read/);
  await screen.findByText(`${fresh.length} entries`);
});

function setTimeZone(timeZone: string) {
  vi.stubEnv('TZ', timeZone);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test('“While away” ends at the return', async () => {
  const { session, user, passTime, watchTime } = await renderGame(
    <>
      <LogbookScreen />
      <AwaySheet />
    </>,
    { prepare: setUpIndependentCrew },
  );
  await passTime(HOUR_MS - 60_000);
  const { fromSeq, totals } = session.getAway()!;
  const toSeq = session.getGame().state.nextEntrySeq;
  await user.click(await screen.findByRole('button', { name: 'Open the Logbook' }));
  await screen.findByText(`${toSeq - fromSeq} entries`);
  await watchTime(HOUR_MS / 6);
  expect(session.getGame().state.nextEntrySeq).toBeGreaterThan(toSeq);
  expect(screen.getByText(`${toSeq - fromSeq} entries`)).toBeVisible();
  expect(getTotalsCard()).toHaveTextContent(formatSignedCredits(totals.profit));
});

test.each(['period=today&kind=jobs', 'period=away&since=3&until=40'])(
  'opening a pilot keeps the filters %s',
  async (query) => {
    const { user } = await renderGame(<LogbookScreen />, {
      prepare: runFleetFor3Hours,
      hash: `/logbook?view=pilots&${query}`,
    });
    await user.click(await screen.findByRole('link', { name: /^You/ }));
    expect(location.hash).toBe(`#/logbook?pilot=0&${query}`);
  },
);

test('“Today”, its chart and the daily record use the device’s time zone', async () => {
  // The company was founded in UTC at 12:00. Midnight in Brisbane is 14:00 UTC.
  setTimeZone('Australia/Brisbane');
  const { session, user, rerender } = await renderGame(<LogbookScreen />, {
    prepare: runFleetFor3Hours,
    hash: '/logbook?period=today',
  });
  const logbook = await session.readLogbook();
  const expected = logbook.filter(({ atMs }) => atMs >= Date.parse('2027-01-05T14:00:00Z'));
  const { profit } = sumEntries(expected);
  expect(profit).toBeLessThan(sumEntries(logbook).profit);
  await screen.findByText(`${expected.length} entries`);

  await user.click(screen.getByRole('radio', { name: 'Charts' }));
  const chart = await screen.findByRole('group', { name: 'Profit by day' });
  expect(chart).toHaveTextContent(/Jan 6/);
  expect(chart).not.toHaveTextContent(/Jan 5/);
  expect(chart).toHaveTextContent(formatSignedCredits(profit).slice(1));

  rerender(<NextGoal game={session.getGame()} suggestion={undefined} isPrimary={false} />);
  expect(screen.getByRole('link')).toHaveTextContent(
    `Today so far: ${profit.toLocaleString('en-US')}`,
  );
});

test.each([
  ['Australia/Brisbane', '2027-01-06'],
  ['America/Los_Angeles', '2027-01-05'],
])('export file names in %s use the local date', async (timeZone, date) => {
  setTimeZone(timeZone);
  const { user } = await renderGame(<LogbookScreen />, {
    prepare: setUpIndependentCrew,
    awayMs: timeZone === 'Australia/Brisbane' ? 3 * HOUR_MS : 14 * HOUR_MS,
  });
  const getFileName = () => vi.mocked(downloadFile).mock.lastCall![0].name;
  await screen.findByRole('list', { name: 'Entries' });
  await user.click(screen.getByRole('button', { name: 'Export as CSV' }));
  expect(getFileName()).toContain(`${date}.csv`);
  await exportText('{}', 'Halcyon');
  expect(getFileName()).toBe(`deadhead-halcyon-${date}.json`);
});

test('a long list renders only the rows near the scroll position', async () => {
  await renderGame(<LogbookScreen />, {
    prepare: (game) => {
      setUpIndependentCrew(game);
      advance(game, game.state.nowMs + 20 * HOUR_MS);
    },
  });
  const listPositions = () =>
    screen.getAllByRole('listitem').map((row) => Number(row.getAttribute('aria-posinset')));
  const [firstRow] = await screen.findAllByRole('listitem');
  expect(Number(firstRow.getAttribute('aria-setsize'))).toBeGreaterThan(100);
  expect(listPositions().length).toBeLessThan(25);
  fireEvent.scroll(firstRow.closest('[data-scroller]')!, { target: { scrollTop: 5000 } });
  await waitFor(() => expect(listPositions()).toContain(62));
  expect(listPositions()).not.toContain(1);
});
