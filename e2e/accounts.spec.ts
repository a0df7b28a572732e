import { expect, test as base, type Page } from '@playwright/test';
import { startMailbox } from '../apps/server/test/mailbox.ts';
import { startServer } from '../apps/server/test/start-server.ts';
import { authPaths, paths } from '../packages/protocol/src/index.ts';
import { checkAccessibility } from './support/accessibility.ts';
import { createEmail, expectText, PASSWORD, signIn } from './support/account.ts';
import { getButton } from './support/device.ts';

const NEW_PASSWORD = 'battery staple';
const CHANGE_ROUTE = `**/${authPaths.changePassword}`;

async function createAccount(page: Page, url = '.') {
  const email = createEmail();
  await page.goto(`${url}/#/settings/account`);
  await signIn(page, email, PASSWORD, 'Create account');
  await expectText(page, `Signed in as ${email}`);
  return email;
}

async function submitPasswordChange(page: Page) {
  await getButton(page, 'Change password').click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await getButton(page, 'Save password').click();
}

async function submitEmailChange(page: Page, email: string) {
  await getButton(page, 'Change email').click();
  await page.getByLabel('New email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await checkAccessibility(page, 'an email change');
  await getButton(page, 'Save email').click();
}

/** `dropReply` has the server apply a password change, while the page gets no reply or cookie. */
const test = base.extend<{ dropReply: (onApplied?: () => Promise<void>) => Promise<unknown> }>({
  dropReply: ({ page, request }, provide) =>
    provide((onApplied) =>
      page.route(
        CHANGE_ROUTE,
        async (route) => {
          const headers = await route.request().allHeaders();
          await expect(await request.fetch(route.request(), { headers })).toBeOK();
          await onApplied?.();
          await route.abort();
        },
        { times: 1 },
      ),
    ),
});

for (const loss of ['request', 'reply', 'reply and connection']) {
  test(`a password change completes after a lost ${loss}`, async ({ page, context, dropReply }) => {
    const email = await createAccount(page);
    if (loss === 'request') await page.route(CHANGE_ROUTE, (route) => route.abort(), { times: 1 });
    else if (loss === 'reply') await dropReply();
    else await dropReply(() => context.setOffline(true));
    await submitPasswordChange(page);
    if (loss === 'reply and connection') {
      await expectText(page, 'your password may or may not have changed');
      await checkAccessibility(page, 'an unconfirmed password change');
      await context.setOffline(false);
      await expectText(page, 'You have been signed out');
      await signIn(page, email, NEW_PASSWORD);
      await expectText(page, `Signed in as ${email}`);
    } else await expectText(page, 'Password changed.');
    await expect(await page.request.get(paths.saves)).toBeOK();
    const data = { email, password: NEW_PASSWORD };
    await expect(await page.request.post(authPaths.signIn, { data })).toBeOK();
  });
}

test('without a mail server, an address changes at once', async ({ page }) => {
  await createAccount(page);
  const email = createEmail();
  await submitEmailChange(page, email);
  await expectText(page, `Signed in as ${email}`);
});

test('a mistyped address is corrected, and confirmed in another browser', async ({
  page,
  browser,
}) => {
  const { smtpUrl, waitForToken, close } = await startMailbox();
  const server = await startServer({
    BETTER_AUTH_URL: 'http://127.0.0.1',
    SMTP_URL: smtpUrl,
    MAIL_FROM: 'deadhead@example.com',
  });
  const otherPage = await browser.newPage();
  try {
    await createAccount(page, server.url);
    await expectText(page, 'you can’t reset a forgotten password');
    await checkAccessibility(page, 'an unconfirmed address');
    const email = createEmail();
    await submitEmailChange(page, email);
    await expectText(page, `Your email changes to ${email}`);

    const token = await waitForToken(email, 'confirm-email');
    await otherPage.goto(`${server.url}/#/confirm-email/${token}`);
    await otherPage.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await checkAccessibility(otherPage, 'an address confirmation');
    await getButton(otherPage, 'Confirm email').click();
    await expectText(otherPage, 'Email confirmed.');

    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expectText(page, `Signed in as ${email}`);
    await expect(getButton(page, 'Send a new link')).toBeHidden();
  } finally {
    await otherPage.close();
    await server.stop();
    close();
  }
});
