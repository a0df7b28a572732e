import { authPaths, sessionSchema, type Revision } from '@deadhead/protocol';
import { HOUR_MS } from '@deadhead/sim';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Host } from '../engine/host.ts';
import { createSignal } from '../utilities/signal.ts';
import { clearPendingRevocation, isRevocationPending } from './account.ts';
import { readAccount, writeAccount, type Account } from './account.ts';
import {
  requestJson,
  createJsonPost,
  BackupError,
  getErrorCode,
  postJson,
  type Fetch,
} from './api.ts';
import { readOpenCompany } from './local.ts';
import type { SavesApi } from './saves-api.ts';
import { getDecisionCount, readStoredStatus, type BackupStatus } from './status.ts';
import { createSync, LIMIT_CODES, type Sync } from './sync.ts';

/** A failure is shown outside the account's page once it has lasted this long. */
const LASTING_FAILURE_MS = HOUR_MS;
/** A retry cannot fix these. */
const PERMANENT_CODES = ['SIGNED_OUT', 'NEWER', 'DAMAGED', ...LIMIT_CODES];
/** One side changed while the other was being read. */
const RACE_CODES = ['STALE_REVISION', 'MOVED_ON', 'MISSING_PARTS'];
const RACE_RETRY_COUNT = 3;

/** `check`, `upload` and `prepareUpload` never reject. The rest reject with the cause. */
export interface Backup extends Pick<
  SavesApi,
  'listCompanies' | 'listRevisions' | 'deleteCompany'
> {
  readonly getStatus: () => BackupStatus;
  readonly subscribe: (listener: () => void) => () => void;
  /** Fires when a newer save from another device has replaced the open company. */
  readonly onDownload: (listener: () => void) => () => void;
  /** Reads the server's history, then uploads, downloads or reports a conflict. */
  readonly check: () => Promise<void>;
  /** Like `check`, but it reads the history only if an upload fails or the last attempt did. */
  readonly upload: () => Promise<void>;
  /** Makes the next upload ready for `flush`. Returns its size, or undefined if none is due. */
  readonly prepareUpload: () => Promise<number | undefined>;
  /** Starts the prepared upload synchronously, as a request that outlives the page. */
  readonly flush: () => void;
  readonly signIn: (path: string, credentials: object) => Promise<void>;
  /** Needs no network: the session is revoked when the server can next be reached. */
  readonly signOut: () => Promise<void>;
  readonly deleteAccount: (password: object) => Promise<void>;
  /** Agrees to upload a company of another account to this one. */
  readonly adoptCompany: (companyId: string) => Promise<void>;
  /** Resolves a conflict by replacing `latest` with this device's save. */
  readonly keepDevice: (latest: Revision) => Promise<void>;
  readonly restore: Sync['restore'];
}

/** Each sign-in has its own queue, so a request that hangs cannot block the next account. */
interface Session {
  account: Account;
  sync: Sync;
  enqueue: LimitFunction;
}

