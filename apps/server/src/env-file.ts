import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Loads `path` into `process.env`, without overriding variables that are already set. */
export function loadEnvFile(path: string): void {
  if (!existsSync(path)) return;
  // TextDecoder strips the byte-order mark that Windows editors write.
  const settings = parseEnv(new TextDecoder().decode(readFileSync(path)));
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value;
}
