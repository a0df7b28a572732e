import { authPaths, sessionSchema, type Revision } from '@deadhead/protocol';
import type { Save, State } from '@deadhead/sim';
import type { Host } from '../engine/host.ts';
import { readStoredSave } from '../engine/page-store.ts';
import type { CopyReason } from '../engine/schema.ts';
import type { Account } from './account.ts';
import { requestJson, BackupError, getErrorCode, type Fetch } from './api.ts';
import { decompressSave } from './archive.ts';
import { isSameCompanyState } from './compare.ts';
import { acknowledgeUploads, createOverruledBase, decideStep, findLatest } from './decide.ts';
import { isSamePoint, type Mark, type Step } from './decide.ts';
import {
  listUnsentClosed,
  readOpenCompany,
  type ClosedCompany,
  type OpenCompany,
} from './local.ts';
import { createMarks, type Marks } from './marks.ts';
import { createSavesApi, type SavesApi } from './saves-api.ts';
import { createUploader, type Uploader } from './uploader.ts';

/** Limits that only the player can make room under. */
export const LIMIT_CODES = ['TOO_MANY_COMPANIES', 'TOO_LARGE', 'ACCOUNT_FULL'];

interface Download {
  revision: Revision;
  save: Save;
  partIds: string[];
}

/** Transfers saves between this device and one account. Run one of its functions at a time. */
export interface Sync {
  readonly api: SavesApi;
  readonly marks: Marks;
  readonly uploader: Uploader;
  readonly checkSession: () => Promise<void>;
  /** Compares the open company with its history on the server, and returns the step that it took. */
  readonly reconcileCompany: () => Promise<Step>;
  /** Uploads closed companies that have unsent moves. Returns the error of one that is over a limit. */
  readonly uploadClosed: () => Promise<unknown>;
  /** Resolves a conflict in favour of this device. The next `reconcileCompany` uploads its save. */
  readonly overruleRevision: (latest: Revision) => Promise<void>;
  /** Opens a company's latest revision, or revision `number`, which then becomes the latest. */
  readonly restore: (companyId: string, reason: CopyReason, number?: number) => Promise<void>;
}

