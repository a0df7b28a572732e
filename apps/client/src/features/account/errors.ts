import { accountText } from '@deadhead/content';
import { LIMITS } from '@deadhead/protocol';
import { getErrorCode } from '../../backup/api.ts';
import { formatMessage } from '../../format/index.ts';
import { formatStorageError } from '../saves/actions.ts';

const { errors } = accountText;
const byCode: Partial<Record<string, string>> = {
  ...errors,
  VALIDATION_ERROR: errors.INVALID_EMAIL,
  UNAUTHORIZED: errors.SIGNED_OUT,
  STALE_REVISION: errors.MOVED_ON,
  MISSING_PARTS: errors.MOVED_ON,
};

export function formatBackupError(error: unknown): string {
  const code = getErrorCode(error);
  return code
    ? formatMessage(byCode[code] ?? errors.SERVER_FAULT, LIMITS)
    : formatStorageError(error);
}

/** Returns the error message for the player, or undefined if `request` succeeds. */
export function attemptRequest(request: Promise<unknown>): Promise<string | undefined> {
  return request.then(() => undefined, formatBackupError);
}
