import { authPaths, emailPaths, paths, sessionSchema } from '@deadhead/protocol';
import { afterAll, expect, test } from 'vitest';
import { describeEachDatabase } from './each-database.ts';
import { startMailbox } from './mailbox.ts';
import { getFailure, PASSWORD, Player } from './player.ts';

const { inbox, smtpUrl, waitForToken, close } = await startMailbox();
afterAll(close);

const getSettings = () => ({
  SMTP_URL: smtpUrl,
  MAIL_FROM: 'Deadhead <deadhead@example.com>',
  BETTER_AUTH_URL: 'https://example.com/game',
  LOG_LEVEL: 'debug',
  // By default, better-auth disables its origin check under this value.
  NODE_ENV: 'test',
});

describeEachDatabase((server) => {
  const isSignedIn = async (player) => (await player.fetch(paths.saves)).ok;

  test('health reports passwordReset, and an HTTPS public URL enables HSTS', async () => {
    const response = await fetch(`${server.url}/${paths.health}`);
    expect(await response.json()).toEqual({ accounts: true, passwordReset: true });
    expect(response.headers.get('strict-transport-security')).toMatch(/^max-age=\d+$/);
  });

  test('sign-up, sign-out and sign-in work, and the address is normalized', async () => {
    const player = await Player.signUp(server.url);
    const getSession = async () =>
      sessionSchema.parse(await (await player.fetch(authPaths.session)).json());
    expect((await getSession()).user.email).toBe(player.email);
    const oldCookie = player.copy();
    await player.post(authPaths.signOut, {});
    expect(await getSession()).toBeNull();
    expect(await isSignedIn(oldCookie)).toBe(false);

    expect(await getFailure(player.signIn('the wrong one'))).toBe('401 INVALID_EMAIL_OR_PASSWORD');
    player.email = ` ${player.email.toUpperCase()} `;
    const cookie = (await player.signIn()).headers.get('set-cookie');
    expect(cookie).toMatch(/HttpOnly; Secure; SameSite=Lax/);
    expect(await isSignedIn(player)).toBe(true);
  });

  test('an invalid sign-up is rejected with a specific code', async () => {
    const player = await Player.signUp(server.url);
    const signUp = (email, password) =>
      getFailure(player.post(authPaths.signUp, { email, password }));
    expect(await signUp(player.email, PASSWORD)).toBe('422 USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL');
    expect(await signUp('new@example.com', 'short')).toBe('400 PASSWORD_TOO_SHORT');
    expect(await signUp('new@example.com', 'x'.repeat(129))).toBe('400 PASSWORD_TOO_LONG');
    expect(await signUp('new@example.com', 'x'.repeat(5000))).toBe('413 TOO_LARGE');
    expect(await signUp('nobody', PASSWORD)).toBe('400 VALIDATION_ERROR');
    expect(await signUp(undefined, PASSWORD)).toBe('400 BAD_REQUEST');
    expect(await getFailure(player.post('api/auth/update-user', { name: 'x' }))).toBe(
      '404 NOT_FOUND',
    );
  });

  test('only same-origin pages can POST', async () => {
    const getStatus = async (headers) =>
      (await new Player(server.url).post(authPaths.signOut, {}, headers)).status;
    expect(await getStatus({ origin: server.url })).toBe(200);
    expect(await getStatus({ origin: 'https://example.com' })).toBe(200);
    expect(
      await getStatus({ origin: 'http://localhost:5173', 'sec-fetch-site': 'same-origin' }),
    ).toBe(200);
    expect(await getStatus({ origin: 'https://example.org' })).toBe(403);
    expect(await getStatus({ origin: 'null' })).toBe(403);
    expect(
      await getStatus({ origin: 'https://a.example.com', 'sec-fetch-site': 'same-site' }),
    ).toBe(403);
  });

  test('a password change requires the current password, and revokes other sessions', async () => {
    const phone = await Player.signUp(server.url);
    const tablet = new Player(server.url, phone.email);
    await tablet.signIn();
    const changePassword = (currentPassword) =>
      phone.post(authPaths.changePassword, { currentPassword, newPassword: 'a newer password' });
    expect(await getFailure(changePassword('a guess at it'))).toBe('400 INVALID_PASSWORD');
    expect((await changePassword(PASSWORD)).status).toBe(200);
    expect([await isSignedIn(phone), await isSignedIn(tablet)]).toEqual([true, false]);
    expect((await tablet.signIn('a newer password')).status).toBe(200);
  });

  test('a reset link works once, and no secret is logged', async () => {
    const player = await Player.signUp(server.url);
    const stored = await player.store('company');
    const confirmationToken = await waitForToken(player.email, 'confirm-email');
    await player.post(emailPaths.confirm, { token: confirmationToken });
    const otherDevice = new Player(server.url, player.email);
    const requestReset = async (email) =>
      (await otherDevice.post(authPaths.requestPasswordReset, { email })).text();
    const listResetMails = () => inbox.filter(({ subject }) => subject.startsWith('Reset'));
    inbox.length = 0;
    expect(await requestReset('nobody@example.com')).toBe(await requestReset(player.email));
    await expect.poll(listResetMails, { timeout: 20_000 }).toHaveLength(1);
    expect(listResetMails()[0].to).toMatchObject([{ address: player.email }]);
    const [, token] = /^https:\/\/example\.com\/game\/#\/reset-password\/(\w+)$/m.exec(
      listResetMails()[0].text,
    );

    const resetPassword = () =>
      otherDevice.post(authPaths.resetPassword, { token, newPassword: 'a newer password' });
    expect((await resetPassword()).status).toBe(200);
    expect(await getFailure(resetPassword())).toBe('400 INVALID_TOKEN');
    expect(await isSignedIn(player.copy())).toBe(false);
    await otherDevice.signIn('a newer password');
    expect(await otherDevice.saves()).toEqual([stored]);

    expect(server.output()).toContain(authPaths.resetPassword);
    const sessionToken = /=(\w+)/.exec(player.cookie)[1];
    for (const secret of [
      token,
      confirmationToken,
      sessionToken,
      PASSWORD,
      'a newer password',
      player.email,
    ]) {
      expect(server.output()).not.toContain(secret);
    }
  });

  test('an account receives at most five reset emails an hour', async () => {
    const [target, other] = [await Player.signUp(server.url), await Player.signUp(server.url)];
    for (const { email } of [target, other]) await waitForToken(email, 'confirm-email');
    for (const { email } of [...Array(7).fill(target), other]) {
      expect((await other.post(authPaths.requestPasswordReset, { email })).status).toBe(200);
    }
    const mailsTo = ({ email }) => inbox.filter(({ to }) => to[0].address === email).length;
    await expect.poll(() => [mailsTo(target), mailsTo(other)], { timeout: 20_000 }).toEqual([5, 1]);
  });

  test('account deletion requires the password, and frees the address', async () => {
    const player = await Player.signUp(server.url);
    await player.store('company');
    const deleteAccount = (password) => player.copy().post(authPaths.deleteAccount, { password });
    expect(await getFailure(deleteAccount(''))).toBe('400 BAD_REQUEST');
    expect(await getFailure(deleteAccount('a guess at it'))).toBe('400 INVALID_PASSWORD');
    expect((await deleteAccount(PASSWORD)).status).toBe(200);
    expect(await isSignedIn(player)).toBe(false);
    await player.post(authPaths.signUp, { email: player.email, password: PASSWORD });
    expect(await player.saves()).toEqual([]);
  });
}, getSettings);
