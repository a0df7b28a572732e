import { hash } from 'node:crypto';

/** The form in which a session or confirmation token is stored. Tokens are random, so need no salt. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}