/** It starts no request by itself: see `startSchedule`. */
export function createBackup(host: Host, fetchPath: Fetch): Backup {
  const { database } = host;
  const changed = createSignal();
  const downloaded = createSignal();
  const enqueueAccountRequest = pLimit(1);
  let status: BackupStatus = {};
  let session: Session | undefined;
  let { phase } = host.getStatus();
  let decisionCount = getDecisionCount(host);

  function setStatus(next: BackupStatus): void {
    status = next;
    changed.emit();
  }

  function setAccount(account: Account | null): void {
    const next: Session | null = account && {
      account,
      enqueue: pLimit(1),
      sync: createSync(host, account, fetchPath, () => session === next),
    };
    session = next ?? undefined;
    setStatus({ account });
  }

  function getSession(): Session {
    if (!session) throw new BackupError('SIGNED_OUT');
    return session;
  }

  /** Reads the status from storage. It also assigns an unclaimed company to the account. */
  async function refreshStatus(changes: Partial<BackupStatus> = {}): Promise<void> {
    const [current, phaseBefore, countBefore] = [session, phase, decisionCount];
    if (!current) return;
    const { marks } = current.sync;
    let stored = await database.read((tables) => readStoredStatus(tables, marks));
    if (stored.needsConsent) {
      stored = await database.write(async (tables) => {
        const company = await readOpenCompany(tables);
        if (company && session === current) await marks.claim(tables, company.companyId);
        return readStoredStatus(tables, marks);
      });
    }
    if (session !== current) return;
    if (phase !== phaseBefore || decisionCount !== countBefore) return refreshStatus(changes);
    const { account, failure, closedError } = status;
    setStatus({ account, failure, closedError, ...stored, ...changes });
  }

  async function recordFailure({ sync }: Session, error: unknown): Promise<void> {
    const needsPlayer = PERMANENT_CODES.includes(getErrorCode(error) ?? '');
    try {
      await refreshStatus();
      if (status.isUnsent && status.failingSinceMs === undefined) {
        await database.write(async (tables) => {
          const companyId = (await readOpenCompany(tables))?.companyId ?? '';
          await sync.marks.update(tables, companyId, (mark) => ({
            ...mark,
            failingSinceMs: Date.now(),
          }));
        });
      }
    } catch {
      // Storage is failing as well, which the engine reports.
    }
    const failingMs = Date.now() - (status.failingSinceMs ?? Date.now());
    const isLasting = needsPlayer || failingMs >= LASTING_FAILURE_MS;
    if (session?.sync === sync)
      setStatus({ ...status, failure: { error, needsPlayer, isLasting } });
  }

  /** Runs in the queue of `current`. A failure goes into the status. */
  async function runAttempt(
    current: Session,
    isOptimistic: boolean,
    retryCount = RACE_RETRY_COUNT,
  ): Promise<void> {
    const { sync } = current;
    if (session !== current) return;
    try {
      await refreshStatus();
      let { closedError } = status;
      if (host.getStatus().phase.name !== 'playing') await sync.checkSession();
      else {
        const canSkipHistory = isOptimistic && status.backedUp && !status.failure;
        if (!canSkipHistory || !(await sync.uploader.uploadOpen())) {
          if ((await sync.reconcileCompany()).name === 'download') downloaded.emit();
          await refreshStatus();
          closedError = await sync.uploadClosed();
        }
      }
      if (session === current) await refreshStatus({ failure: undefined, closedError });
    } catch (error) {
      if (session !== current) return;
      const isRace = RACE_CODES.includes(getErrorCode(error) ?? '');
      if (isRace && retryCount > 0) return runAttempt(current, false, retryCount - 1);
      await recordFailure(current, error);
    }
  }

  /** Runs in the queue of account requests. After a failure, the next `check` tries again. */
  async function revokeSession(): Promise<void> {
    try {
      if (!(await isRevocationPending(database))) return;
      await postJson(authPaths.signOut, {}, fetchPath);
      await clearPendingRevocation(database);
    } catch {
      // The revocation stays pending.
    }
  }

  /** Another tab may have signed in or out, or changed the account's address. */
  async function reloadAccount(): Promise<void> {
    const before = session;
    const account = await readAccount(database, status.account);
    if (session !== before) return;
    if (!account || account.id !== session?.account.id) setAccount(account);
    else if (account.email !== status.account?.email) setStatus({ ...status, account });
  }

  async function runSync(isOptimistic: boolean): Promise<void> {
    try {
      await reloadAccount();
    } catch (error) {
      const failure = { error, needsPlayer: false, isLasting: false };
      return setStatus({ ...status, account: status.account ?? null, failure });
    }
    const current = session;
    await (current
      ? current.enqueue(() => runAttempt(current, isOptimistic))
      : enqueueAccountRequest(revokeSession));
  }

  /** Runs an action that the player chose, and updates the status before it settles. */
  async function runAction(action: (current: Session) => Promise<void>): Promise<void> {
    const current = getSession();
    await current.enqueue(async () => {
      try {
        await action(current);
      } catch (error) {
        // The retry is not awaited, so that the error shows at once.
        void runSync(false);
        throw error;
      } finally {
        await refreshStatus();
      }
    });
  }

  async function signOut(): Promise<void> {
    await writeAccount(database, null);
    setAccount(null);
    void enqueueAccountRequest(revokeSession);
  }

  host.subscribe(() => {
    if (host.getStatus().phase === phase) return;
    ({ phase } = host.getStatus());
    decisionCount = getDecisionCount(host);
    if (!session) return;
    session.sync.uploader.discardPrepared();
    // Until storage has been read, nothing is known of the save that is now open.
    setStatus({ ...status, isUnsent: true, conflict: undefined });
    // Outside the queue, so that a new company is claimed even while a request hangs.
    refreshStatus().catch(() => undefined);
  });
  host.onCommit(({ decisions }) => {
    if (decisionCount === undefined || decisionCount === decisions) return;
    decisionCount = decisions;
    if (session && !status.isUnsent) setStatus({ ...status, isUnsent: true });
  });

  return {
    getStatus: () => status,
    subscribe: changed.listen,
    onDownload: downloaded.listen,
    check: () => runSync(false),
    upload: () => runSync(true),
    prepareUpload: async () =>
      phase.name === 'playing'
        ? session?.sync.uploader.prepare().catch(() => undefined)
        : undefined,
    flush: () => session?.sync.uploader.flush(),
    listCompanies: async () => getSession().sync.api.listCompanies(),
    listRevisions: async (companyId) => getSession().sync.api.listRevisions(companyId),
    deleteCompany: async (companyId) => getSession().sync.api.deleteCompany(companyId),
    signOut,

    async signIn(path, credentials) {
      await enqueueAccountRequest(async () => {
        await revokeSession();
        const account = (
          await requestJson(sessionSchema, path, createJsonPost(credentials), fetchPath)
        )?.user;
        if (!account) throw new BackupError('NO_ACCOUNTS');
        await writeAccount(database, account);
        setAccount(account);
        await refreshStatus();
      });
      void runSync(false);
    },

    async deleteAccount(password) {
      const { marks } = getSession().sync;
      await postJson(authPaths.deleteAccount, password, fetchPath);
      await signOut();
      // Empty marks remain, so that the next account is asked before it receives these companies.
      await database.write(marks.reset);
    },

    adoptCompany: (companyId) =>
      runAction(async (current) => {
        const { marks } = current.sync;
        await database.write(async (tables) =>
          marks.put(tables, companyId, (await marks.get(tables, companyId)) ?? {}),
        );
        await runAttempt(current, false);
      }),

    keepDevice: (latest) =>
      runAction(async (current) => {
        await current.sync.overruleRevision(latest);
        await runAttempt(current, false);
        if (status.failure) throw status.failure.error;
        // Another device uploaded after the player saw `latest`, which is a new conflict.
        if (status.conflict) throw new BackupError('MOVED_ON');
      }),

    async restore(...choice) {
      await runAction(async (current) => {
        // The open company is uploaded before it is replaced.
        if (status.isUnsent && !status.conflict) await runAttempt(current, true);
        await current.sync.restore(...choice);
        setStatus({ ...status, failure: undefined });
      });
      void runSync(false);
    },
  };
}