/** Once `isSignedIn` returns false, it starts no request and replaces no save. */
export function createSync(
  host: Host,
  account: Account,
  fetchPath: Fetch,
  isSignedIn: () => boolean,
): Sync {
  const { database, rules } = host;
  const marks = createMarks(account.id);
  const api = createSavesApi(account.id, (...request) =>
    isSignedIn() ? fetchPath(...request) : Promise.reject(new BackupError('SIGNED_OUT')),
  );
  const uploader = createUploader(database, marks, api);
  /** Identifies the last pair of saves that were compared and found to differ. */
  let differingPair: string | undefined;

  /** The cookie can be another account's, if a sign-in was interrupted. */
  async function checkSession(): Promise<void> {
    const session = await requestJson(sessionSchema, authPaths.session, {}, fetchPath);
    if (session?.user.id !== account.id) throw new BackupError('SIGNED_OUT');
  }

  async function downloadSave(companyId: string, number?: number): Promise<Download> {
    const { revision, parted } = await api.getRevision(companyId, number);
    return {
      revision,
      partIds: parted.partIds,
      save: await decompressSave(rules, companyId, parted),
    };
  }

  /** Stores the save and its mark atomically, and only if no move was made since `expected`. */
  async function loadSave(
    { save, revision, partIds }: Download,
    reason: CopyReason,
    expected?: OpenCompany,
    overruled?: Revision,
  ): Promise<void> {
    let isLoaded = false;
    await host.replace(save, reason, async (tables, branch) => {
      if (!isSignedIn()) throw new BackupError('SIGNED_OUT');
      if (expected && !isSamePoint(expected.point, (await readOpenCompany(tables))?.point))
        throw new BackupError('MOVED_ON');
      const base = overruled
        ? createOverruledBase(overruled, branch)
        : { revision, branch, decisions: save.state.decisions };
      await marks.put(tables, save.state.companyId, { base, partIds });
      isLoaded = true;
    });
    // Another tab has the company.
    if (!isLoaded) throw new BackupError('MOVED_ON');
  }

  /** Returns the mark of `latest` if it is the same save as `company`. */
  async function matchIdenticalSave(
    company: OpenCompany,
    latest: Revision,
  ): Promise<Mark | undefined> {
    const { companyId, point, summary, head } = company;
    const pair = `${latest.etag} ${point.branch} ${point.decisions}`;
    const isPossible =
      latest.summary.decisions === summary.decisions && latest.summary.name === summary.name;
    if (!isPossible || pair === differingPair) return undefined;
    try {
      const { revision, save, partIds } = await downloadSave(companyId);
      if (revision.etag !== latest.etag) throw new BackupError('MOVED_ON');
      if (await isSameCompanyState(rules, JSON.parse(head.stateJson) as State, save.state))
        return { base: { ...point, revision }, partIds };
    } catch (error) {
      if (getErrorCode(error) !== 'DAMAGED' && getErrorCode(error) !== 'NEWER') throw error;
    }
    differingPair = pair;
    return undefined;
  }

  async function reconcileCompany(): Promise<Step> {
    const [companyId, markBefore] = await database.read(async (tables) => {
      const id = (await readOpenCompany(tables))?.companyId;
      return [id, id === undefined ? undefined : await marks.get(tables, id)] as const;
    });
    if (!companyId || !markBefore) return checkSession().then(() => ({ name: 'none' }));
    const history = await api.listRevisions(companyId);
    const { company, step } = await database.write(async (tables) => {
      const company = await readOpenCompany(tables);
      const storedMark = await marks.get(tables, companyId);
      // `history` is outdated if a flushed upload was acknowledged in the meantime.
      const isBaseUnchanged = storedMark?.base?.revision.etag === markBefore.base?.revision.etag;
      if (company?.companyId !== companyId || !storedMark || !isBaseUnchanged)
        throw new BackupError('MOVED_ON');
      const mark = acknowledgeUploads(storedMark, history);
      const { unanswered, failingSinceMs } = mark;
      await marks.put(
        tables,
        companyId,
        history.length > 0 ? mark : { unanswered, failingSinceMs },
      );
      return { company, step: decideStep(company.point, mark, history) };
    });
    if (step.name === 'upload') await uploader.uploadOpen();
    if (step.name === 'download') await loadSave(await downloadSave(companyId), 'backup', company);
    if (step.name !== 'conflict') return step;
    const identical = await matchIdenticalSave(company, step.latest);
    await database.write((tables) =>
      marks.update(tables, companyId, (mark) => identical ?? { ...mark, conflict: step.latest }),
    );
    return identical ? reconcileCompany() : step;
  }

  async function uploadClosedCompany(company: ClosedCompany): Promise<void> {
    const { companyId, point, copy } = company;
    const history = await api.listRevisions(companyId);
    const source = await database.write(async (tables) => {
      await marks.update(tables, companyId, (mark) => acknowledgeUploads(mark, history));
      return uploader.readSource(tables, company, await readStoredSave(tables, copy.id));
    });
    // A backup that existed and is gone was deleted on purpose.
    const wasDeleted = source?.mark.base && history.length === 0;
    const isDue = source && !wasDeleted && !isSamePoint(point, source.mark.base);
    if (isDue && (await host.openCopy(copy)).ok) {
      const step = decideStep(point, source.mark, history);
      // The player cannot be asked about a closed company, so both sides stay in its history.
      await (step.name === 'upload'
        ? uploader.uploadLatest(source, step)
        : uploader.uploadKept(source));
    }
    await database.write((tables) =>
      marks.update(tables, companyId, (mark) => ({ ...mark, settledCopyId: copy.id })),
    );
  }

  async function uploadClosed(): Promise<unknown> {
    let limitError: unknown;
    for (const company of await database.read((tables) => listUnsentClosed(tables, marks))) {
      await uploadClosedCompany(company).catch((error: unknown) => {
        if (!LIMIT_CODES.includes(getErrorCode(error) ?? '')) throw error;
        limitError = error;
      });
    }
    return limitError;
  }

  return {
    api,
    marks,
    uploader,
    checkSession,
    reconcileCompany,
    uploadClosed,

    async overruleRevision(latest) {
      const { companyId } = latest;
      const company = await database.read(readOpenCompany);
      if (company?.companyId !== companyId) throw new BackupError('MOVED_ON');
      let partIds: string[] = [];
      try {
        const download = await downloadSave(companyId, latest.revision);
        await host.keepCopy(download.save, 'conflict');
        ({ partIds } = download);
      } catch (error) {
        // A damaged backup must not block a valid save. The server still keeps it.
        if (getErrorCode(error) !== 'DAMAGED') throw error;
      }
      const base = createOverruledBase(latest, company.point.branch);
      await database.write((tables) => marks.put(tables, companyId, { base, partIds }));
    },

    async restore(companyId, reason, number) {
      await uploadClosed();
      const download = await downloadSave(companyId, number);
      const latest = number ? findLatest(await api.listRevisions(companyId)) : undefined;
      const isPlaying = host.getStatus().phase.name === 'playing';
      const [company, source] = await database.read(async (tables) => {
        const open = isPlaying ? await readOpenCompany(tables) : undefined;
        return [open, open && (await uploader.readSource(tables, open, open.head))] as const;
      });
      // In a conflict, even a save that was once uploaded may be gone from the server.
      const isUnsent =
        source && (source.mark.conflict || !isSamePoint(source.point, source.mark.base));
      if (isUnsent && source.companyId === companyId) await uploader.uploadKept(source);
      const isOlder = latest && latest.etag !== download.revision.etag;
      await loadSave(download, reason, company, isOlder ? latest : undefined);
    },
  };
}
