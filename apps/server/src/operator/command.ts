import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getDataDir, openDatabase } from '../database/open.ts';
import { getRootCause } from '../root-cause.ts';
import type { Layout, Settings } from '../settings.ts';
import { DirectoryLockedError, StartupError } from '../startup-error.ts';
import { actionSchema, runAction, type Action, type ActionResult } from './actions.ts';
import { sendAction } from './control.ts';

/** Runs `input` on the database, or through the server that has locked DATA_DIR. */
export async function runAccountCommand(
  input: Action,
  settings: Settings,
  layout: Layout,
): Promise<ActionResult> {
  const action = actionSchema.parse(input);
  const dataDir = getDataDir(settings, layout);
  if (!settings.DATABASE_URL && !existsSync(join(dataDir, 'pglite')))
    throw new StartupError(
      `${dataDir} has no database. Set the server's DATA_DIR or DATABASE_URL.`,
    );
  try {
    const database = await openDatabase(settings, layout);
    return await runAction(database.db, action).finally(database.close);
  } catch (error) {
    if (!(error instanceof DirectoryLockedError))
      return { ok: false, message: getRootCause(error) };
    return sendAction(dataDir, action).catch((cause) => ({
      ok: false,
      message: `The process that uses ${dataDir} did not respond (${getRootCause(cause)}). Stop it, and run this command again.`,
    }));
  }
}
