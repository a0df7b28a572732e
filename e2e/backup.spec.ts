import { gzipSync } from 'node:zlib';
import { expect, test as base, type Page } from '@playwright/test';
import { startMailbox } from '../apps/server/test/mailbox.ts';
import { startServer } from '../apps/server/test/start-server.ts';
import { authPaths, paths } from '../packages/protocol/src/index.ts';
import {
  listBackups,
  listCompanies,
  expectBackedUp,
  expectText,
  goTo,
  createEmail,
  openAccount,
  PASSWORD,
  makeMove,
  restoreCompany,
  signIn,
  signUp,
  uploadBytes,
} from './support/account.ts';
import {
  getAwayReport,
  getButton,
  expectStoredName,
  setHidden,
  editStoredHead,
  createWorkingSave,
} from './support/device.ts';
import {
  chooseFile,
  returnAfter,
  expectPlaying,
  HOUR_MS,
  importSave,
  makeSave,
  advanceTime,
  readTables,
  setTime,
  START_MS,
  startCompany,
  readStoredSave,
} from './support/game.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { spaceClickTimestamps } from './support/clicks.ts';

const NAME = 'Halcyon Freight';
const UPLOADS = '**/api/saves/*';
const CONFLICT = 'This company and its backup differ.';

/** `other` is a second browser profile, with storage and cookies of its own. */
const test = base.extend<{ other: Page }>({
  other: async ({ browser }, provide) => {
    const context = await browser.newContext();
    await spaceClickTimestamps(context);
    await setTime(context, START_MS);
    await provide(await context.newPage());
    await context.close();
  },
});

test.beforeEach(({ context }) => spaceClickTimestamps(context));

