#!/usr/bin/env node
// Entry point of the bundled `deadhead` command. The client and migrations are beside the bundle.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { runCli } from './cli.ts';
import { loadEnvFile } from './env-file.ts';

loadEnvFile('deadhead.env');
await runCli({
  clientDir: join(import.meta.dirname, 'client'),
  migrationsDir: join(import.meta.dirname, 'migrations'),
  dataDir: join(homedir(), '.deadhead'),
});
