import type { Revision } from '@deadhead/protocol';

/** How far a company has been played. Catching up does not change it: any device can replay that. */
export interface Point {
  /** New with each import or restore. Decision counts are comparable only within one branch. */
  branch: string;
  decisions: number;
}

/** What a device knows of one company's backup in one account. */
export interface Mark {
  /** The revision that the device and the server last had in common. */
  base?: Point & { revision: Revision };
  /** Uploads that may have been sent and have had no reply, oldest first. */
  unanswered?: (Point & { uploadId: string })[];
  /** The server's side of an open conflict. Further moves and reloads do not clear it. */
  conflict?: Revision;
  /** The parts that the server is believed to store. */
  partIds?: string[];
  failingSinceMs?: number;
  /** The local copy of a replaced company that needs no further upload. */
  settledCopyId?: number;
}

export interface UploadStep {
  name: 'upload';
  replaced?: Revision;
  keepReplaced: boolean;
}

export type Step =
  { name: 'none' } | UploadStep | { name: 'download' | 'conflict'; latest: Revision };

/** As a base's `decisions`: the base is not an ancestor of the device's save. */
const OVERRULED = -1;

export function isSamePoint(a: Point, b: Point | undefined): boolean {
  return a.branch === b?.branch && a.decisions === b.decisions;
}

/** A kept revision can have a higher number than the latest revision, which is never kept. */
export function findLatest(history: readonly Revision[]): Revision | undefined {
  return history.find(({ kept }) => !kept);
}

/** Records the player's choice that `branch` replaces `revision`, which the server then keeps. */
export function createOverruledBase(revision: Revision, branch: string): Mark['base'] {
  return { revision, branch, decisions: OVERRULED };
}

/** Makes the newest unanswered upload that is in `history` the base. Later ones can still arrive. */
export function acknowledgeUploads(mark: Mark, history: readonly Revision[]): Mark {
  const { unanswered = [] } = mark;
  for (const revision of history) {
    const index = unanswered.findIndex(({ uploadId }) => uploadId === revision.uploadId);
    const upload = unanswered[index];
    if (!upload) continue;
    const base = { revision, branch: upload.branch, decisions: upload.decisions };
    return { ...mark, base, unanswered: unanswered.slice(index + 1), failingSinceMs: undefined };
  }
  return mark;
}

/** False once the server has been restored from an older dump, or the backup deleted and recreated. */
function isDescendant(base: Revision, latest: Revision, history: readonly Revision[]): boolean {
  const isRewritten = history.some(
    ({ revision, etag, storedAtMs }) =>
      etag !== base.etag &&
      (revision === base.revision || (revision < base.revision && storedAtMs > base.storedAtMs)),
  );
  return latest.revision > base.revision && !isRewritten;
}

/** Decides what to do about a company, given its revisions on the server, newest first. */
export function decideStep(local: Point, mark: Mark, history: readonly Revision[]): Step {
  const { base } = mark;
  const latest = findLatest(history);
  if (!latest) return { name: 'upload', keepReplaced: false };
  const conflict = { name: 'conflict', latest } as const;
  if (mark.conflict || base?.branch !== local.branch || local.decisions < base.decisions)
    return conflict;
  const isUnplayed = local.decisions === base.decisions;
  if (latest.etag !== base.revision.etag) {
    const canDownload = isUnplayed && isDescendant(base.revision, latest, history);
    return canDownload ? { name: 'download', latest } : conflict;
  }
  if (isUnplayed) return { name: 'none' };
  return { name: 'upload', replaced: latest, keepReplaced: base.decisions === OVERRULED };
}

/** The step if the server is still as `mark` last saw it. An upload's precondition verifies that. */
export function predictStep(local: Point, mark: Mark): Step {
  const latest = mark.conflict ?? mark.base?.revision;
  return decideStep(local, mark, latest ? [latest] : []);
}
