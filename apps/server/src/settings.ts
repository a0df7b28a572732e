import ipaddr from 'ipaddr.js';
import * as z from 'zod';
import { StartupError } from './startup-error.ts';

function createIntegerSchema(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}, in digits only`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

function createUrlSchema(scheme: RegExp, example: string): z.ZodType<string, string> {
  return z
    .string()
    .refine((text) => scheme.test(text) && URL.canParse(text), `must be a URL like ${example}`);
}

const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const isProxy = (text: string): boolean =>
  PROXY_RANGES.includes(text) ||
  (/[.:]/.test(text) && (ipaddr.isValid(text) || ipaddr.isValidCIDR(text)));

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const settingsSchema = z
  .object({
    PORT: createIntegerSchema(0, 65535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    DATA_DIR: z.string().optional(),
    CLIENT_DIR: z.string().optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must be a URL like postgres://user:password@host/deadhead')
      .optional(),
    BETTER_AUTH_SECRET: z.string().min(32, 'must be at least 32 characters long').optional(),
    BETTER_AUTH_URL: createUrlSchema(/^https?:\/\//i, 'https://game.example.com')
      .transform((text) => new URL(text.replace(/\/*$/, '/')))
      .optional(),
    SMTP_URL: createUrlSchema(/^smtps?:\/\//, 'smtps://user:password@mail.example.com').optional(),
    MAIL_FROM: z.string().includes('@', 'must be an email address').optional(),
    TRUST_PROXY: z
      .string()
      .transform((text) => text.split(/\s*,\s*/))
      .refine(
        (proxies) => proxies.every(isProxy),
        `must list your proxies: addresses, CIDR ranges or ${PROXY_RANGES.join(', ')}`,
      )
      .optional(),
    AUTH_RATE_LIMIT: createIntegerSchema(1, 1e9).default(20),
    API_RATE_LIMIT: createIntegerSchema(1, 1e9).default(600),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('warn'),
  })
  .superRefine((settings, context) => {
    // Links in mail must not be built from the Host header, which the requester controls.
    for (const name of ['BETTER_AUTH_URL', 'MAIL_FROM'] as const) {
      if (settings.SMTP_URL && !settings[name]) {
        context.addIssue({ code: 'custom', path: [name], message: 'is needed with SMTP_URL' });
      }
    }
  });

export type Settings = z.infer<typeof settingsSchema>;

/** Default directories, which differ between a checkout and an installed package. */
export interface Layout {
  clientDir: string;
  migrationsDir: string;
  dataDir: string;
}

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** A blank setting counts as unset. Error messages omit values, which may contain passwords. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const entries = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const result = settingsSchema.safeParse(Object.fromEntries(entries));
  if (result.success) return result.data;
  throw new StartupError(
    result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join('\n'),
  );
}
