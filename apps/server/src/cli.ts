import { parseArgs } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import type { Action } from './operator/actions.ts';
import { getRootCause } from './root-cause.ts';
import { readSettings, type Layout } from './settings.ts';
import { StartupError } from './startup-error.ts';

const USAGE = `Usage: deadhead                                 serve the game, with accounts and backups
       deadhead reset-password <email>          print a new password, and sign the account out
       deadhead delete-account <email> --yes    delete the account and its backups
       deadhead --help | --version

In a checkout, write "npm start --" for "deadhead". The account commands need the server's
settings, and work whether or not it is running.

Settings come from the environment, then from deadhead.env in the current directory (in a
checkout, from .env). All are optional:

  PORT                 3000
  HOST                 127.0.0.1; use 0.0.0.0 to let phones on your network in
  DATA_DIR             ~/.deadhead (in a checkout, data/); holds the built-in database
  DATABASE_URL         a PostgreSQL database to use instead
  BETTER_AUTH_URL      the game's public address
  BETTER_AUTH_SECRET   signs cookies; generated if unset
  SMTP_URL, MAIL_FROM  turn on address confirmation and password reset by email
  TRUST_PROXY          your reverse proxy's address
  AUTH_RATE_LIMIT      20 sign-in attempts a minute from one address
  API_RATE_LIMIT       600 requests a minute from one address
  CLIENT_DIR           another build of the game to serve
  LOG_LEVEL            warn`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
  yes: { type: 'boolean' },
} as const;

/** Returns the text to print or the account command to run. With neither, the server starts. */
function parseArguments(): { text?: string; action?: Action } {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return { text: USAGE };
  if (values.version) return { text: manifest.version };
  const [name, email, ...extra] = positionals;
  if (name === undefined && !values.yes) return {};
  if (name !== 'reset-password' && name !== 'delete-account')
    throw new Error(`deadhead does not take "${name ?? '--yes'}".`);
  if (!email || extra.length > 0) throw new Error(`${name} takes one email address.`);
  return { action: { name, email, isConfirmed: !!values.yes } };
}

/** Exits with 2 for invalid arguments, and with 1 if the server or the command fails. */
export async function runCli(layout: Layout): Promise<void> {
  const { text, action } = await Promise.try(parseArguments).catch((error) => {
    console.error(`${getRootCause(error)}\n\n${USAGE}`);
    process.exit(2);
  });
  if (text) return console.log(text);
  try {
    const settings = readSettings(process.env);
    if (!action) return await (await import('./serve.ts')).runServer(settings, layout);
    const { runAccountCommand } = await import('./operator/command.ts');
    const { ok, message } = await runAccountCommand(action, settings, layout);
    if (!ok) throw new StartupError(message);
    console.log(message);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(action ? error.message : `Deadhead cannot start.\n${error.message}`);
    process.exit(1);
  }
}
