import { randomBytes } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { eq } from 'drizzle-orm';
import * as z from 'zod';
import type { Db } from '../database/database.ts';
import { account, company, session, user } from '../database/schema.ts';

export const actionSchema = z.object({
  name: z.enum(['reset-password', 'delete-account']),
  email: z.string().trim().toLowerCase(),
  /** The --yes flag. */
  isConfirmed: z.boolean(),
});
export type Action = z.infer<typeof actionSchema>;

export const resultSchema = z.object({ ok: z.boolean(), message: z.string() });
export type ActionResult = z.infer<typeof resultSchema>;

export async function runAction(
  db: Db,
  { name, email, isConfirmed }: Action,
): Promise<ActionResult> {
  const [owner] = await db.select().from(user).where(eq(user.email, email));
  if (!owner) return { ok: false, message: `No account has the address ${email}.` };

  if (name === 'delete-account') {
    const companyCount = await db.$count(company, eq(company.userId, owner.id));
    const target = `${email} and its backups (companies: ${companyCount})`;
    if (!isConfirmed)
      return { ok: false, message: `Nothing was deleted. Add --yes to delete ${target}.` };
    await db.delete(user).where(eq(user.id, owner.id));
    return { ok: true, message: `Deleted ${target}.` };
  }

  const password = randomBytes(8).toString('hex');
  const changes = { password: await hashPassword(password), updatedAt: new Date() };
  await db.transaction(async (transaction) => {
    await transaction.update(account).set(changes).where(eq(account.userId, owner.id));
    await transaction.delete(session).where(eq(session.userId, owner.id));
  });
  return { ok: true, message: `Signed ${email} out on every device. New password: ${password}` };
}
