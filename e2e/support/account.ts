import { gunzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import {
  encodeHeader,
  HEADERS,
  paths,
  SAVE_CONTENT_TYPE,
} from '../../packages/protocol/src/index.ts';
import type { Revision } from '../../packages/protocol/src/index.ts';
import type { Save } from '../../packages/sim/src/index.ts';
import { getButton, expectStoredName, renameCompany } from './device.ts';
import { expectPlaying } from './game.ts';

export const PASSWORD = 'correct horse';

export const createEmail = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;

export const goTo = (page: Page, hash: string) =>
  page.evaluate((hash) => void (location.hash = hash), hash);

export const openAccount = (page: Page) => goTo(page, '/settings/account');

export const expectText = (page: Page, text: string | RegExp) =>
  expect(page.getByText(text)).toBeVisible();

export async function signIn(page: Page, email: string, password = PASSWORD, mode = 'Sign in') {
  await page.getByRole('radio', { name: mode }).check();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await getButton(page, mode).click();
}

/** Makes an account, and waits for the open company's first backup. */
export async function signUp(page: Page, email = createEmail()) {
  await openAccount(page);
  await signIn(page, email, PASSWORD, 'Create account');
  await expectText(page, 'Every move is backed up');
  return email;
}

/** From the first screen. */
export async function restoreCompany(page: Page, email: string, name: string) {
  await page.goto('./');
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, email);
  await getButton(page, name).click();
  await getButton(page, 'Play this company').click();
  await expectPlaying(page);
}

/** A decision that is easy to find again: a new name. */
export async function makeMove(page: Page, name: string) {
  await renameCompany(page, name);
  await expectStoredName(page, name);
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function listCompanies(page: Page): Promise<Revision[]> {
  return (await (await page.request.get(paths.saves)).json()).saves;
}

export function expectBackedUp(page: Page, ...names: string[]) {
  return expect
    .poll(async () => (await listCompanies(page)).map(({ summary }) => summary.name))
    .toEqual(names);
}

/** The saves in the history of the company that was backed up last, newest first. */
export async function listBackups(page: Page): Promise<(Save & { kept: boolean })[]> {
  const [{ companyId }] = await listCompanies(page);
  const { revisions } = await (await page.request.get(paths.revisions(companyId))).json();
  return Promise.all(
    revisions.map(async ({ revision, kept }: Revision) => {
      const response = await page.request.get(paths.revision(companyId, revision));
      return { ...JSON.parse(gunzipSync(await response.body()).toString()), kept };
    }),
  );
}

/** Stores bytes as another device would: over `latest`, or as the company's first revision. */
export async function uploadBytes(page: Page, latest: Revision, data: Buffer, isFirst = false) {
  const headers = {
    'content-type': SAVE_CONTENT_TYPE,
    [HEADERS.upload]: encodeHeader({ uploadId: crypto.randomUUID(), summary: latest.summary }),
    ...(isFirst ? { 'if-none-match': '*' } : { 'if-match': latest.etag }),
  };
  await expect(await page.request.put(paths.save(latest.companyId), { headers, data })).toBeOK();
}
