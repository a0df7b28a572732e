import { randomUUID } from 'node:crypto';
import { authPaths, emailPaths } from '@deadhead/protocol';
import { afterAll, expect, test } from 'vitest';
import { describeEachDatabase } from './each-database.ts';
import { startMailbox } from './mailbox.ts';
import { getFailure, PASSWORD, Player } from './player.ts';

const { inbox, smtpUrl, waitForToken, close } = await startMailbox();
afterAll(close);

const getSettings = () => ({
  SMTP_URL: smtpUrl,
  MAIL_FROM: 'deadhead@example.com',
  BETTER_AUTH_URL: 'https://example.com',
});
const createEmail = () => `${randomUUID()}@example.com`;
const getStatus = async (player) => (await player.fetch(emailPaths.status)).json();
const changeEmail = (player, email, password = PASSWORD) =>
  player.post(emailPaths.change, { email, password });
const changePassword = (player) =>
  player.post(authPaths.changePassword, { currentPassword: PASSWORD, newPassword: PASSWORD });

async function confirmEmail(player, email = player.email) {
  return player.post(emailPaths.confirm, { token: await waitForToken(email, 'confirm-email') });
}

async function requestResetToken(player) {
  await player.post(authPaths.requestPasswordReset, { email: player.email });
  return waitForToken(player.email, 'reset-password');
}

describeEachDatabase((server) => {
  const resetPassword = (token) =>
    new Player(server.url).post(authPaths.resetPassword, { token, newPassword: PASSWORD });

  async function createConfirmedPlayer() {
    const player = await Player.signUp(server.url);
    expect((await confirmEmail(player)).status).toBe(200);
    return player;
  }

  test('the owner of a mistyped address can neither confirm it nor reset the password', async () => {
    const player = await Player.signUp(server.url);
    const token = await waitForToken(player.email, 'confirm-email');
    for (const owner of [new Player(server.url), await Player.signUp(server.url)]) {
      expect(await getFailure(owner.post(emailPaths.confirm, { token }))).toBe('401 SIGNED_OUT');
      const guess = owner.post(emailPaths.confirm, { token, password: 'a wrong password' });
      expect(await getFailure(guess)).toBe('400 INVALID_PASSWORD');
    }
    await new Player(server.url).post(authPaths.requestPasswordReset, { email: player.email });
    const findMail = () => inbox.find(({ to }) => to[0].address === player.email)?.text;
    await expect.poll(findMail, { timeout: 20_000 }).toContain('never confirmed');
    expect(findMail()).not.toContain('http');
    expect(await getStatus(player)).toMatchObject({ isConfirmed: false });

    const email = createEmail();
    await changeEmail(player, email);
    expect(await getFailure(player.post(emailPaths.confirm, { token }))).toBe('400 INVALID_TOKEN');
    await confirmEmail(player, email);
    expect(await getStatus(player)).toMatchObject({ email, isConfirmed: true });
  });

  test('a resent link works once, on another device, with the password', async () => {
    const player = await Player.signUp(server.url);
    await waitForToken(player.email, 'confirm-email');
    await player.post(emailPaths.sendConfirmation, {});
    const body = { token: await waitForToken(player.email, 'confirm-email'), password: PASSWORD };
    const otherDevice = new Player(server.url);
    expect((await otherDevice.post(emailPaths.confirm, body)).status).toBe(200);
    expect(await getFailure(otherDevice.post(emailPaths.confirm, body))).toBe('400 INVALID_TOKEN');
    expect(await getStatus(player)).toMatchObject({ isConfirmed: true });
  });

  test('an address change requires the password, and applies only when confirmed', async () => {
    const [player, other] = [await createConfirmedPlayer(), await createConfirmedPlayer()];
    const stored = await player.store('company');
    const email = createEmail();
    expect(await getFailure(changeEmail(player, email, 'wrong'))).toBe('400 INVALID_PASSWORD');
    expect(await getFailure(changeEmail(player, 'nobody'))).toBe('400 INVALID_EMAIL');
    expect(await getFailure(changeEmail(player, other.email))).toBe('409 EMAIL_TAKEN');
    await changeEmail(other, email);
    const otherToken = await waitForToken(email, 'confirm-email');
    const pending = await (await changeEmail(player, ` ${email.toUpperCase()} `)).json();
    expect(pending).toMatchObject({ email: player.email, isConfirmed: true, pendingEmail: email });
    await confirmEmail(player, email);
    expect((await player.copy().signIn()).status).toBe(401);
    const otherDevice = new Player(server.url, email);
    await otherDevice.signIn();
    expect(await otherDevice.saves()).toEqual([stored]);

    const late = other.post(emailPaths.confirm, { token: otherToken });
    expect(await getFailure(late)).toBe('409 EMAIL_TAKEN');
    expect(await (await changeEmail(other, other.email)).json()).toHaveProperty(
      'pendingEmail',
      null,
    );
  });

  test.each(
    Object.entries({
      'a reset': async (player) => resetPassword(await requestResetToken(player)),
      'a password change': changePassword,
      'an address change': (player, email = createEmail()) =>
        changeEmail(player, email).then(() => confirmEmail(player, email)),
      'account deletion': (player) => player.post(authPaths.deleteAccount, { password: PASSWORD }),
    }),
  )('%s revokes earlier reset links and a pending address change', async (_name, runAction) => {
    const player = await createConfirmedPlayer();
    const resetToken = await requestResetToken(player);
    const email = createEmail();
    await changeEmail(player, email);
    const body = { token: await waitForToken(email, 'confirm-email'), password: PASSWORD };
    expect((await runAction(player)).status).toBe(200);
    expect(await getFailure(resetPassword(resetToken))).toBe('400 INVALID_TOKEN');
    expect(await getFailure(player.post(emailPaths.confirm, body))).toBe('400 INVALID_TOKEN');
  });

  test('an account sends at most five confirmation emails an hour', async () => {
    const player = await Player.signUp(server.url);
    for (let count = 1; count < 5; count++)
      expect((await changeEmail(player, createEmail())).status).toBe(200);
    expect(await getFailure(player.post(emailPaths.sendConfirmation, {}))).toBe('429 RATE_LIMITED');
  });
}, getSettings);
