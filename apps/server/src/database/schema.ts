import type { Summary } from '@deadhead/protocol';
import {
  bigint,
  boolean,
  customType,
  foreignKey,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
} from 'drizzle-orm/pg-core';
import { hashToken } from '../token-hash.ts';

/** Hashes each value that is stored in the column or compared with it. */
const hashedText = customType<{ data: string }>({ dataType: () => 'text', toDriver: hashToken });
const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });
const defineTimestamp = (name: string) => timestamp(name, { withTimezone: true });
const timestamps = {
  createdAt: defineTimestamp('created_at').notNull(),
  updatedAt: defineTimestamp('updated_at').notNull(),
};
const defineUserId = () =>
  text('user_id')
    .notNull()
    .references(() => user.id, { onDelete: 'cascade' });

// The first four tables have the names and fields that better-auth requires.

export const user = pgTable('user', {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean('email_verified').notNull().default(false),
  image: text(),
  ...timestamps,
});

export const session = pgTable(
  'session',
  {
    id: text().primaryKey(),
    userId: defineUserId(),
    token: hashedText().notNull().unique(),
    expiresAt: defineTimestamp('expires_at').notNull(),
    ipAddress: text('ip_address'),
    userAgent: text('user_agent'),
    ...timestamps,
  },
  (table) => [index().on(table.userId)],
);

export const account = pgTable(
  'account',
  {
    id: text().primaryKey(),
    userId: defineUserId(),
    accountId: text('account_id').notNull(),
    providerId: text('provider_id').notNull(),
    password: text(),
    accessToken: text('access_token'),
    refreshToken: text('refresh_token'),
    idToken: text('id_token'),
    accessTokenExpiresAt: defineTimestamp('access_token_expires_at'),
    refreshTokenExpiresAt: defineTimestamp('refresh_token_expires_at'),
    scope: text(),
    ...timestamps,
  },
  (table) => [index().on(table.userId)],
);

/** Password reset tokens, hashed. Triggers delete them when the password or address changes. */
export const verification = pgTable(
  'verification',
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text()
      .notNull()
      .references(() => user.id, { onDelete: 'cascade' }),
    expiresAt: defineTimestamp('expires_at').notNull(),
    ...timestamps,
  },
  (table) => [index().on(table.identifier), index().on(table.value)],
);

/** The account's one outstanding confirmation link, for its current address or a new one. */
export const emailConfirmation = pgTable('email_confirmation', {
  userId: defineUserId().primaryKey(),
  email: text().notNull(),
  tokenHash: text('token_hash').notNull().unique(),
  expiresAt: defineTimestamp('expires_at').notNull(),
});

/** One row a company. Uploads race for it, and its lock puts them in order. */
export const company = pgTable(
  'company',
  {
    userId: defineUserId(),
    companyId: text('company_id').notNull(),
    latestTag: text('latest_tag').notNull(),
    /** The last number given out, which a revision set aside may hold rather than the latest. */
    lastNumber: integer('last_number').notNull(),
    /** What its revisions and parts count towards the account's quota. */
    storedBytes: integer('stored_bytes').notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.userId, table.companyId] })],
);

export const revision = pgTable(
  'revision',
  {
    /** The ETag's text. Random, so it cannot recur after a restore or a deletion. */
    tag: text().primaryKey(),
    userId: text('user_id').notNull(),
    companyId: text('company_id').notNull(),
    number: integer().notNull(),
    uploadId: text('upload_id').notNull(),
    /** Not jsonb, which refuses some text that a name can hold. */
    summary: json().$type<Summary>().notNull(),
    storedAtMs: bigint('stored_at_ms', { mode: 'number' }).notNull(),
    kept: boolean().notNull(),
    /** The end of the save, after its parts. With no parts, the whole save. */
    bytes: bytea().notNull(),
    partIds: text('part_ids').array().notNull().default([]),
    /** The total size of the parts in `partIds`. */
    partBytes: integer('part_bytes').notNull().default(0),
  },
  (table) => [
    index().on(table.userId, table.companyId, table.number),
    foreignKey({
      name: 'revision_company_fk',
      columns: [table.userId, table.companyId],
      foreignColumns: [company.userId, company.companyId],
    }).onDelete('cascade'),
  ],
);

/** An immutable gzip member, shared by the revisions of one company that list its id. */
export const part = pgTable(
  'part',
  {
    userId: text('user_id').notNull(),
    companyId: text('company_id').notNull(),
    partId: text('part_id').notNull(),
    bytes: bytea().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.companyId, table.partId] }),
    foreignKey({
      name: 'part_company_fk',
      columns: [table.userId, table.companyId],
      foreignColumns: [company.userId, company.companyId],
    }).onDelete('cascade'),
  ],
);

/** The columns that rate-limiter-flexible requires, in its order. */
export const rateLimit = pgTable('rate_limit', {
  key: text().primaryKey(),
  points: integer().notNull(),
  expire: bigint({ mode: 'number' }),
});

export const secret = pgTable('secret', {
  name: text().primaryKey(),
  value: text().notNull(),
});