async function leaveAndResume(page: Page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

async function shareCompany(page: Page, other: Page) {
  await startCompany(page);
  await restoreCompany(other, await signUp(page), NAME);
}

async function choose(page: Page, choice: string) {
  await page.getByRole('link', { name: 'Choose' }).click();
  await getButton(page, choice).click();
  await expectText(page, 'Every move is backed up');
}

async function copiesOf(page: Page, why: string) {
  const [copies, bodies] = await readTables(page, 'copies', 'copyBodies');
  return bodies
    .filter((_body, at) => copies[at].reason === why)
    .map(({ stateJson }) => JSON.parse(stateJson as string));
}

for (const [choice, winner, loser] of [
  ['Play this device’s', 'On the Tablet', 'On the Phone'],
  ['Play the backup', 'On the Phone', 'On the Tablet'],
]) {
  test(`a company moves to another device, both play offline, and “${choice}” loses nothing`, async ({
    page: phone,
    other: tablet,
  }) => {
    await shareCompany(phone, tablet);
    const [original] = await listBackups(phone);
    expect((await readStoredSave(tablet)).state.companyId).toBe(original.state.companyId);
    expect((await readStoredSave(tablet)).logbook).toEqual((await readStoredSave(phone)).logbook);

    for (const device of [phone, tablet]) await device.context().setOffline(true);
    await makeMove(phone, 'On the Phone');
    await makeMove(tablet, 'On the Tablet');
    await phone.context().setOffline(false);
    await expectBackedUp(phone, 'On the Phone');
    await tablet.context().setOffline(false);

    await tablet.getByRole('link', { name: 'Choose' }).click();
    await expect(tablet.getByRole('group', { name: 'On this device' })).toContainText(
      'On the Tablet',
    );
    await expect(tablet.getByRole('group', { name: 'In your backup' })).toContainText(
      'On the Phone',
    );
    await getButton(tablet, choice).click();
    await expectText(tablet, 'Every move is backed up');

    await expectBackedUp(tablet, winner);
    await expectStoredName(tablet, winner);
    const kept = (await listBackups(tablet)).filter(({ kept }) => kept);
    expect(kept).toMatchObject([{ state: { name: loser }, logbook: original.logbook }]);
    expect(await copiesOf(tablet, 'conflict')).toMatchObject([{ name: loser }]);
    await leaveAndResume(phone);
    await expectStoredName(phone, winner);
    await expect(phone.getByText(CONFLICT)).toBeHidden();
  });
}

test('devices that only caught up show no conflict, and the one behind picks up the newer save', async ({
  page,
  other,
}) => {
  const save = createWorkingSave();
  await importSave(page, save);
  await setTime(other.context(), save.state.nowMs);
  await restoreCompany(other, await signUp(page), save.state.name);
  const [first, second] = [
    await returnAfter(page, 2 * HOUR_MS),
    await returnAfter(other, 3 * HOUR_MS),
  ];
  for (const device of [first, second]) {
    await expect(getAwayReport(device)).toBeVisible();
    await device.keyboard.press('Escape');
    await expect(getAwayReport(device)).toBeHidden();
    await openAccount(device);
    await expectText(device, 'Every move is backed up');
  }

  await makeMove(first, 'Played On');
  await expectBackedUp(first, 'Played On');
  await second.reload();
  await expectStoredName(second, 'Played On');
  await expectText(second, 'Picked up your newer save');
  expect(await listBackups(first)).toHaveLength(2);
});

test('a phone unused for months cannot replace the backup by being later on the clock', async ({
  page,
  other,
}) => {
  await shareCompany(page, other);
  await other.context().route('**/api/**', (route) => route.abort());
  await makeMove(page, 'Well Played');
  await setHidden(page, true);
  await expectBackedUp(page, 'Well Played');
  const dusty = await returnAfter(other, 90 * 24 * HOUR_MS);
  await makeMove(dusty, 'From the Drawer');
  await dusty.context().unrouteAll();
  await leaveAndResume(dusty);
  await expectText(dusty, CONFLICT);
  await checkAccessibility(dusty, 'the conflict banner');
  await dusty.keyboard.press('Escape');
  await dusty.getByRole('link', { name: 'Choose' }).click();
  await expect(dusty.getByRole('group', { name: 'In your backup' })).toContainText('Well Played');
  await checkAccessibility(dusty, 'a conflict');
  await expectBackedUp(page, 'Well Played');
});

test('an upload whose reply is lost is no conflict, even after more play and a restart', async ({
  page,
}) => {
  await startCompany(page);
  await signUp(page);
  await page.route(UPLOADS, (route) => route.fetch().then(() => route.abort()));
  await makeMove(page, 'Unanswered');
  await setHidden(page, true);
  await expectBackedUp(page, 'Unanswered');
  await page.route('**/api/**', (route) => route.abort());
  await setHidden(page, false);
  await makeMove(page, 'Played On');
  const next = await returnAfter(page, 1000, '/settings/account');
  await expectText(next, 'Every move is backed up');
  expect((await listBackups(next)).map(({ state }) => state.name)).toEqual([
    'Played On',
    'Unanswered',
    NAME,
  ]);
});

test('a blank company never replaces a backup, and the player can switch and delete', async ({
  page,
  other,
}) => {
  await startCompany(page);
  const email = await signUp(page);
  await startCompany(other, 'Blank Slate');
  await openAccount(other);
  await signIn(other, email);
  await expectBackedUp(page, 'Blank Slate', NAME);

  await getButton(other, NAME).click();
  await getButton(other, 'Play this company').click();
  await expectStoredName(other, NAME);
  await expect(other).toHaveURL(/#\/$/);
  await openAccount(other);
  await getButton(other, 'Blank Slate').click();
  await getButton(other, 'Delete backup').click();
  await expect(getButton(other, 'Delete for good')).toBeVisible();
  await checkAccessibility(other, 'deleting a backup');
  await getButton(other, 'Delete for good').click();
  await expectBackedUp(page, NAME);
  expect(await copiesOf(other, 'backup')).toMatchObject([{ name: 'Blank Slate' }]);
});

test('an imported file with as many moves is not taken for an unplayed company', async ({
  page,
  other,
}) => {
  await importSave(page, makeSave());
  await restoreCompany(other, await signUp(page), NAME);
  await makeMove(other, 'Elsewhere');
  await setHidden(other, true);
  await expectBackedUp(other, 'Elsewhere');
  await goTo(page, '/settings/saves');
  await chooseFile(page, makeSave(undefined, 'From a File'));
  await getButton(page, 'Play the imported save').click();
  await expectText(page, CONFLICT);
  await expectStoredName(page, 'From a File');
});

test('a move made while a newer save is downloading is not lost to it', async ({ page, other }) => {
  await shareCompany(page, other);
  await makeMove(other, 'Elsewhere');
  await setHidden(other, true);
  await expectBackedUp(other, 'Elsewhere');
  await page.route(
    UPLOADS,
    (route) => makeMove(page, 'Just in Time').then(() => route.continue()),
    {
      times: 1,
    },
  );
  await leaveAndResume(page);
  await expectText(page, CONFLICT);
  await expectStoredName(page, 'Just in Time');
});

test('a damaged save is restored from the account', async ({ page }) => {
  await startCompany(page);
  await signUp(page);
  await editStoredHead(page, { stateJson: '{"name":' });
  await page.getByRole('link', { name: 'Restore from an account' }).click();
  await expect(getButton(page, NAME)).toBeVisible();
  await checkAccessibility(page, 'the account with no company');
  await getButton(page, NAME).click();
  await getButton(page, 'Play this company').click();
  await expectPlaying(page);
  await expectStoredName(page, NAME);
});

test('a server that went backwards is a conflict', async ({ page }) => {
  await startCompany(page);
  await signUp(page);
  const [[first], [save]] = [await listCompanies(page), await listBackups(page)];
  await makeMove(page, 'After the Dump');
  await setHidden(page, true);
  await expectBackedUp(page, 'After the Dump');
  await page.request.delete(paths.save(first.companyId));
  await uploadBytes(page, first, gzipSync(JSON.stringify(save)), true);
  await setHidden(page, false);
  await choose(page, 'Play this device’s');
  await expectBackedUp(page, 'After the Dump');
});

test('a newer, damaged or broken-off download changes nothing, and an older revision undoes it', async ({
  page,
}) => {
  await startCompany(page);
  await signUp(page);
  const [save] = await listBackups(page);
  const packed = (changes: object) => gzipSync(JSON.stringify({ ...save, ...changes }));
  for (const [bytes, words] of [
    [packed({}).subarray(0, 200), 'That backup is damaged'],
    [packed({ version: save.version + 1 }), 'from a newer Deadhead'],
    [packed({ state: { ...save.state, companyId: 'another' } }), 'That backup is damaged'],
  ] as const) {
    await uploadBytes(page, (await listCompanies(page))[0], bytes);
    await leaveAndResume(page);
    await expectText(page, words);
  }
  await getButton(page, NAME).click();
  await getButton(page, '0 moves').last().click();
  await page.route('**/revisions/1', (route) => route.abort(), { times: 1 });
  await getButton(page, 'Restore this version').click();
  await expect(page.getByRole('alert')).toContainText('can’t be reached');
  await checkAccessibility(page, 'restoring an older backup');
  expect(await copiesOf(page, 'backup')).toEqual([]);
  expect((await readStoredSave(page)).state.companyId).toBe(save.state.companyId);

  await getButton(page, 'Restore this version').click();
  await expect.poll(async () => (await listCompanies(page))[0].revision).toBe(5);
  const history = await (await page.request.get(paths.revisions(save.state.companyId))).json();
  expect(history.revisions.map(({ kept }) => kept)).toEqual([false, true, false, false, false]);
  await openAccount(page);
  await expectText(page, 'Every move is backed up');
});

test('play goes on while the server hangs or fails; a lasting failure shows, and clears by itself', async ({
  page,
}) => {
  await startCompany(page);
  await signUp(page);
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.route('**/api/**', (route) => released.then(() => route.fulfill({ status: 502 })));
  await makeMove(page, 'Hanging');
  await leaveAndResume(page);
  await makeMove(page, 'Still Playing');
  release();
  await openAccount(page);
  await expectText(page, 'The game will keep trying.');
  await checkAccessibility(page, 'the account while backups fail');
  await goTo(page, '/');
  await expect(page.getByText('Backups are not working.')).toBeHidden();
  await advanceTime(page, 2 * HOUR_MS);
  await expectText(page, 'Backups are not working.');
  await checkAccessibility(page, 'the failing banner');
  await page.unrouteAll();
  await expect(async () => {
    await advanceTime(page, 300_000);
    await expect(page.getByText('Backups are not working.')).toBeHidden({ timeout: 2000 });
  }).toPass();
  await expectBackedUp(page, 'Still Playing');
});

test('a sign-up that the server is too busy for says so, and works when tried again', async ({
  page,
}) => {
  await startCompany(page);
  const json = { code: 'SERVER_BUSY', message: '' };
  await page.route(`**/${authPaths.signUp}`, (route) => route.fulfill({ status: 503, json }), {
    times: 1,
  });
  await openAccount(page);
  await signIn(page, createEmail(), PASSWORD, 'Create account');
  await expectText(page, 'The server is busy.');
  await getButton(page, 'Create account').click();
  await expectText(page, 'Every move is backed up');
});

test('signing out shows an upload that hangs, warns of unsent moves, and works offline', async ({
  page,
}) => {
  await startCompany(page);
  await signUp(page);
  const { promise: disconnected, resolve: disconnect } = Promise.withResolvers<void>();
  await page.route('**/api/**', (route) => disconnected.then(() => route.abort()));
  await makeMove(page, 'Unsent');
  await openAccount(page);
  await getButton(page, 'Sign out').click();
  await expectText(page, 'Backing up your last moves…');
  await checkAccessibility(page, 'signing out during an upload');
  disconnect();
  await expectText(page, 'Some moves are not backed up');
  await checkAccessibility(page, 'signing out offline');
  await getButton(page, 'Sign out anyway').click();
  await expectText(page, 'Signed out.');
  await goTo(page, '/');
  await page.unrouteAll();
  await page.reload();
  await expect.poll(async () => (await page.request.get(paths.saves)).status()).toBe(401);
  await expectStoredName(page, 'Unsent');
});

test('a company enters a second account only when the player adds it', async ({ page }) => {
  await startCompany(page);
  const first = await signUp(page);
  await getButton(page, 'Sign out').click();
  await expectText(page, 'Signed out.');
  await makeMove(page, 'Second Account');
  await openAccount(page);
  await signIn(page, createEmail(), PASSWORD, 'Create account');
  await expectText(page, 'This company is not backed up here');
  await checkAccessibility(page, 'a company of another account');
  await goTo(page, '/');
  await page.getByRole('link', { name: 'See why' }).click();
  expect(await listCompanies(page)).toEqual([]);
  await getButton(page, 'Back it up to this account').click();
  await expectText(page, 'Every move is backed up');
  expect(await listBackups(page)).toMatchObject([{ state: { name: 'Second Account' } }]);
  await getButton(page, 'Sign out').click();
  await signIn(page, first);
  await expectText(page, 'Every move is backed up');
  expect(await listBackups(page)).toMatchObject([
    { state: { name: 'Second Account' } },
    { state: { name: NAME } },
  ]);
});

test('a changed password shows on the other device, and deleting the account leaves the game', async ({
  page,
  other,
}) => {
  await startCompany(page);
  const email = await signUp(page);
  await restoreCompany(other, email, NAME);
  await getButton(page, 'Change password').click();
  await page.getByLabel('Current password').fill('not the one');
  await page.getByLabel('New password').fill('battery staple');
  await getButton(page, 'Save password').click();
  await expectText(page, 'That isn’t your current password.');
  await page.getByLabel('Current password').fill(PASSWORD);
  await getButton(page, 'Save password').click();
  await expectText(page, 'Password changed.');

  await makeMove(other, 'While Signed Out');
  await setHidden(other, true);
  await expectText(other, 'Backups have stopped.');
  await checkAccessibility(other, 'the signed-out banner');
  await other.getByRole('link', { name: 'Sign in' }).click();
  await signIn(other, email);
  await expectText(other, 'That email and password don’t match.');
  await signIn(other, email, 'battery staple');
  await expectBackedUp(page, 'While Signed Out');

  await getButton(page, 'Delete account').click();
  await page.getByLabel('Password', { exact: true }).fill('battery staple');
  await getButton(page, 'Delete for good').click();
  await expectText(page, 'Your account and its backups are deleted.');
  const data = { email, password: 'battery staple' };
  expect((await page.request.post(authPaths.signIn, { data })).status()).toBe(401);
  await expectStoredName(page, NAME);
});

test('a forgotten password is reset by email, on a device with no company', async ({ page }) => {
  const { inbox, smtpUrl, waitForToken, close } = await startMailbox();
  const port = String(Number(new URL(test.info().project.use.baseURL!).port) + 4);
  const server = await startServer({
    PORT: port,
    BETTER_AUTH_URL: `http://127.0.0.1:${port}`,
    SMTP_URL: smtpUrl,
    MAIL_FROM: 'deadhead@example.com',
  });
  try {
    const email = createEmail();
    await page.goto(`${server.url}/#/settings/account`);
    for (const [address, password, words] of [
      ['nobody', PASSWORD, 'doesn’t look like an email address'],
      [email, 'short', 'needs at least 8 characters'],
      [` ${email.toUpperCase()} `, PASSWORD, `Signed in as ${email}`],
    ]) {
      await signIn(page, address, password, 'Create account');
      await expectText(page, words);
    }
    await goTo(page, `/confirm-email/${await waitForToken(email, 'confirm-email')}`);
    await getButton(page, 'Confirm email').click();
    await getButton(page, 'Sign out').click();
    await getButton(page, 'Forgot your password?').click();
    await page.getByRole('dialog').getByLabel('Email').fill(email);
    await checkAccessibility(page, 'a forgotten password');
    await getButton(page, 'Send the link').click();
    await expect.poll(() => inbox.length).toBe(1);
    const link = /http\S+/.exec(inbox[0].text!)![0];

    for (const words of ['Password saved.', 'This link has expired or been used.']) {
      await page.goto('about:blank');
      await page.goto(link);
      await page.getByLabel('New password').fill('battery staple');
      await page.evaluate(() =>
        new MutationObserver(() => {
          if (!document.querySelector('h1')?.checkVisibility()) sessionStorage.wentBlank = true;
        }).observe(document.body, { childList: true, subtree: true, attributes: true }),
      );
      await getButton(page, 'Save password').click();
      await expectText(page, words);
      expect(await page.evaluate(() => sessionStorage.wentBlank)).toBeUndefined();
      await checkAccessibility(page, `a password reset: ${words}`);
    }
    await openAccount(page);
    await signIn(page, email, 'battery staple');
    await expectText(page, `Signed in as ${email}`);
  } finally {
    await server.stop();
    close();
  }
});

test('with no account nothing is loaded or sent, and a static host or no network is said plainly', async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await startCompany(page);
  await page.reload();
  await expectPlaying(page);
  await makeMove(page, 'All Alone');
  expect(requests.filter((url) => /\/api\/|\/account-/.test(url))).toEqual([]);

  await page.route('**/api/**', (route) => route.abort());
  await openAccount(page);
  await expectText(page, 'You may be offline.');
  await checkAccessibility(page, 'the account offline');
  await page.route('**/api/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  );
  await getButton(page, 'Try again').click();
  await expectText(page, 'This site serves the game without accounts.');
});
