// Account requests. Those that cannot simply be repeated also handle a lost reply.
import { authPaths, emailPaths, emailStatusSchema, type EmailStatus } from '@deadhead/protocol';
import {
  requestJson,
  createJsonPost,
  BackupError,
  getErrorCode,
  postJson,
} from '../../backup/api.ts';
import type { Backup } from '../../backup/backup.ts';

/** After these, the server may or may not have applied the request. */
const INDETERMINATE_CODES = ['UNREACHABLE', 'NO_ACCOUNTS', 'SERVER_FAULT', 'DATABASE_UNAVAILABLE'];
/** How the server rejects a password change that it has already applied. */
const REPEAT_CODES = ['UNAUTHORIZED', 'INVALID_PASSWORD'];
const MAX_ATTEMPTS = 2;

/** Whether an earlier password change from this page may have been applied. */
let isChangeUnresolved = false;

function isIndeterminate(error: unknown): boolean {
  return INDETERMINATE_CODES.includes(getErrorCode(error) ?? '');
}

/** Rejects with `code` if the outcome of `request` is unknown. */
export function reportUnknownOutcome(request: Promise<void>, code: string): Promise<void> {
  return request.catch((error: unknown) => {
    throw isIndeterminate(error) ? new BackupError(code) : error;
  });
}

/**
 * Resolves once `values.newPassword` is in effect. If the reply is lost, signing in with it shows
 * whether the change was applied, and replaces the session that the change revoked.
 */
export async function changePassword(backup: Backup, email: string, values: object): Promise<void> {
  const { newPassword: password } = values as { newPassword: string };
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    let changeError: unknown;
    try {
      await postJson(authPaths.changePassword, values);
      isChangeUnresolved = false;
      return;
    } catch (error) {
      const mayBeRepeat = isChangeUnresolved && REPEAT_CODES.includes(getErrorCode(error) ?? '');
      if (!mayBeRepeat && !isIndeterminate(error)) {
        if (attempt > 0) break;
        throw error;
      }
      isChangeUnresolved = true;
      changeError = error;
    }
    try {
      await backup.signIn(authPaths.signIn, { email, password });
      isChangeUnresolved = false;
      return;
    } catch (error) {
      if (getErrorCode(error) !== 'INVALID_EMAIL_OR_PASSWORD') break;
      if (!isIndeterminate(changeError)) throw changeError;
      // The lost request may still arrive. Repeating it makes the outcome the same either way.
    }
  }
  throw new BackupError('PASSWORD_CHANGE_UNKNOWN');
}

export function fetchEmailStatus(): Promise<EmailStatus> {
  return requestJson(emailStatusSchema, emailPaths.status);
}

export function changeEmail(values: object): Promise<EmailStatus> {
  return requestJson(emailStatusSchema, emailPaths.change, createJsonPost(values));
}

export function resendConfirmation(): Promise<EmailStatus> {
  return requestJson(emailStatusSchema, emailPaths.sendConfirmation, createJsonPost({}));
}
