import type { Revision } from '@deadhead/protocol';
import type { Host } from '../engine/host.ts';
import type { Tables } from '../engine/schema.ts';
import type { Account } from './account.ts';
import { getErrorCode } from './api.ts';
import { isSamePoint } from './decide.ts';
import { listUnsentClosed, readOpenCompany } from './local.ts';
import type { Marks } from './marks.ts';

/** What the device's storage says of the open company and the closed ones. */
export interface StoredStatus {
  /** The open company's last revision in common with the server. */
  backedUp?: Revision;
  isUnsent?: boolean;
  /** The server's side of a conflict. */
  conflict?: Revision;
  /** The open company belongs to another account, and is not uploaded until the player agrees. */
  needsConsent?: boolean;
  /** The names of closed companies that have unsent moves. */
  unsentNames?: string[];
  failingSinceMs?: number;
}

export interface BackupStatus extends StoredStatus {
  /** Undefined until it has been read. */
  account?: Account | null;
  failure?: { error: unknown; needsPlayer: boolean; isLasting: boolean };
  /** Why a closed company was refused. It does not stop the open company's uploads. */
  closedError?: unknown;
}

export async function readStoredStatus(tables: Tables, marks: Marks): Promise<StoredStatus> {
  const unsentNames = (await listUnsentClosed(tables, marks)).map(({ summary }) => summary.name);
  const company = await readOpenCompany(tables);
  if (!company) return { unsentNames };
  const mark = await marks.get(tables, company.companyId);
  return {
    unsentNames,
    backedUp: mark?.base?.revision,
    isUnsent: !!mark?.conflict || !isSamePoint(company.point, mark?.base),
    conflict: mark?.conflict,
    needsConsent: !mark,
    failingSinceMs: mark?.failingSinceMs,
  };
}

export function getDecisionCount(host: Host): number | undefined {
  const { phase } = host.getStatus();
  return phase.name === 'playing' ? phase.engine.getGame().state.decisions : undefined;
}

export function isLapsed({ failure }: BackupStatus): boolean {
  return getErrorCode(failure?.error) === 'SIGNED_OUT';
}

/** Whether any company of the signed-in account has moves that only this device stores. */
export function hasUnsentMoves({ isUnsent, needsConsent, unsentNames }: BackupStatus): boolean {
  return (!!isUnsent && !needsConsent) || !!unsentNames?.length;
}
